// What the packages of a checkout export, as TypeScript sees it.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";

export interface Exported {
  readonly values: readonly string[];
  readonly types: readonly string[];
}

/** The file behind each specifier that can be imported, such as `@ubx/plugin-sdk/engine`. */
export function entryPoints(checkout: string): Map<string, string> {
  const packages = path.join(checkout, "packages");
  const manifests = readdirSync(packages).map((folder) => path.join(packages, folder, "package.json"));
  return new Map(
    manifests.filter(existsSync).flatMap((manifest) => {
      const { name, exports } = JSON.parse(readFileSync(manifest, "utf8"));
      return Object.entries<string | { "ubx-source": string }>(exports).map(([subpath, target]): [string, string] => [
        path.posix.join(name, subpath),
        path.resolve(manifest, "..", typeof target === "string" ? target : target["ubx-source"]),
      ]);
    }),
  );
}

/** By specifier. A class is both a value and a type, and a JSON file has no names. */
export function exportsOf(checkout: string): Record<string, Exported> {
  const entries = entryPoints(checkout);
  const program = ts.createProgram(
    [...entries.values()].filter((file) => file.endsWith(".ts")),
    {
      module: ts.ModuleKind.NodeNext,
      customConditions: ["ubx-source"],
      noLib: true,
      types: [],
    },
  );
  const checker = program.getTypeChecker();
  const flagsOf = (symbol: ts.Symbol): ts.SymbolFlags =>
    (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).flags;

  return Object.fromEntries(
    [...entries].map(([specifier, file]) => {
      const source = program.getSourceFile(file);
      const module = source && checker.getSymbolAtLocation(source);
      const names = (symbols: readonly ts.Symbol[]): string[] => symbols.map(({ name }) => name).sort();
      if (!module) return [specifier, { values: [], types: [] }];
      // The module's own type leaves out a value that is exported with `export type`.
      const values = checker.getPropertiesOfType(checker.getTypeOfSymbol(module));
      const isType = (symbol: ts.Symbol): boolean =>
        (flagsOf(symbol) & (ts.SymbolFlags.Type | ts.SymbolFlags.Namespace)) !== 0;
      return [specifier, { values: names(values), types: names(checker.getExportsOfModule(module).filter(isType)) }];
    }),
  );
}
