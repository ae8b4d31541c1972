import type { Scanner } from "./scanner.ts";

export type CharacterTest = (codePoint: number) => boolean;

/** Part of a class. `members` is the inside of a JavaScript class, which only ever sees one character at a time. */
interface Part {
  readonly members: string;
  readonly negated: boolean;
}

const namedClasses: Readonly<Record<string, string>> = {
  alnum: "0-9A-Za-z",
  alpha: "A-Za-z",
  ascii: "\\0-\\x7f",
  blank: "\\t ",
  cntrl: "\\0-\\x1f\\x7f",
  digit: "0-9",
  graph: "!-~",
  lower: "a-z",
  print: " -~",
  punct: "!-/:-@\\[-`{-~",
  space: "\\t-\\r ",
  upper: "A-Z",
  word: "0-9A-Za-z_",
  xdigit: "0-9A-Fa-f",
};

/** Reads what matches one character: a class, an escape, or the character itself. */
export function readCharacterTest(scanner: Scanner, ignoreCase: boolean): CharacterTest {
  if (scanner.take(/\[/y)) return readBracketed(scanner, ignoreCase);
  const part = readClassEscape(scanner);
  return part ? classTest([part], false, ignoreCase) : literalTest(readCharacter(scanner), ignoreCase);
}

export function literalTest(literal: number, ignoreCase: boolean): CharacterTest {
  if (ignoreCase) return classTest([{ members: escaped(literal), negated: false }], false, true);
  return (codePoint) => codePoint === literal;
}

function readBracketed(scanner: Scanner, ignoreCase: boolean): CharacterTest {
  const negated = scanner.take(/\^/y) !== null;
  const parts: Part[] = [];
  // A ] that comes first is a member.
  do {
    if (scanner.done) throw scanner.error("a [ is never closed");
    parts.push(readPosixClass(scanner) ?? readClassEscape(scanner) ?? readRange(scanner));
  } while (!scanner.take(/\]/y));
  return classTest(parts, negated, ignoreCase);
}

function readRange(scanner: Scanner): Part {
  const low = readCharacter(scanner);
  const high = scanner.take(/-(?=[^\]])/y) ? readCharacter(scanner) : low;
  if (high < low) throw scanner.error("a range of characters runs backward");
  return { members: `${escaped(low)}-${escaped(high)}`, negated: false };
}

function readPosixClass(scanner: Scanner): Part | undefined {
  const [, caret, name] = scanner.take(/\[:(\^?)(.{0,32}?):\]/sy) ?? [];
  if (name === undefined) return undefined;
  const members = Object.hasOwn(namedClasses, name) ? namedClasses[name] : undefined;
  if (!members) throw scanner.error("there is no POSIX class of that name");
  return { members, negated: caret === "^" };
}

function readClassEscape(scanner: Scanner): Part | undefined {
  const letter = scanner.take(/\\([dswp])/iy)?.[1];
  if (!letter) return undefined;
  const negated = letter < "a";
  const kind = letter.toLowerCase();
  if (kind !== "p") return { members: kind === "s" ? "\\t\\n\\f\\r " : `\\${kind}`, negated };
  const [, caret, long, short] = scanner.take(/\{(\^?)([\w -]+)\}|(\w)/y) ?? [];
  const members = unicodeClass(long ?? short ?? "");
  if (!members) throw scanner.error("there is no Unicode class of that name");
  return { members, negated: negated !== (caret === "^") };
}

/** A general category or a script. */
function unicodeClass(written: string): string | undefined {
  const tidied = written
    .toLowerCase()
    .replace(/[ -]/g, "_")
    .replace(/(?<=^|_)[a-z]/g, (first) => first.toUpperCase());
  if (tidied === "Any" || tidied === "Assigned") return `\\p{${tidied}}`;
  if (tidied === "Ascii") return "\\p{ASCII}";
  return [written, tidied].flatMap((name) => [`\\p{gc=${name}}`, `\\p{sc=${name}}`]).find(isKnownProperty);
}

function isKnownProperty(property: string): boolean {
  try {
    new RegExp(property, "u");
    return true;
  } catch {
    return false;
  }
}

function readCharacter(scanner: Scanner): number {
  if (!scanner.take(/\\/y)) return scanner.takeCodePoint();
  const octal = scanner.take(/0[0-7]{0,2}|[1-7][0-7]{1,2}/y)?.[0];
  if (octal) return parseInt(octal, 8);
  const [, long, short] = scanner.take(/x(?:\{([\da-fA-F]+)\}|([\da-fA-F]{2}))/y) ?? [];
  const hexadecimal = parseInt(long ?? short ?? "", 16);
  if (hexadecimal <= 0x10ffff) return hexadecimal;
  const control = scanner.take(/[atnvfr]/y)?.[0];
  if (control) return "\x07\t\n\v\f\r".charCodeAt("atnvfr".indexOf(control));
  if (scanner.peek(/[1-9]|k[<{']|g[\d{]/y)) throw scanner.error("backreferences are not supported");
  if (scanner.peek(/[\da-zA-Z\u0080-\uffff]/y)) throw scanner.error("an escape is unknown");
  return scanner.takeCodePoint();
}

function escaped(codePoint: number): string {
  return `\\u{${codePoint.toString(16)}}`;
}

/** Case is folded before anything is negated, so `(?i)[^k]` refuses "K" too. */
function classTest(parts: readonly Part[], negated: boolean, ignoreCase: boolean): CharacterTest {
  const compile = (members: string) => new RegExp(`[${members}]`, ignoreCase ? "iu" : "u");
  const inside = compile(parts.map((part) => (part.negated ? "" : part.members)).join(""));
  const outside = parts.filter((part) => part.negated).map((part) => compile(part.members));
  const test = (codePoint: number): boolean => {
    const character = String.fromCodePoint(codePoint);
    return negated !== (inside.test(character) || outside.some((other) => !other.test(character)));
  };
  const ascii: (boolean | undefined)[] = [];
  return (codePoint) => (codePoint < 128 ? (ascii[codePoint] ??= test(codePoint)) : test(codePoint));
}
