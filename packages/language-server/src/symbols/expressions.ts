import type { LoopHead } from "@ubx/checker";
import { childNodes, type AccessExpr, type Expression, type ForExpr, type NestedBlock, type Node } from "@ubx/parser";
import type { FunctionCall, PendingRef, ResolvedRef, Step, TemplateFor } from "@ubx/parser";
import { valueIn, withoutSplats } from "../project/syntax.ts";
import { outputOf } from "./outputs.ts";
import type { Search, Word } from "./search.ts";
import { addressLength, type Named } from "./symbol.ts";

/** The loops around a node. */
export interface Surroundings {
  readonly loops: readonly LoopHead[];
  readonly variables: ReadonlyMap<string, Named>;
}

/** `.name`, or `["name"]`. */
function wordOf(step: Step | undefined): Word | undefined {
  if (step?.kind === "FieldStep") return step.name;
  return step?.kind === "IndexStep" && step.index.kind === "StringLiteral"
    ? { name: step.index.value, span: step.index.span }
    : undefined;
}

/** The names that are read from a value, which may be a component's outputs. */
function searchOutputs(search: Search, node: ResolvedRef | PendingRef | AccessExpr, { loops }: Surroundings): void {
  node.steps.forEach((step, index) =>
    search.add(wordOf(step), "reference", () =>
      outputOf(search, withoutSplats({ ...node, steps: node.steps.slice(0, index) }), loops),
    ),
  );
}

function searchLookup(search: Search, { arguments: [map, key] }: FunctionCall, { loops }: Surroundings): void {
  if (map && key?.kind === "StringLiteral")
    search.add({ name: key.value, span: key.span }, "reference", () => outputOf(search, map, loops));
}

function searchReference(search: Search, { root, steps, stack }: ResolvedRef | PendingRef, around: Surroundings): void {
  if (stack) {
    search.add(root, "reference", () => search.stackSymbol(root.name));
    return search.add(wordOf(steps[0]), "reference", () =>
      search.block(["output", search.name], search.stack(root.name)),
    );
  }
  const variable = around.variables.get(root.name);
  if (variable) return search.add(root, "reference", () => variable);
  const length = root.name === "provider" ? Math.min(steps.length + 1, 3) : addressLength(root.name);
  // In a policy's rule, this is an attribute, which a loop variable must not come to hide.
  if (length === 0)
    return search.add(root, "reference", () => ({ kind: "variable", scope: root.span, name: root.name, fixed: true }));
  const words = [root, ...steps.map(wordOf)].slice(0, length);
  if (words.length === length && words.every((word) => word !== undefined))
    search.add(words.at(-1), "reference", () => search.own(words.map(({ name }) => name)));
}

function declaring(
  search: Search,
  around: Surroundings,
  loop: LoopHead,
  symbols: readonly (readonly [Word, Named])[],
): Surroundings {
  for (const [word, symbol] of symbols) search.add(word, "declaration", () => symbol);
  const variables = new Map([...around.variables, ...symbols.map(([{ name }, symbol]) => [name, symbol] as const)]);
  return { loops: [...around.loops, loop], variables };
}

function searchFor(search: Search, node: ForExpr | TemplateFor, around: Surroundings): void {
  const { keyVariable, valueVariable, collection, span: scope } = node;
  const words = [keyVariable ?? [], valueVariable].flat();
  const symbols = words.map((word) => [word, { kind: "variable", scope, name: word.name }] as const);
  const inside = declaring(search, around, { kind: "for", keyVariable, valueVariable, collection }, symbols);
  for (const child of childNodes(node)) searchNode(search, child, child === collection ? around : inside);
}

function iteratorOf(node: Expression | undefined): Word | undefined {
  if (node?.kind === "StringLiteral") return { name: node.value, span: node.span };
  return node?.kind === "ResolvedRef" ? node.root : undefined;
}

function searchDynamic(
  search: Search,
  { labels: [label], body, span: scope }: NestedBlock,
  around: Surroundings,
): void {
  const collection = valueIn(body, "for_each");
  const named = iteratorOf(valueIn(body, "iterator"));
  const word = named ?? (label && { name: label.value, span: label.span });
  if (!collection || !word) return searchNode(search, body, around);
  const symbol: Named = { kind: "variable", scope, name: word.name, fixed: !named };
  const inside = declaring(search, around, { kind: "dynamic", iterator: word.name, collection }, [[word, symbol]]);
  searchNode(search, collection, around);
  for (const item of body.items) if (item.kind === "NestedBlock") searchNode(search, item, inside);
}

/** Finds the references and loop variables in a body or an expression. */
export function searchNode(search: Search, node: Node, around: Surroundings): void {
  if (node.kind === "ForExpr" || node.kind === "TemplateFor") return searchFor(search, node, around);
  if (node.kind === "NestedBlock" && node.name.name === "dynamic") return searchDynamic(search, node, around);
  if (node.kind === "ResolvedRef" || node.kind === "PendingRef") searchReference(search, node, around);
  if ("steps" in node) searchOutputs(search, node, around);
  if (node.kind === "FunctionCall" && node.name.name === "lookup") searchLookup(search, node, around);
  for (const child of childNodes(node)) searchNode(search, child, around);
}
