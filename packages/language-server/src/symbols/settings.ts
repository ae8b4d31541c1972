import path from "node:path";
import { DataError, fromYaml, type Datum, type Entry } from "@ubx/compiler/internal";
import { SourceFile } from "@ubx/diagnostics";
import { parseTemplate } from "@ubx/parser";
import type { Project } from "../project/project.ts";
import { unlessRefused } from "../project/texts.ts";
import { searchNode } from "./expressions.ts";
import { Search } from "./search.ts";
import { idOf, type Named, type Occurrence } from "./symbol.ts";

const entriesOf = (datum: Datum | undefined): readonly Entry[] => (datum?.kind === "map" ? datum.entries : []);

/** A file that is not YAML has no entries here. The compiler reports it. */
function entriesIn(file: string, text: string): readonly Entry[] {
  try {
    return entriesOf(fromYaml(new SourceFile(file, text)));
  } catch (error) {
    if (error instanceof DataError) return [];
    throw error;
  }
}

function searchInputs(search: Search, entries: readonly Entry[], symbol: Named): void {
  for (const { key, keySpan } of entries) search.add({ name: key, span: keySpan }, "reference", () => symbol);
}

/** A tag is read as it is written, with a space for the backslash of each escaped quote, so that offsets hold. */
function searchTags(search: Search, entries: readonly Entry[]): void {
  const tags = entries.find(({ key }) => key === "default_tags" || key === "defaultTags");
  for (const { value } of entriesOf(tags?.value)) {
    const { file, start, end } = value.span;
    const template = search.text.slice(start, end).replaceAll('\\"', ' "');
    const { expression } = parseTemplate(template, { path: file, offset: start });
    searchNode(search, expression, { loops: [], variables: new Map() });
  }
}

/** An input is also a key of `inputs.yaml`, and may be read by the default tags of `ubx.yaml`. */
export function inSettings(project: Project, symbol: Named, name: string): Occurrence[] {
  if (symbol.kind !== "block" || !symbol.address.startsWith("input.")) return [];
  const environments = path.join(symbol.directory, "envs");
  const names = unlessRefused(() => project.texts.fileSystem.list(environments)) ?? [];
  const folders = [symbol.directory, ...names.map((one) => path.join(environments, one))];
  const searches = { "inputs.yaml": searchInputs, "ubx.yaml": searchTags };
  return folders.flatMap((folder) =>
    Object.entries(searches).flatMap(([base, searchIn]) => {
      const file = path.join(folder, base);
      const search = new Search(project, file, name);
      searchIn(search, entriesIn(file, search.text), symbol);
      return search.found.filter((one) => idOf(one.symbol) === idOf(symbol));
    }),
  );
}
