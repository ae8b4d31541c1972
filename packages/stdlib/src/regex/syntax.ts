import { type CharacterTest, literalTest, readCharacterTest } from "./characters.ts";
import { Scanner } from "./scanner.ts";

export type Anchor = "textStart" | "textEnd" | "lineStart" | "lineEnd" | "wordEdge" | "notWordEdge";

export type Pattern =
  | { readonly kind: "character"; readonly test: CharacterTest }
  | { readonly kind: "anchor"; readonly anchor: Anchor }
  | { readonly kind: "sequence" | "choice"; readonly parts: readonly Pattern[] }
  | { readonly kind: "group"; readonly body: Pattern; readonly number: number }
  | Repeat;

export interface Repeat {
  readonly kind: "repeat";
  readonly body: Pattern;
  readonly least: number;
  readonly most: number;
  readonly lazy: boolean;
}

interface Parsing {
  readonly scanner: Scanner;
  /** The name of each capturing group so far, or "" for one without. */
  readonly names: string[];
  /** The letters of the flags that are on. */
  flags: string;
}

const mostRepeats = 1000;
const deepestGroup = 1000;

/** Parses RE2's syntax. `name` is the function that errors blame. */
export function parsePattern(source: string, name: string): { pattern: Pattern; names: readonly string[] } {
  const parsing: Parsing = { scanner: new Scanner(source, name), names: [], flags: "" };
  const pattern = readChoice(parsing, 0);
  if (!parsing.scanner.done) throw parsing.scanner.error("a ) closes nothing");
  if (repeatCount(pattern) > mostRepeats)
    throw parsing.scanner.error("nested repeat counts multiply to more than 1000");
  return { pattern, names: parsing.names };
}

function readChoice(parsing: Parsing, depth: number): Pattern {
  if (depth > deepestGroup) throw parsing.scanner.error("groups are nested more than 1000 deep");
  const parts: Pattern[] = [];
  do parts.push(readSequence(parsing, depth));
  while (parsing.scanner.take(/\|/y));
  return combine("choice", parts);
}

function readSequence(parsing: Parsing, depth: number): Pattern {
  const { scanner } = parsing;
  const parts: Pattern[] = [];
  for (let repeated = false; !scanner.done && !scanner.peek(/[|)]/y);) {
    const repeat = readRepeat(parsing);
    if (repeat) {
      const body = parts.pop();
      if (!body) throw scanner.error("a repeat has nothing before it");
      if (repeated) throw scanner.error("a repeat follows a repeat");
      parts.push({ kind: "repeat", body, ...repeat });
    } else {
      for (const atom of readAtoms(parsing, depth)) parts.push(atom);
    }
    repeated = repeat !== undefined;
  }
  return combine("sequence", parts);
}

function combine(kind: "sequence" | "choice", parts: readonly Pattern[]): Pattern {
  return parts.length === 1 && parts[0] ? parts[0] : { kind, parts };
}

/** A brace that opens no well-formed count is an ordinary character. */
function readRepeat({ scanner, flags }: Parsing): Omit<Repeat, "kind" | "body"> | undefined {
  const match = scanner.take(/(?:([*+?])|\{(0|[1-9]\d*)(?:(,)(0|[1-9]\d*)?)?\})(\??)/y);
  if (!match) return undefined;
  const [, sign, low, comma, high, question] = match;
  const lazy = (question === "?") !== flags.includes("U");
  if (sign) return { least: sign === "+" ? 1 : 0, most: sign === "?" ? 1 : Infinity, lazy };
  const least = Number(low);
  const most = comma ? Number(high ?? Infinity) : least;
  if (Number(high ?? low) > mostRepeats) throw scanner.error("a repeat count is more than 1000");
  if (most < least) throw scanner.error("a repeat's counts run backward");
  return { least, most, lazy };
}

/** Most things are one atom. `(?i)` is none, and `\Q...\E` is one for each character. */
function readAtoms(parsing: Parsing, depth: number): Pattern[] {
  const { scanner, flags } = parsing;
  if (scanner.take(/\(/y)) return readGroup(parsing, depth);
  const anchor = readAnchor(parsing);
  if (anchor) return [{ kind: "anchor", anchor }];
  if (scanner.take(/\./y)) {
    return [{ kind: "character", test: flags.includes("s") ? () => true : (codePoint) => codePoint !== 0x0a }];
  }
  const ignoreCase = flags.includes("i");
  const quoted = scanner.take(/\\Q(.*?)(?:\\E|$)/sy)?.[1];
  if (quoted === undefined) return [{ kind: "character", test: readCharacterTest(scanner, ignoreCase) }];
  return Array.from(quoted, (one) => ({ kind: "character", test: literalTest(one.codePointAt(0) ?? 0, ignoreCase) }));
}

function readAnchor({ scanner, flags }: Parsing): Anchor | undefined {
  const anchors: Readonly<Record<string, Anchor>> = {
    "^": flags.includes("m") ? "lineStart" : "textStart",
    $: flags.includes("m") ? "lineEnd" : "textEnd",
    "\\A": "textStart",
    "\\z": "textEnd",
    "\\b": "wordEdge",
    "\\B": "notWordEdge",
  };
  return anchors[scanner.take(/[$^]|\\[AzbB]/y)?.[0] ?? ""];
}

function readGroup(parsing: Parsing, depth: number): Pattern[] {
  const { scanner, names, flags: outerFlags } = parsing;
  if (scanner.peek(/\?<?[=!]/y)) throw scanner.error("lookahead and lookbehind are not supported");
  if (scanner.peek(/\?P=/y)) throw scanner.error("backreferences are not supported");
  const name = scanner.peek(/\?/y) ? scanner.take(/\?P?<(\w+)>/y)?.[1] : "";
  const number = name === undefined ? undefined : names.push(name);
  if (number === undefined) {
    const [, on = "", off = "", end] = scanner.take(/\?([imsU]*)(?:-([imsU]+))?([:)])/y) ?? [];
    if (!end) throw scanner.error("a (? starts neither flags nor a named group");
    parsing.flags = [..."imsU"].filter((flag) => (outerFlags + on).includes(flag) && !off.includes(flag)).join("");
    if (end === ")") return [];
  }
  const body = readChoice(parsing, depth + 1);
  if (!scanner.take(/\)/y)) throw scanner.error("a ( is never closed");
  parsing.flags = outerFlags;
  return [number === undefined ? body : { kind: "group", body, number }];
}

/** How many times the most repeated part is written out. */
function repeatCount(pattern: Pattern): number {
  switch (pattern.kind) {
    case "character":
    case "anchor":
      return 1;
    case "sequence":
    case "choice":
      return pattern.parts.reduce((highest, part) => Math.max(highest, repeatCount(part)), 1);
    case "group":
      return repeatCount(pattern.body);
    case "repeat":
      return Math.max(1, pattern.most === Infinity ? pattern.least : pattern.most) * repeatCount(pattern.body);
  }
}
