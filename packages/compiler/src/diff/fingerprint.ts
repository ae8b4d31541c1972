// All that decides what a stack deploys and whether it may, in parts that can be compared between two versions.
import path from "node:path";
import { contentsOf } from "../changes/contents.ts";
import { withoutPlaces } from "../changes/source-digest.ts";
import type { FullCompilation } from "../compile.ts";
import { loadLock } from "../lock/stack-lock.ts";
import { Reader } from "../reading/reader.ts";
import { pathsOf } from "./references.ts";

/** Each is a JSON text, to which comments and layout make no difference. They may hold secrets. */
export type Fingerprint = Readonly<Record<"settings" | "inputs" | "files" | "program" | "policies" | "errors", string>>;

const isSpan = (value: unknown): boolean =>
  typeof value === "object" && value !== null && "file" in value && "start" in value && "end" in value;

const asText = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) => (isSpan(part) ? undefined : part instanceof Map ? [...part] : part));

/** The rules of policies are not in the program, and nor are the locals of a pack. */
function policiesOf({ stack }: FullCompilation): unknown[] {
  const files = [...stack.reader.parsed.values()].map(
    ({ source, file }) => [path.posix.dirname(source.path), file] as const,
  );
  const withPolicies = files.filter(([, { blocks }]) => blocks.some(({ kind }) => kind === "PolicyBlock"));
  const packs = new Set(withPolicies.map(([directory]) => directory).filter((directory) => directory !== "."));
  return files.flatMap(([directory, { blocks }]) =>
    blocks.filter(
      ({ kind }) =>
        kind === "PolicyBlock" || kind === "InterfaceBlock" || (kind === "LocalBlock" && packs.has(directory)),
    ),
  );
}

export function fingerprintOf(compiled: FullCompilation): Fingerprint {
  const { stack, settings, checked, diagnostics } = compiled;
  const { inputs = [], files = [], ...program } = checked?.program ?? {};
  const reader = new Reader({ directory: settings.directory, fileSystem: stack.reader.fileSystem });
  const contents = contentsOf(reader);
  const plugin = loadLock(reader, settings.root)?.plugins?.[settings.engine];
  return {
    // Another environment's backend is none of this one's business.
    settings: asText([{ ...settings, otherBackends: undefined }, stack.checks, plugin]),
    inputs: JSON.stringify([withoutPlaces(inputs), [...(checked?.secretInputs ?? [])]]),
    files: JSON.stringify([files, pathsOf(compiled).map(contents)]),
    program: JSON.stringify(withoutPlaces(program)),
    policies: asText(policiesOf(compiled)),
    errors: asText(
      diagnostics.flatMap(({ severity, code }) => (severity === "error" && code !== "missing-input" ? code : [])),
    ),
  };
}
