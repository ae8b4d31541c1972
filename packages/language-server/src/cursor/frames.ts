import type { LoopHead } from "@ubx/checker";
import { isName, joinsLines, Kind, startsLoop } from "@ubx/lexer";
import type { Expression, Identifier } from "@ubx/parser";
import { TOP, type TokenTree } from "./token-tree.ts";

/** One pair of brackets around the cursor, or the file. */
export interface Frame {
  /** `loop` is a `for` expression, `text` a string with `${}`, and `group` any other bracket. */
  readonly kind: "file" | "block" | "object" | "list" | "call" | "loop" | "text" | "group";
  readonly opener: number;
  /** A block's keyword and labels, or a function's name. */
  readonly head: readonly string[];
  /** The tokens of the statement, entry or item that the cursor is in, up to the cursor. */
  readonly typed: readonly number[];
  /** In a block or an object: the key whose value the cursor is in. */
  readonly key: string | undefined;
  /** The other statements or entries, by their keys, with the tokens of their values. */
  readonly others: ReadonlyMap<string, readonly number[]>;
}

const isAssignment = (kind: string | undefined): boolean => kind === "=" || kind === ":";

function kindOf(tree: TokenTree, opener: number, parent: Frame | undefined): Frame["kind"] {
  if (!parent) return "file";
  const bracket = tree.kind(opener);
  const previous = tree.kind(parent.typed.at(-1));
  const inBody = parent.kind === "file" || parent.kind === "block";
  if (bracket === "{" && inBody && parent.key === undefined) return "block";
  if (bracket === Kind.templateOpen) return "text";
  if (bracket === "(") return isName(previous) ? "call" : "group";
  if (bracket !== "{" && bracket !== "[") return "group";
  if (startsLoop(tree.tokens.kinds, opener)) return "loop";
  return bracket === "{" ? "object" : previous === Kind.name || previous === "[" || previous === "(" ? "group" : "list";
}

/** `offset` is where the next bracket inward starts, or the word under the cursor. */
function frameAt(tree: TokenTree, opener: number, offset: number, parent: Frame | undefined): Frame {
  const kind = kindOf(tree, opener, parent);
  const items = tree.items(opener);
  const last = tree.before(offset);
  const goesOn = tree.kind(opener) !== "{" && opener !== TOP ? true : joinsLines(tree.kind(last - 1));
  const isFresh =
    last === opener || /[,;]/.test(tree.kind(last) ?? "") || (tree.kind(last) === Kind.newline && !goesOn);
  const current = items.findLast(
    ([first]) => first !== undefined && (isFresh ? tree.start(first) === offset : tree.start(first) <= offset),
  );
  const typed = current?.filter((token) => tree.start(token) < offset) ?? [];
  const keyed = kind === "block" || kind === "object";
  const others = (keyed ? items : []).filter((item) => item !== current && item.length > 1);
  const head = kind === "block" ? parent?.typed : kind === "call" ? parent?.typed.slice(-1) : undefined;
  return {
    kind,
    opener,
    head: head?.map((token) => tree.word(token) ?? "") ?? [],
    typed,
    key: (keyed || kind === "file") && isAssignment(tree.kind(typed[1])) ? (tree.word(typed[0]) ?? "") : undefined,
    others: new Map(others.map((item) => [tree.word(item[0]) ?? "", item.slice(2)])),
  };
}

/** From the file inward. */
export function framesAround(tree: TokenTree, offset: number): Frame[] {
  const openers = [TOP, ...tree.openersAround(offset)];
  const frames: Frame[] = [];
  for (const [depth, opener] of openers.entries()) {
    const inner = openers[depth + 1];
    frames.push(frameAt(tree, opener, inner === undefined ? offset : tree.start(inner), frames.at(-1)));
  }
  return frames;
}

const identifier = (name: string): Identifier => ({ kind: "Identifier", name, span: { file: "", start: 0, end: 0 } });

/** Reads `for k, v in collection`. */
function forHead(tree: TokenTree, tokens: readonly number[]): LoopHead[] {
  const split = tokens.findIndex((token, index) => index > 1 && tree.kind(token) === Kind.in);
  const names = tokens.slice(1, split).flatMap((token) => tree.word(token) ?? []);
  const [valueVariable, keyVariable] = names.toReversed().map(identifier);
  const collection = tree.expression(tokens.slice(split + 1));
  return split > 0 && valueVariable && collection ? [{ kind: "for", keyVariable, valueVariable, collection }] : [];
}

function forExpression(tree: TokenTree, { opener }: Frame, offset: number): LoopHead[] {
  const tokens = tree.children(opener).filter((token) => tree.kind(token) !== Kind.newline);
  let conditionals = 0;
  const colon = tokens.findIndex((token) => {
    if (tree.kind(token) === "?") conditionals++;
    return tree.kind(token) === ":" && conditionals-- === 0;
  });
  return tree.start(tokens[colon] ?? Infinity) < offset ? forHead(tree, tokens.slice(0, colon)) : [];
}

function forDirectives(tree: TokenTree, { opener }: Frame, offset: number): LoopHead[] {
  const open: LoopHead[][] = [];
  for (const part of tree.children(opener)) {
    if (tree.kind(part) !== Kind.directiveOpen || tree.end(part) > offset) continue;
    if (tree.kind(part + 1) === Kind.for) open.push(forHead(tree, tree.children(part)));
    else if (tree.kind(part + 1) === Kind.endfor) open.pop();
  }
  return open.flat();
}

/** `inherited` gives an attribute of the block that an `extend` or an `import` is for. */
export function loopsAround(
  tree: TokenTree,
  frames: readonly Frame[],
  offset: number,
  inherited: (name: string) => Expression | undefined,
): LoopHead[] {
  return frames.flatMap((frame, depth): LoopHead[] => {
    if (frame.kind === "loop") return forExpression(tree, frame, offset);
    if (frame.kind === "text") return forDirectives(tree, frame, offset);
    if (frame.kind !== "block" || (depth === 1 && ["count", "for_each", "when"].includes(frame.key ?? ""))) return [];
    const written = (name: string): Expression | undefined => tree.expression(frame.others.get(name) ?? []);
    if (depth === 1) {
      const collection = written("for_each") ?? inherited("for_each");
      if (collection) return [{ kind: "for_each", collection }];
      return (written("count") ?? inherited("count")) ? [{ kind: "count" }] : [];
    }
    const collection = frame.head[0] === "dynamic" && frame.key === undefined ? written("for_each") : undefined;
    const iterator = tree.word(frame.others.get("iterator")?.[0]) ?? frame.head[1];
    return collection && iterator ? [{ kind: "dynamic", iterator, collection }] : [];
  });
}

export function variablesOf(loop: LoopHead): string[] {
  if (loop.kind === "for") return [loop.keyVariable?.name ?? [], loop.valueVariable.name].flat();
  return [loop.kind === "dynamic" ? loop.iterator : loop.kind === "count" ? "count" : "each"];
}
