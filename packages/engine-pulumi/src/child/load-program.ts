import { createRequire, SourceMap } from "node:module";
import path from "node:path";
import { compileFunction } from "node:vm";
import type { InlineProgram, Thrown } from "./protocol.ts";

type Exports = Record<string, unknown>;

const requirePackage = createRequire(__filename);

/**
 * Runs the program from memory, as if its files lay in `.ubx/`, and gives what it exports. The files on disk may be
 * another environment's by now. Packages come from where the child's own do, unless they are among `packages`.
 */
export function loadProgram(
  { modules, entry }: InlineProgram,
  packages: ReadonlyMap<string, unknown>,
  loadedModule: (exports: Exports) => void,
): Exports {
  const loaded = new Map<string, { exports: Exports }>();

  function load(file: string): Exports {
    const earlier = loaded.get(file);
    if (earlier) return earlier.exports;
    const module = { exports: {} };
    loaded.set(file, module);

    const requireFromDisk = createRequire(file);
    const requireFromProgram = (name: string): unknown => {
      if (!name.startsWith(".")) return packages.get(name) ?? requirePackage(name);
      const stem = path.resolve(path.dirname(file), name).replace(/\.[jt]s$/, "");
      const own = [`${stem}.ts`, path.join(stem, "index.ts")].find((candidate) => modules.has(candidate));
      return own === undefined ? requireFromDisk(name) : load(own);
    };
    const scope = {
      exports: module.exports,
      require: Object.assign(requireFromProgram, { resolve: requirePackage.resolve }),
      module,
      __filename: file,
      __dirname: path.dirname(file),
    };
    compileFunction(modules.get(file) ?? "", Object.keys(scope), { filename: file })(...Object.values(scope));
    if (file !== entry) loadedModule(module.exports);
    return module.exports;
  }

  return load(entry);
}

/** The place in `index.ts` at which an error was thrown, if its stack tells. */
export function thrownAt(error: unknown, { modules, entry }: InlineProgram): Thrown["at"] {
  const frame = error instanceof Error ? error.stack?.split(`${entry}:`)[1] : undefined;
  const [, line, column] = /^(\d+):(\d+)/.exec(frame ?? "") ?? [];
  const map = modules.get(entry)?.split("sourceMappingURL=data:application/json;base64,").at(-1);
  if (line === undefined || map === undefined) return undefined;
  const origin = new SourceMap(JSON.parse(Buffer.from(map, "base64").toString())).findEntry(
    Number(line) - 1,
    Number(column) - 1,
  );
  return "originalLine" in origin ? { line: origin.originalLine, column: origin.originalColumn } : undefined;
}
