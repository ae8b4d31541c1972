import type { SchemaType } from "@ubx/ir";
import { innermost } from "./match-fields.ts";
import { readSdk } from "./read-sdk.ts";
import type { Sdk, SdkField } from "./sdk.ts";

/** What an SDK says of a property, by its Pulumi name, and of the properties inside it. */
export type FieldDescriptions = (
  pulumi: string,
) => { readonly text: string; readonly fields: FieldDescriptions } | undefined;

export interface Descriptions {
  readonly text: string;
  readonly inputs: FieldDescriptions;
  readonly outputs: FieldDescriptions;
  /** Whose names the fields go by, if not Pulumi's. */
  readonly binding?: "terraform";
}

/** Its first paragraph, on one line. What follows is mostly examples in other languages. */
function summary(comment = ""): string {
  const text = comment.replace(/\*\/\s*$/, "").replace(/^[ \t]*\/?\*+[ \t]?/gm, "");
  const [paragraph = ""] = text.trim().split(/\n\s*\n/);
  return paragraph.startsWith("#") ? "" : paragraph.replace(/^@deprecated /, "").replace(/\s+/g, " ");
}

function describeFields(sdk: Sdk, fields: readonly SdkField[]): FieldDescriptions {
  return (pulumi) => {
    const field = fields.find((candidate) => candidate.pulumi === pulumi);
    if (!field) return undefined;
    const inner = innermost(field.type);
    return {
      text: summary(field.comment),
      fields: describeFields(sdk, inner.kind === "named" ? sdk.object(inner.name) : []),
    };
  };
}

/** The prose on one type in an installed SDK. The registry itself holds none. */
export function readDescriptions(sdkFolder: string, type: SchemaType): Descriptions | undefined {
  const module = type.member?.slice(0, -1).join(".");
  const sdk = readSdk(sdkFolder, (candidate) => candidate.join(".") === module);
  const entry = sdk?.entries.find(({ token }) => token === type.token);
  if (!sdk || !entry) return undefined;
  return {
    text: summary(entry.comment),
    inputs: describeFields(sdk, entry.inputs),
    outputs: describeFields(sdk, entry.outputs),
  };
}
