import type { Expression } from "../ast/expressions.ts";
import type { Reader } from "./reader.ts";

const escapes: Readonly<Record<string, string | undefined>> = { n: "\n", r: "\r", t: "\t" };

function unescape(sequence: string): string {
  if (!sequence.startsWith("\\")) return sequence.slice(1);
  if (sequence.length === 2) return escapes[sequence.charAt(1)] ?? sequence.charAt(1);
  return String.fromCodePoint(Math.min(parseInt(sequence.slice(2), 16), 0x10ffff));
}

const backslashes = /\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8}|[nrt"'\\])/g;
const doubledOpeners = /\$\$\{|%%\{/g;
const bothEscapes = new RegExp(`${backslashes.source}|${doubledOpeners.source}`, "g");

/** The value of text in a string. Only quoted text has backslash escapes, and raw text has no `$${`. */
export function textValue(written: string, quoted: boolean, raw: boolean): string {
  if (quoted) return /[\\{]/.test(written) ? written.replace(raw ? backslashes : bothEscapes, unescape) : written;
  const text = written.replaceAll("\r\n", "\n");
  return raw ? text : text.replace(doubledOpeners, unescape);
}

/** The value of a quoted string that is one token. */
export function stringValue(reader: Reader, token: number): string {
  return textValue(reader.text.slice(reader.start(token) + 1, reader.end(token) - 1), true, false);
}

export function readNumber(reader: Reader, token: number): Expression {
  const span = reader.span(token);
  const written = reader.textOf(token);
  const value = Number(written);
  const fault = rangeFault(written, value);
  if (!fault) return { kind: "NumberLiteral", span, value };
  reader.report("number-out-of-range", span, `this number ${fault}`, {
    help: "if it is an identifier and not a quantity, put it in double quotes",
  });
  return { kind: "InvalidExpr", span };
}

function rangeFault(written: string, value: number): string | undefined {
  if (value === Infinity) return "is too large to be held";
  if (value === 0) return /^[0.]*[1-9]/.test(written) ? "is too small to be held, and would become 0" : undefined;
  if (value <= Number.MAX_SAFE_INTEGER || !/^\d+$/.test(written) || BigInt(written) === BigInt(value)) return undefined;
  return `cannot be held exactly, and would become ${BigInt(value)}`;
}
