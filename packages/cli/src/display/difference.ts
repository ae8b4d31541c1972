// How one attribute changes: by field in JSON and YAML, by element in a list, and by line in other text.
import type { AttributeChange, ShownValue } from "@ubx/plugin-sdk/engine";
import { pairElements } from "@ubx/plugin-sdk/rules";
import { structuredPatch } from "diff";
import type { Palette } from "../terminal/palette.ts";
import { printable } from "../terminal/printable.ts";
import { documentIn, inOneLine, isTreeList, isTreeMap, layOut, treeOf, WIDTH, type Tree } from "./documents.ts";
import { formatKey, formatShown } from "./values.ts";

const MOST_EDITS = 2000;

/** The first line follows `path = `. The others stand below it. */
type Lines = readonly string[];

const indented = (lines: Lines): string[] => lines.map((line) => `  ${line}`);

function byLine(before: string, after: string, paint: Palette): Lines | undefined {
  if (![before, after].some((text) => text.trimEnd().includes("\n"))) return undefined;
  const hunks = structuredPatch("", "", before, after, "", "", { context: 2, maxEditLength: MOST_EDITS })?.hunks;
  const lines = hunks?.flatMap(({ lines }, index) => [
    ...(index > 0 ? [paint("dim", "  ...")] : []),
    ...lines.map((line) =>
      paint(
        line[0] === "+" ? "green" : line[0] === "-" ? "red" : "dim",
        `${line.charAt(0)} ${printable(line.slice(1))}`,
      ),
    ),
  ]);
  return lines && ['"""', ...indented(lines), '"""'];
}

/** It gives nothing unless the fields tell the whole change. */
function byField(before: string, after: string, paint: Palette): Lines | undefined {
  const [old, next] = [documentIn(before), documentIn(after)];
  if (!old || !next || old.format !== next.format || old.comments !== next.comments) return undefined;
  const lines = treeDifference(old.tree, next.tree, "", paint);
  if (lines.length > 0) return [paint("dim", `(${next.format}, by field)`), ...indented(lines)];
  return next.format === "JSON" ? [paint("dim", "(the same JSON, written in another way)")] : undefined;
}

function side(symbol: "+" | "-", path: string, tree: Tree, paint: Palette): Lines {
  const lines = `${path && `${path} = `}${layOut(tree)}`.split("\n");
  return lines.map((line) => paint(symbol === "+" ? "green" : "red", `${symbol} ${line}`));
}

const plain = (tree: Tree): unknown =>
  isTreeMap(tree)
    ? Object.fromEntries([...tree].map(([key, part]) => [key, plain(part)]))
    : isTreeList(tree)
      ? tree.map(plain)
      : tree;

const textIn = (tree: Tree): string | undefined =>
  typeof tree === "string" && tree.startsWith('"') ? String(JSON.parse(tree)) : undefined;

function treeDifference(old: Tree | undefined, next: Tree | undefined, path: string, paint: Palette): Lines {
  if (old === next) return [];
  const [removed, added] = [
    () => (old ? side("-", path, old, paint) : []),
    () => (next ? side("+", path, next, paint) : []),
  ];
  if (old === undefined || next === undefined) return [...removed(), ...added()];
  if (isTreeList(old) && isTreeList(next))
    return pairElements(old.map(plain), next.map(plain)).flatMap(([from = -1, to = -1]) =>
      treeDifference(old[from], next[to], `${path}[${to === -1 ? from : to}]`, paint),
    );
  if (isTreeMap(old) && isTreeMap(next))
    return [...new Set([...old.keys(), ...next.keys()])].flatMap((key) => {
      const name = formatKey(key);
      const step = name === key ? `${path && "."}${key}` : `[${name}]`;
      return treeDifference(old.get(key), next.get(key), path + step, paint);
    });

  const [before, after] = [textIn(old), textIn(next)];
  const within = before && after && (byField(before, after, paint) ?? byLine(before, after, paint));
  const [first = "", ...rest] = within || [`${inOneLine(old)} -> ${inOneLine(next)}`];
  if (first.length > WIDTH) return [...removed(), ...added()];
  return [`${paint("yellow", "~")} ${path && `${path} = `}${first}`, ...indented(rest)];
}

const textOf = (shown: ShownValue | undefined): string | undefined =>
  shown?.kind === "known" && typeof shown.value === "string" ? shown.value : undefined;

function byElement({ old, new: next }: AttributeChange, paint: Palette): Lines | undefined {
  const [before, after] = [old, next].map((shown) => (shown?.kind === "known" ? treeOf(shown.value) : ""));
  if (!before || !after || !isTreeList(before) || !isTreeList(after)) return undefined;
  const staying = new Set(before.map(inOneLine));
  const lines = after.some((element) => staying.has(inOneLine(element)))
    ? treeDifference(before, after, "", paint)
    : [];
  return lines.length > 0 ? [paint("dim", "(by element)"), ...indented(lines)] : undefined;
}

/** A long value takes several lines, and long JSON is shown as the value that it holds. */
function whole(shown: ShownValue, paint: Palette): string {
  const line = formatShown(shown);
  if (shown.kind !== "known" || line.length <= WIDTH) return line;
  const document = documentIn(textOf(shown) ?? "");
  return document?.format === "JSON"
    ? `${paint("dim", "(JSON)")} ${layOut(document.tree)}`
    : layOut(treeOf(shown.value));
}

/** An element that a list gains or loses. Any other change gives nothing. */
export function elementDifference({ path, old, new: next }: AttributeChange, paint: Palette): Lines | undefined {
  const only = old && next ? undefined : (old ?? next);
  if (!only || !/\[\d+\]$/.test(path)) return undefined;
  return `${old ? paint("red", "(removed)") : paint("green", "(added)")} ${whole(only, paint)}`.split("\n");
}

export function difference(attribute: AttributeChange, paint: Palette): Lines {
  const { old, new: next } = attribute;
  const [before, after] = [old ? textOf(old) : "", textOf(next)];
  const inText =
    before === undefined || after === undefined
      ? undefined
      : (byField(before, after, paint) ?? byLine(before, after, paint));
  const sides = (): string => `${old ? `${whole(old, paint)} -> ` : ""}${next ? whole(next, paint) : "null"}`;
  return inText ?? byElement(attribute, paint) ?? sides().split("\n");
}
