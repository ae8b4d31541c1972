import path from "node:path";
import { compile, listEnvironments, withTexts, type FileSystem } from "@ubx/compiler";
import type { Diagnostic } from "@ubx/diagnostics";
import { isIdentifier } from "@ubx/lexer";
import type { Project } from "../project/project.ts";
import { moveEdits, type Edit } from "./moves.ts";
import { declarationsOf, nameOf, occurrencesIn, occurrencesOf } from "./occurrences.ts";
import { addressLength, type Named, type Occurrence } from "./symbol.ts";

const CLUSTER_NAME = "its name is also the name of its objects in the cluster, so a rename would replace them";

/** By the keyword of the block. */
const REFUSALS = new Map([
  ["deploy", CLUSTER_NAME],
  ["sync", CLUSTER_NAME],
  ["stack", "a stack's label names its state"],
  ["provider", "a provider's name and alias are part of its resources' state"],
  ["workspace", "nothing refers to a workspace's name"],
]);

/** Why something cannot be renamed, if it cannot. */
export function refusalFor(project: Project, symbol: Named): string | undefined {
  if (symbol.kind === "variable")
    return symbol.fixed ? "this name is the attribute's; set `iterator` to choose another" : undefined;
  if (symbol.address === "input.env") return "input.env is the environment, by that name";
  if (symbol.directory.split(path.sep).includes(".ubx")) return "it is declared in a fetched component";
  if (declarationsOf(project, symbol).length === 0) return "its declaration is not at hand";
  return REFUSALS.get(symbol.address.split(".")[0] ?? "");
}

function clashFor(project: Project, symbol: Named, newName: string): string | undefined {
  if (symbol.kind === "block") {
    const address = symbol.address.replace(/[^.]*$/, newName);
    if (address === "input.env") return "input.env is the environment";
    return declarationsOf(project, { ...symbol, address }).length > 0 ? `${address} is declared already` : undefined;
  }
  if (addressLength(newName) > 0 || ["each", "count", "true", "false", "null"].includes(newName))
    return `"${newName}" has a meaning of its own`;
  const { file, start, end } = symbol.scope;
  const inLoop = occurrencesIn(project, file, newName).filter(({ span }) => start <= span.start && span.end <= end);
  return inLoop.some((other) => other.symbol.kind === "variable") ? `this loop uses another "${newName}"` : undefined;
}

function editedFiles({ texts }: Project, edits: readonly Edit[]): Map<string, string> {
  const files = new Map<string, string>();
  for (const { span, text } of edits.toSorted((a, b) => b.span.start - a.span.start)) {
    const before = files.get(span.file) ?? texts.text(span.file);
    files.set(span.file, before.slice(0, span.start) + text + before.slice(span.end));
  }
  return files;
}

/** Compiles each stack that the edits touch, in each of its environments, and gives a mistake that they would bring. */
function mistakeAfter(project: Project, edits: readonly Edit[]): Diagnostic | undefined {
  const { layout, analyses, texts } = project;
  const edited = editedFiles(project, edits);
  const touched = [...edited.keys()].map((file) => layout.homeOf(file).directory);
  const directories = new Set(
    touched.flatMap((directory) => [directory, ...layout.callersOf(directory).map((home) => home.directory)]),
  );
  for (const directory of directories) {
    const options = analyses.optionsFor({ directory });
    for (const environment of listEnvironments(options)) {
      const findings = (fileSystem: FileSystem): readonly Diagnostic[] =>
        compile({ ...options, environment, fileSystem }).diagnostics;
      const [before, after] = [findings(texts.fileSystem), findings(withTexts(texts.fileSystem, edited))];
      const count = (all: readonly Diagnostic[], code: string): number =>
        all.filter((found) => found.code === code).length;
      const fresh = after.filter(({ message }) => before.every((old) => old.message !== message));
      const mistake = fresh.find(({ code }) => count(after, code) > count(before, code));
      if (mistake) return mistake;
    }
  }
  return undefined;
}

export type Renaming = { readonly edits: readonly Edit[] } | { readonly refusal: string };

export function rename(project: Project, { symbol, span }: Occurrence, newName: string): Renaming {
  if (newName === nameOf(symbol)) return { edits: [] };
  if (!isIdentifier(newName)) return { refusal: `"${newName}" is not a name: use letters, digits, _ and inner -` };
  const refusal = refusalFor(project, symbol) ?? clashFor(project, symbol, newName);
  if (refusal !== undefined) return { refusal };

  const occurrences = occurrencesOf(project, symbol, span.file).filter(({ role }) => role !== "history");
  const declarations = occurrences.filter(({ role }) => role === "declaration");
  const edits = [
    ...occurrences.map((one) => ({ span: one.span, text: newName })),
    ...moveEdits(project, declarations, newName),
  ];
  const mistake = mistakeAfter(project, edits);
  return mistake ? { refusal: `it would bring a mistake: ${mistake.message}` } : { edits };
}
