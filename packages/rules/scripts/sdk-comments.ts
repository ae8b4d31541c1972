// The comments of a Pulumi SDK, which are the documentation of the provider that it wraps.
import { execFileSync } from "node:child_process";
import path from "node:path";
import type { SchemaField, SchemaPackage, SchemaType } from "@ubx/ir";
import { innermost } from "../../schema/src/extract/match-fields.ts";
import { readSdk } from "../../schema/src/extract/read-sdk.ts";

/** The comment on the last of these fields, which lies inside the others. */
export type Comments = (type: SchemaType, way: readonly SchemaField[]) => string | undefined;

/** `sdks` is a node_modules folder that has the SDK. Without it, the SDK is installed in `scratch`. */
export function readComments({ npm }: SchemaPackage, sdks: string | undefined, scratch: string): Comments {
  const spec = `${npm?.name}@${npm?.version}`;
  if (!sdks) execFileSync("npm", ["install", "--ignore-scripts", "--prefix", scratch, spec], { stdio: "inherit" });
  const sdk = readSdk(path.join(sdks ?? path.join(scratch, "node_modules"), npm?.name ?? ""));
  if (!sdk || sdk.npm.version !== npm?.version) throw new Error(`${sdks} does not have ${spec}`);
  const entries = new Map(sdk.entries.map((entry) => [entry.token, entry]));
  return (type, way) => {
    let fields = entries.get(type.token ?? "")?.inputs ?? [];
    let comment: string | undefined;
    for (const { pulumi } of way) {
      const field = fields.find((candidate) => candidate.pulumi === pulumi);
      const inner = field && innermost(field.type);
      fields = inner?.kind === "named" ? sdk.object(inner.name) : [];
      comment = field?.comment;
    }
    return comment;
  };
}
