import path from "node:path";
import { isIdentifier, keywordsWith } from "@ubx/lexer";
import type { Project } from "../project/project.ts";
import { moveEdits, type Edit } from "./moves.ts";
import { declarationsOf, nameOf, occurrencesIn, occurrencesOf } from "./occurrences.ts";
import { harmFrom, unreadableUse } from "./rehearsal.ts";
import { addressLength, type Named, type Occurrence } from "./symbol.ts";

const CLUSTER_NAME = "its name is also the name of its objects in the cluster, so a rename would replace them";

/** By the keyword of the block. */
const REFUSALS = new Map<string, string>([
  ...keywordsWith("cluster").map((keyword) => [keyword, CLUSTER_NAME] as const),
  ["stack", "a stack's label names its state"],
  ["provider", "a provider's name and alias are part of its resources' state"],
  ["workspace", "nothing refers to a workspace's name"],
]);

/** Why something cannot be renamed, if it cannot. */
export function refusalFor(project: Project, symbol: Named): string | undefined {
  if (symbol.kind === "variable")
    return symbol.fixed ? "this name is not yours to choose; a dynamic block takes `iterator` for that" : undefined;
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

export type Renaming = { readonly edits: readonly Edit[] } | { readonly refusal: string };

export function rename(project: Project, { symbol, span }: Occurrence, newName: string): Renaming {
  if (newName === nameOf(symbol)) return { edits: [] };
  if (!isIdentifier(newName)) return { refusal: `"${newName}" is not a name: use letters, digits, _ and inner -` };
  const refusal =
    refusalFor(project, symbol) ?? clashFor(project, symbol, newName) ?? unreadableUse(project, symbol, span.file);
  if (refusal !== undefined) return { refusal };

  const occurrences = occurrencesOf(project, symbol, span.file).filter(({ role }) => role !== "history");
  const declarations = occurrences.filter(({ role }) => role === "declaration");
  const edits = [
    ...occurrences.map((one) => ({ span: one.span, text: newName })),
    ...moveEdits(project, declarations, newName),
  ];
  const harm = harmFrom(project, edits, [nameOf(symbol), newName]);
  return harm === undefined ? { edits } : { refusal: harm };
}
