import path from "node:path";
import type { ModuleRequest } from "@ubx/compiler";
import {
  readModule,
  topLevel,
  type Configuration,
  type Module,
  type ModuleFiles,
  type TerraformFile,
} from "../terraform/configuration.ts";
import { attributeOf, blocksOf, labelOf, textOf } from "../terraform/syntax.ts";

/** The converter gives a variable without a type that of its known values. Those of a module's own are not known. */
function keepUntyped(files: readonly TerraformFile[]): void {
  for (const { draft, body } of files)
    for (const block of blocksOf(body, "variable"))
      if (!attributeOf(block.body, "type")) draft.addLines(block.body.span, "first", "type = any");
}

/** Reads a module and all that it calls. Each stays where it lies, and the stack stands for a root module without files. */
export function loadModules(
  request: ModuleRequest,
  files: ModuleFiles,
): { configuration: Configuration; entry: Module } {
  const { stack, directory: first } = request;
  const root: Module = { directory: stack, target: ".", files: [], declared: new Map(), calls: new Map() };
  const entry = readModule(path.resolve(stack, first), first, files, keepUntyped);
  const modules = new Map([[first, entry]]);
  for (const caller of modules.values()) {
    // So far the notes only say that an override was applied.
    for (const { draft } of caller.files) draft.marks = [];
    for (const { block } of topLevel(caller, "module")) {
      const [source, version] = [textOf(block.body, "source"), textOf(block.body, "version")];
      const found = source === undefined ? undefined : request.locate({ from: caller.target, source, version });
      const module =
        found === undefined ? undefined : (modules.get(found) ?? readModule(path.resolve(stack, found), found, files));
      if (!module?.files.length) continue;
      modules.set(module.target, module);
      caller.calls.set(`module.${labelOf(block)}`, module);
    }
  }
  return { configuration: { root, modules: [root, ...modules.values()], packages: [] }, entry };
}
