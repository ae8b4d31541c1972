import path from "node:path";
import { wordAt } from "../cursor/cursor.ts";
import type { Project } from "../project/project.ts";
import { searchBlock } from "./blocks.ts";
import { Search } from "./search.ts";
import { inSettings } from "./settings.ts";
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
  return [
    ...among(project, symbol, filesToSearch(project, symbol, file)),
    ...inSettings(project, symbol, nameOf(symbol)),
  ];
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
