import path from "node:path";
import { wordAt } from "../cursor/cursor.ts";
import type { Project } from "../project/project.ts";
import { unlessRefused } from "../project/texts.ts";
import { searchBlock } from "./blocks.ts";
import { Search } from "./search.ts";
import { idOf, type Named, type Occurrence } from "./symbol.ts";

/** Every place in a file that holds a name, whatever it means there. */
export function occurrencesIn(project: Project, file: string, name: string): readonly Occurrence[] {
  const search = new Search(project, file, name);
  if (name === "" || !search.text.includes(name)) return [];
  for (const block of project.texts.tree(file).blocks)
    if (search.text.slice(block.span.start, block.span.end).includes(name)) searchBlock(search, block);
  return search.found;
}

export function occurrenceAt(project: Project, file: string, offset: number): Occurrence | undefined {
  const text = project.texts.text(file);
  const { start, end } = wordAt(text, offset);
  return occurrencesIn(project, file, text.slice(start, end)).find(({ span }) => span.start === start);
}

export function nameOf(symbol: Named): string {
  return symbol.kind === "variable" ? symbol.name : symbol.address.slice(symbol.address.lastIndexOf(".") + 1);
}

/** An input is also a key of `inputs.yaml`, and may be read by the default tags of `ubx.yaml`. */
function inSettings({ texts }: Project, symbol: Named): Occurrence[] {
  if (symbol.kind !== "block" || !symbol.address.startsWith("input.")) return [];
  const name = nameOf(symbol);
  const environments = path.join(symbol.directory, "envs");
  const folders = (unlessRefused(() => texts.fileSystem.list(environments)) ?? []).map((one) =>
    path.join(environments, one),
  );
  const patterns = {
    "inputs.yaml": /(?<=^["']?)[\p{ID_Continue}-]+(?=["']?[ \t]*:)/gmu,
    "ubx.yaml": /(?<=\$\{[^}\n]*\binput\.)[\p{ID_Continue}-]+/gu,
  };
  return [symbol.directory, ...folders].flatMap((folder) =>
    Object.entries(patterns).flatMap(([base, pattern]) => {
      const file = path.join(folder, base);
      const matches = [...texts.text(file).matchAll(pattern)].filter(([word]) => word === name);
      return matches.map(({ index }): Occurrence => ({
        symbol,
        role: "reference",
        span: { file, start: index, end: index + name.length },
      }));
    }),
  );
}

function among(project: Project, symbol: Named, files: readonly string[]): Occurrence[] {
  const all = files.flatMap((file) => occurrencesIn(project, file, nameOf(symbol)));
  return all.filter((occurrence) => idOf(occurrence.symbol) === idOf(symbol));
}

/** `file` is one that holds the symbol. It says which project to search. */
export function filesToSearch({ layout }: Project, symbol: Named, file: string): string[] {
  if (symbol.kind === "variable") return [file];
  return [...new Set([path.dirname(file), symbol.directory].flatMap((one) => layout.sourcesAround(one)))];
}

export function occurrencesOf(project: Project, symbol: Named, file: string): Occurrence[] {
  return [...among(project, symbol, filesToSearch(project, symbol, file)), ...inSettings(project, symbol)];
}

/** There are several where environments each declare it. */
export function declarationsOf(project: Project, symbol: Named): Occurrence[] {
  const { layout } = project;
  const files =
    symbol.kind === "variable"
      ? [symbol.scope.file]
      : layout.sourcesAround(symbol.directory).filter((file) => layout.homeOf(file).directory === symbol.directory);
  return among(project, symbol, files).filter(({ role }) => role === "declaration");
}
