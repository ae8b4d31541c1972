// JSON or YAML within a text, as a tree that can be compared and laid out.
import { isList, type Value } from "@ubx/ir";
import { isMap, isScalar, isSeq, parseAllDocuments, visit, type Document } from "yaml";
import { formatKey, formatValue } from "./values.ts";

/** A scalar is held as it is shown, so a number keeps all its digits. Shown text is in JSON's quotes. */
export type Tree = string | readonly Tree[] | ReadonlyMap<string, Tree>;

export interface TextDocument {
  readonly format: "JSON" | "YAML";
  readonly tree: Tree;
  /** The tree does not hold them, and some matter, as `#cloud-config` does. */
  readonly comments: string;
}

export const isTreeList = (tree: Tree): tree is readonly Tree[] => Array.isArray(tree);
export const isTreeMap = (tree: Tree): tree is ReadonlyMap<string, Tree> => tree instanceof Map;

export function treeOf(value: Value): Tree {
  if (typeof value !== "object" || value === null) return formatValue(value);
  if (isList(value)) return value.map(treeOf);
  return new Map(Object.entries(value).map(([key, part]) => [key, treeOf(part)]));
}

function treeAt(node: unknown): Tree {
  if (isSeq(node)) return node.items.map(treeAt);
  if (isMap(node))
    return new Map(node.items.map(({ key, value }) => [isScalar(key) ? String(key.source) : "", treeAt(value)]));
  if (!isScalar(node) || node.value === null) return "null";
  return typeof node.value === "string" ? formatValue(node.value) : String(node.source);
}

/** Nothing if the tree would leave out a part of the meaning: a tag, an anchor, or a key that is not a scalar. */
function commentsIn(document: Document): string[] | undefined {
  const comments: (string | null | undefined)[] = [document.commentBefore, document.comment];
  let isPlain = document.errors.length === 0 && (isMap(document.contents) || isSeq(document.contents));
  visit(document, {
    Alias: () => void (isPlain = false),
    Value(place, node) {
      if (node.tag || node.anchor || (place === "key" && !isScalar(node))) isPlain = false;
      comments.push(node.commentBefore, node.comment);
    },
  });
  return isPlain ? comments.flatMap((comment) => comment ?? []) : undefined;
}

/** A longer text is compared as text. */
const LONGEST = 1_000_000;

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}

export function documentIn(text: string): TextDocument | undefined {
  if (text.length > LONGEST) return undefined;
  const format = isJson(text) ? "JSON" : "YAML";
  if (format === "YAML" && !text.includes("\n")) return undefined;
  // JSON is YAML too. In version 1.1, which many tools read, `yes` and `"yes"` differ.
  const documents = [...parseAllDocuments(text, { version: "1.1", merge: false })];
  const comments = documents.map(commentsIn);
  if (documents.length === 0 || comments.includes(undefined)) return undefined;
  const trees = documents.map(({ contents }) => treeAt(contents));
  return { format, tree: (trees.length === 1 && trees[0]) || trees, comments: comments.flat().join("\n") };
}

function partsOf(tree: Exclude<Tree, string>): [label: string, part: Tree][] {
  return isTreeList(tree)
    ? tree.map((part) => ["", part])
    : [...tree].map(([key, part]) => [`${formatKey(key)} = `, part]);
}

export function inOneLine(tree: Tree): string {
  if (typeof tree === "string") return tree;
  const parts = partsOf(tree)
    .map(([label, part]) => label + inOneLine(part))
    .join(", ");
  return isTreeList(tree) ? `[${parts}]` : (parts && `{ ${parts} }`) || "{}";
}

export const WIDTH = 80;

/** On one line if that is short, and otherwise with a line for each part. */
export function layOut(tree: Tree): string {
  const line = inOneLine(tree);
  if (typeof tree === "string" || line.length <= WIDTH) return line;
  const [open, close, comma] = isTreeList(tree) ? ["[", "]", ","] : ["{", "}", ""];
  const parts = partsOf(tree).map(([label, part]) => `  ${label}${layOut(part).replaceAll("\n", "\n  ")}${comma}`);
  return [open, ...parts, close].join("\n");
}
