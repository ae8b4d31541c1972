// TypeScript expressions, as documents that Prettier's printer lays out.
import { builders, printer } from "prettier/doc";
import { escape, isIdentifier, propertyKey, quote } from "./quote.ts";

const { group, ifBreak, indent, join, line, literalline, softline } = builders;

export type Doc = builders.Doc;

/** How tightly an expression binds. */
export const Level = {
  arrow: 0,
  conditional: 1,
  logical: 2,
  equality: 3,
  relational: 4,
  additive: 5,
  multiplicative: 6,
  unary: 7,
  primary: 8,
} as const;

export interface Syntax {
  readonly doc: Doc;
  readonly level: number;
  /** What it starts with, where that decides the layout around it. */
  readonly form?: "object" | "array" | "arrow" | "text";
  /** TypeScript refuses `??` after what is null, or is not, by its syntax alone. */
  readonly nullish?: "always" | "never";
  /** Present on a name, or a path from one, which TypeScript narrows by the tests that it has seen. */
  readonly path?: string;
  /** Its text would open a block at the start of a statement or of an arrow's body. */
  readonly leadingBrace?: boolean;
}

export const WIDTH = 120;

export function print(doc: Doc, printWidth: number = WIDTH): string {
  return printer.printDocToString(doc, { printWidth, tabWidth: 4, useTabs: false }).formatted;
}

export function printFlat({ doc }: Syntax): string {
  return typeof doc === "string" ? doc : print(doc, Infinity);
}

function atLeast(level: number, syntax: Syntax): Doc {
  return syntax.level < level ? ["(", syntax.doc, ")"] : syntax.doc;
}

export function identifier(name: string): Syntax {
  return { doc: name, level: Level.primary, path: name };
}

export function keyword(word: "null" | "undefined" | "true" | "false"): Syntax {
  return { doc: word, level: Level.primary, nullish: word === "null" || word === "undefined" ? "always" : "never" };
}

export function number(value: number): Syntax {
  return { doc: String(value), level: value < 0 ? Level.unary : Level.primary, nullish: "never" };
}

const hasLines = (text: string): boolean => text.trim().includes("\n");

export function string(text: string): Syntax {
  return hasLines(text) ? template([text]) : { doc: quote(text), level: Level.primary, nullish: "never" };
}

export function template(parts: readonly (string | Syntax)[]): Syntax {
  // Neighbouring texts are escaped as one, so that a `$` and a `{` cannot meet unescaped.
  const merged: (string | Syntax)[] = [];
  for (const part of parts) {
    const last = merged.at(-1);
    if (typeof part === "string" && typeof last === "string") merged[merged.length - 1] = last + part;
    else merged.push(part);
  }
  const lines = hasLines(merged.map((part) => (typeof part === "string" ? part : "x")).join(""));
  const text = merged.map((part) => (typeof part === "string" ? escape(part, "`", lines) : `\${${printFlat(part)}}`));
  const doc = join(literalline, `\`${text.join("")}\``.split("\n"));
  return { doc, level: Level.primary, nullish: "never", form: lines ? "text" : undefined };
}

function bracketed(open: string, items: readonly Doc[], close: string, gap: Doc, shouldBreak = false): Doc {
  if (items.length === 0) return open + close;
  return group([open, indent([gap, join([",", line], [...items]), ifBreak(",")]), gap, close], { shouldBreak });
}

export function array(items: readonly Syntax[]): Syntax {
  const docs = items.map(({ doc }) => doc);
  return { doc: bracketed("[", docs, "]", softline), level: Level.primary, form: "array", nullish: "never" };
}

export function spread(syntax: Syntax): Syntax {
  return { doc: ["...", atLeast(Level.logical + 1, syntax)], level: Level.primary };
}

/** A key that is text, or computed. An entry without a key is a spread. */
export type Entry = readonly [key: string | Syntax | undefined, value: Syntax];

function entry([key, value]: Entry): Doc {
  if (key === undefined) return spread(value).doc;
  if (typeof key !== "string") return ["[", key.doc, "]: ", value.doc];
  return key === value.doc && key === value.path ? key : [propertyKey(key), ": ", value.doc];
}

export function object(entries: readonly Entry[], shouldBreak = false): Syntax {
  const doc = bracketed("{", entries.map(entry), "}", line, shouldBreak);
  return { doc, level: Level.primary, form: "object", nullish: "never", leadingBrace: true };
}

function operandOf(target: Syntax): Doc {
  const isNumber = typeof target.doc === "string" && /^\d/.test(target.doc);
  return isNumber || target.leadingBrace ? ["(", target.doc, ")"] : atLeast(Level.primary, target);
}

export function member(target: Syntax, name: string, optional = false): Syntax {
  const step = isIdentifier(name) ? `.${name}` : `${optional ? "." : ""}[${quote(name)}]`;
  const doc = [operandOf(target), optional ? "?" : "", step];
  return { doc, level: Level.primary, path: target.path && `${target.path}.${quote(name)}` };
}

export function element(target: Syntax, key: Syntax): Syntax {
  const path = target.path && `${target.path}[]`;
  return { doc: [operandOf(target), "[", key.doc, "]"], level: Level.primary, path };
}

function argumentList(args: readonly Syntax[]): Doc {
  const docs = args.map(({ doc }) => doc);
  const last = args.at(-1);
  const hugs = last?.form !== undefined && args.slice(0, -1).every(({ doc, path }) => typeof doc === "string" || path);
  const isShort = args.length === 1 && typeof last?.doc === "string" && last.doc.length <= 24;
  return hugs || isShort ? ["(", join(", ", docs), ")"] : bracketed("(", docs, ")", softline);
}

export function call(callee: Syntax | string, ...args: readonly Syntax[]): Syntax {
  return callWith(callee, args);
}

export function callWith(callee: Syntax | string, args: readonly Syntax[]): Syntax {
  return { doc: [typeof callee === "string" ? callee : operandOf(callee), argumentList(args)], level: Level.primary };
}

export function method(target: Syntax, name: string, ...args: readonly Syntax[]): Syntax {
  // A call that ends a long line goes on the next.
  const isChain = target.path === undefined && target.form === undefined;
  const callee = isChain ? [operandOf(target), group(indent(softline)), `.${name}`] : member(target, name).doc;
  return { doc: [callee, argumentList(args)], level: Level.primary };
}

/** A constructor or a lookup, laid out as Pulumi's own examples are: the options follow the closing brace. */
export function declaration(callee: string, args: readonly Syntax[]): Syntax {
  const docs = args.map(({ doc }) => doc);
  return { doc: [callee, "(", join(", ", docs), ")"], level: Level.primary };
}

/** `closing` is for the last argument of a call, whose parenthesis then goes on a line of its own. */
export function arrow(parameters: string, body: Syntax, { returns = "", closing = true } = {}): Syntax {
  const head = `(${parameters})${returns && `: ${returns}`} =>`;
  const whole = { level: Level.arrow, form: closing ? "arrow" : undefined } as const;
  if (body.leadingBrace) return { ...whole, doc: [head, " (", body.doc, ")"] };
  if (body.form === "array" || body.form === "text") return { ...whole, doc: [head, " ", body.doc] };
  const inner = body.level === Level.conditional ? [ifBreak("", "("), body.doc, ifBreak("", ")")] : body.doc;
  return { ...whole, doc: group([head, indent([line, inner]), closing ? [ifBreak(","), softline] : ""]) };
}

export function unary(operator: "!" | "-", operand: Syntax): Syntax {
  const level = operator === "-" ? Level.primary : Level.unary;
  return { doc: [operator, atLeast(level, operand)], level: Level.unary, nullish: "never" };
}

/** Operators of one level, applied from the left. */
export function binary(level: number, first: Syntax, rest: readonly (readonly [string, Syntax])[]): Syntax {
  const hugs = ({ form, nullish }: Syntax) => form === "object" || form === "array" || nullish === "always";
  const steps = rest.map(([operator, operand]) =>
    hugs(operand)
      ? [" ", operator, " ", atLeast(level + 1, operand)]
      : indent([" ", operator, line, atLeast(level + 1, operand)]),
  );
  const doc = group([atLeast(level >= Level.additive ? level : level + 1, first), steps]);
  const [operator, last] = rest.at(-1) ?? [];
  const nullish = operator === "??" ? last?.nullish : level === Level.logical ? undefined : "never";
  return { doc, level, nullish, leadingBrace: first.leadingBrace };
}

export function ternary(test: Syntax, yes: Syntax, no: Syntax): Syntax {
  const branches = indent([line, "? ", atLeast(Level.logical, yes), line, ": ", no.doc]);
  const nullish = yes.nullish === no.nullish ? yes.nullish : undefined;
  const doc = group([atLeast(Level.logical, test), branches]);
  return { doc, level: Level.conditional, nullish, leadingBrace: test.leadingBrace };
}

/** The text of a type, with the fields of each object type free to go on lines of their own. */
export function typeDoc(text: string): Doc {
  const open: Doc[][] = [];
  let parts: Doc[] = [];
  for (const token of text.match(/"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\{ | \}|; |[^"'{ ;]+|./gs) ?? []) {
    if (token === "{ ") {
      open.push(parts);
      parts = [];
    } else if (token === " }")
      parts = [...(open.pop() ?? []), group(["{", indent([line, parts, ifBreak(";")]), line, "}"])];
    else parts.push(token === "; " ? [";", line] : token);
  }
  return parts;
}

export function cast(value: Syntax, type: string): Syntax {
  const { nullish, leadingBrace } = value;
  return { doc: [atLeast(Level.unary, value), " as ", typeDoc(type)], level: Level.logical, nullish, leadingBrace };
}

export function nonNull(value: Syntax): Syntax {
  return { doc: [operandOf(value), "!"], level: Level.primary, nullish: value.nullish, path: value.path };
}
