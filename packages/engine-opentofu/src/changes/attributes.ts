import { isDeepStrictEqual } from "node:util";
import type { AttributeChange, ShownValue, Value } from "@ubx/plugin-sdk";
import { pairElements } from "@ubx/plugin-sdk/rules";
import type { Node } from "./spelling.ts";

type Parts = ReadonlyMap<string | number, Node>;

/** Nothing if a part of it is unknown or secret. */
function plain(node: Node): Value | undefined {
  if (!("parts" in node)) return node.kind === "known" ? node.value : undefined;
  const pairs = [...node.parts].map(([key, part]) => [key, plain(part)] as const);
  if (pairs.some(([, value]) => value === undefined)) return undefined;
  const shown = node.kind === "object" ? pairs.filter(([key]) => !isEmpty(node.parts.get(key))) : pairs;
  return (node.kind === "list" ? shown.map(([, value]) => value) : Object.fromEntries(shown)) as Value;
}

/** The attributes that are wholly known and not secret. */
export function knownAttributes(attributes: Parts): Record<string, Value> {
  const pairs = [...attributes].map(([name, node]) => [name, plain(node)]);
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
}

/** Providers store what is not set as null, as empty text or as an empty collection, and not always as the same. */
function isEmpty(node: Node | undefined): boolean {
  if (node === undefined) return true;
  if ("parts" in node) return node.kind !== "object" && node.parts.size === 0;
  return (
    node.kind !== "unknown" &&
    (node.value === "" || isDeepStrictEqual(node.value, []) || isDeepStrictEqual(node.value, {}))
  );
}

function show(node: Node, conceal: boolean): ShownValue {
  if (node.kind === "unknown") return { kind: "unknown" };
  const value = conceal ? undefined : plain(node);
  return value === undefined ? { kind: "secret" } : { kind: "known", value };
}

const raw = (node: Node | undefined): Value | undefined => (node && "value" in node ? node.value : node && plain(node));

/** All that tells one element of a list from another. It holds secrets, and is never shown. */
function outline(node: Node): unknown {
  if (!("parts" in node)) return node.kind === "unknown" ? [node.kind] : node.value;
  const parts = [...node.parts].map(([key, part]) => [key, outline(part)] as const);
  return node.kind === "list" ? parts.map(([, part]) => part) : Object.fromEntries(parts);
}

/** `forced` are those that reach the list, which lies `depth` steps deep. */
function elementDifferences(
  old: Parts,
  next: Parts,
  path: string,
  forced: readonly (readonly Value[])[],
  depth: number,
): AttributeChange[] {
  const [before, after] = [[...old], [...next]];
  const outlines = (elements: typeof before): unknown[] => elements.map(([, node]) => outline(node));
  // The provider has compared the lists by position, so its positions need not be those of the pairs.
  const atAnyPosition = forced.map((steps) => steps.map((key, at) => (at === depth ? {} : key)));
  const pairs = pairElements(outlines(before), outlines(after));
  const paths = pairs.every(([from, to]) => from === to) ? forced : atAnyPosition;
  return pairs.flatMap(([from = -1, to = -1]) => {
    const [was, becomes] = [before[from], after[to]];
    return compare(was?.[1], becomes?.[1], `${path}[${(becomes ?? was)?.[0]}]`, paths);
  });
}

function compare(
  old: Node | undefined,
  next: Node | undefined,
  path: string,
  forced: readonly (readonly Value[])[],
): AttributeChange[] {
  if (isEmpty(old) && isEmpty(next)) return [];
  if (raw(old) !== undefined && isDeepStrictEqual(raw(old), raw(next))) return [];
  const present = [old, next].filter((node) => node !== undefined);
  const branches = present.filter((node) => "parts" in node);
  const [first] = branches;
  const isFlatList = branches.every(
    ({ kind, parts }) => kind === "list" && [...parts.values()].every((part) => !("parts" in part)),
  );
  const source = present[0]?.source ?? [];
  const forcing = forced.filter((steps) =>
    steps.every((key, at) => at >= source.length || key === source[at] || typeof key === "object"),
  );
  const opens =
    present.some((node) => plain(node) === undefined) ||
    (present.length === 2 && !isFlatList) ||
    forcing.some((steps) => steps.length > source.length);
  if (first && opens && branches.length === present.length && branches.every(({ kind }) => kind === first.kind)) {
    const partsOf = (node: Node | undefined): Parts => (node && "parts" in node ? node.parts : new Map());
    if (first.kind === "list") return elementDifferences(partsOf(old), partsOf(next), path, forcing, source.length);
    const step = (key: string | number): string =>
      first.kind === "object" ? `${path}.${key}` : `${path}[${JSON.stringify(key)}]`;
    return differences(partsOf(old), partsOf(next), forced, step);
  }

  // What has just become a secret, or has just stopped being one, may be much the same on both sides.
  const conceal = present.some(({ kind }) => kind === "secret");
  return [
    {
      path,
      ...(old && { old: show(old, conceal) }),
      ...(next && { new: show(next, conceal) }),
      ...(forcing.length > 0 && { forcesReplacement: true }),
    },
  ];
}

/** Where two sets of attributes differ. `forced` are the paths, in Terraform's spelling, that force a replacement. */
export function differences(
  old: Parts,
  next: Parts,
  forced: readonly (readonly Value[])[] = [],
  pathOf: (key: string | number) => string = String,
): AttributeChange[] {
  return [...new Set([...next.keys(), ...old.keys()])].flatMap((key) =>
    compare(old.get(key), next.get(key), pathOf(key), forced),
  );
}
