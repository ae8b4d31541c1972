// The converter needs the types of its drafts. They are checked under a stack that only calls the module.
import path from "node:path";
import { check, type Blocks, type ComponentSource, type Host } from "@ubx/checker";
import { SourceFile } from "@ubx/diagnostics";
import { parseTemplate } from "@ubx/parser";
import { fileFunctions, templateLoader } from "../host/file-functions.ts";
import { loadBlocks } from "../project/load-blocks.ts";
import type { Reader } from "../reading/reader.ts";
import type { ModuleRequest, ModuleVariables } from "./support.ts";

const ENVIRONMENT = "default";
const STAND_IN = "<module>";

/** Each argument has no value and may be anything, null too, so the conversion holds for every caller. */
function callerOf(variables: ModuleVariables): SourceFile {
  const args = Object.values(variables).map(({ name }) => `${name} = input.unknown\n`);
  const call = `component "module" {\nsource = "${STAND_IN}"\n_ {\n${args.join("")}}\n}`;
  return new SourceFile(STAND_IN, `input "unknown" { type = any }\n${call}\n`);
}

/** `reader` is one of its own, whose diagnostics nobody reads. */
export function draftChecker(
  reader: Reader,
  { directory: entry, schemas, engine }: Pick<ModuleRequest, "directory" | "schemas" | "engine">,
): ModuleRequest["check"] {
  const blocksOf = (sources: SourceFile[]): Blocks =>
    loadBlocks({ reader, environment: ENVIRONMENT, schemas }, sources);
  const files = { file: fileFunctions(reader), template: templateLoader(reader) };
  return (texts, variables) => {
    const sources = [...texts]
      .filter(([file]) => file.endsWith(".iac"))
      .map(([file, text]) => new SourceFile(file, text));
    const component = ({ source, from }: { source: string; from: string }): ComponentSource | undefined => {
      const directory = source === STAND_IN ? entry : reader.relative(path.join(from, source));
      const own = sources.filter((one) => path.posix.dirname(one.path) === directory);
      if (own.length === 0) return undefined;
      return { directory, ...blocksOf(own), ...(directory === entry && { variables }) };
    };
    const host: Host = {
      ...files,
      template: (directory, written) => {
        const file = path.posix.join(directory, written);
        const text = texts.get(file);
        return text === undefined ? files.template(directory, written) : parseTemplate(text, { path: file }).expression;
      },
      schemas,
      component,
      source: (file) => reader.source(file),
      siblings: [],
      sibling: (project) => ({ project }),
      remote: () => undefined,
    };
    const settings = { project: "module", environment: ENVIRONMENT, engine, backend: "", requireInputs: false };
    const manifest = { binding: engine === "pulumi" ? "pulumi" : "terraform" } as const;
    const checked = check({ ...blocksOf([callerOf(variables)]), ...settings, manifest, inputs: [] }, host);
    return { checked, source: host.source };
  };
}
