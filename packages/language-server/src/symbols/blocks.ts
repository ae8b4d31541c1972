import { ownBlocks, type LoopHead } from "@ubx/checker";
import {
  parseExpression,
  type Block,
  type Body,
  type Expression,
  type Label,
  type NestedBlock,
  type ObjectEntry,
} from "@ubx/parser";
import { declarationOf, subjectOf } from "../cursor/cursor.ts";
import { keyOf, textIn, valueIn } from "../project/syntax.ts";
import { searchAddress } from "./addresses.ts";
import { searchNode } from "./expressions.ts";
import type { Search, Word } from "./search.ts";
import { labelsOf } from "./symbol.ts";

const wordOf = (label: Pick<Label, "value" | "span"> | undefined): Word | undefined =>
  label && { name: label.value, span: label.span };

const nested = (body: Body, name: string): NestedBlock[] =>
  body.items.filter((item) => item.kind === "NestedBlock").filter((item) => item.name.name === name);

const entriesOf = (value: Expression | undefined): readonly ObjectEntry[] =>
  value?.kind === "ObjectExpr" ? value.entries : [];

/** The keys of an object that are the inputs or outputs of a directory. */
function searchKeys(
  search: Search,
  value: Expression | undefined,
  keyword: string,
  directory: () => string | undefined,
): void {
  for (const entry of entriesOf(value)) {
    const word = { name: keyOf(entry) ?? "", span: entry.key.span };
    search.add(word, "reference", () => search.block([keyword, word.name], directory()));
  }
}

function searchArguments(search: Search, body: Body, component: string): void {
  const { meta, component: own } = ownBlocks;
  const reserved = Object.keys({ ...meta.attributes, ...meta.blocks, ...own.attributes });
  const items = [
    ...body.items.filter(({ name }) => !reserved.includes(name.name)),
    ...nested(body, "_").flatMap((block) => block.body.items),
  ];
  const directory = (): string | undefined =>
    search.project.layout.localSource(search.home.directory, textIn(body, "source")) ?? search.through([component]);
  for (const { name } of items) search.add(name, "reference", () => search.block(["input", name.name], directory()));
}

/** A condition may be written inside a string. Its escapes are swapped for text of their length, so that offsets hold. */
function searchQuoted(search: Search, value: Expression | undefined): void {
  if (value?.kind !== "StringLiteral") return;
  const { file, start, end } = value.span;
  const written = search.text.slice(start, end);
  const blank = (marks: string): string => " ".repeat(marks.length);
  const code =
    value.style === "quoted"
      ? written.replace(/^"|"$/g, blank).replace(/\\./g, (escape) => (escape === '\\"' ? " '" : "  "))
      : written.replace(value.style === "triple" ? /^"""|"""$/g : /^.*|.*$/g, blank);
  const { expression } = parseExpression(code, { path: file, offset: start, singleQuotes: true });
  searchNode(search, expression, { loops: [], variables: new Map() });
}

function searchPolicy(search: Search, body: Body): void {
  for (const { key } of entriesOf(valueIn(body, "except"))) searchAddress(search, key.span, "reference");
  for (const rule of nested(body, "rule"))
    for (const name of ["condition", "when"]) searchQuoted(search, valueIn(rule.body, name));
}

function searchTest(search: Search, body: Body): void {
  for (const version of [body, ...nested(body, "before").map((before) => before.body)])
    if (!valueIn(version, "source"))
      searchKeys(search, valueIn(version, "inputs"), "input", () => search.home.directory);
  for (const entry of entriesOf(valueIn(body, "mocks"))) {
    const stack = /^@(.*)/.exec(keyOf(entry) ?? "")?.[1];
    const components = stack === undefined ? searchAddress(search, entry.key.span, "reference") : undefined;
    if (components) searchKeys(search, entry.value, "output", () => search.through(components));
    if (stack === undefined) continue;
    search.add({ name: stack, span: entry.key.span }, "reference", () => search.stackSymbol(stack));
    searchKeys(search, entry.value, "output", () => search.stack(stack));
  }
  for (const assertion of nested(body, "assert")) {
    const resource = valueIn(assertion.body, "resource");
    const components = resource && searchAddress(search, resource.span, "reference");
    if (components)
      searchKeys(search, valueIn(assertion.body, "attributes"), "input", () => search.through(components));
  }
}

function searchWorkspace(search: Search, body: Body): void {
  for (const { labels, body: stack } of nested(body, "stack")) {
    search.add(wordOf(labels[0]), "declaration", () => search.own(["stack", search.name]));
    searchKeys(search, valueIn(stack, "inputs"), "input", () => search.stack(labels[0]?.value ?? ""));
    const earlier = valueIn(stack, "depends_on");
    for (const item of earlier?.kind === "ListExpr" ? earlier.items : [])
      if (item.kind === "StringLiteral")
        search.add(wordOf(item), "reference", () => search.own(["stack", search.name]));
  }
}

function loopsOf(search: Search, block: Block): LoopHead[] {
  const isAboutAnother = block.kind === "ExtendBlock" || block.kind === "ImportBlock";
  const base = isAboutAnother ? declarationOf(search.project.viewOf(search.home), labelsOf(block)) : undefined;
  const collection = valueIn(block.body, "for_each") ?? (base && valueIn(base.body, "for_each"));
  return collection ? [{ kind: "for_each", collection }] : [];
}

export function searchBlock(search: Search, block: Block): void {
  const { body } = block;
  if (block.kind === "MovedBlock" || block.kind === "RemovedBlock") {
    for (const item of body.items) if (item.kind === "Attribute") searchAddress(search, item.value.span, "history");
    return;
  }
  // A test with a source of its own is about another program.
  if (block.kind === "TestBlock" && valueIn(body, "source")) return;

  const subject = subjectOf(labelsOf(block));
  const role = block.kind === "ExtendBlock" || block.kind === "ImportBlock" ? "reference" : "declaration";
  const alias = block.kind === "ProviderBlock" ? valueIn(body, "alias") : undefined;
  if (alias?.kind === "StringLiteral") search.add(wordOf(alias), role, () => search.own([...subject, alias.value]));
  else if ("name" in block) search.add(wordOf(block.name), role, () => search.own(subject));

  if (subject[0] === "component") searchArguments(search, body, subject[1] ?? "");
  else if (block.kind === "PolicyBlock") searchPolicy(search, body);
  else if (block.kind === "TestBlock") searchTest(search, body);
  else if (block.kind === "WorkspaceBlock") searchWorkspace(search, body);
  else if (block.kind === "InterfaceBlock")
    for (const { labels } of nested(body, "output"))
      search.add(wordOf(labels[0]), "reference", () => search.own(["output", search.name]));
  searchNode(search, body, { loops: loopsOf(search, block), variables: new Map() });
}
