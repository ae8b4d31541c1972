import { SourceFile } from "@ubx/diagnostics";
import { awaited, type Type, type Value } from "@ubx/ir";
import { parseExpression } from "@ubx/parser";
import { EvaluationError, isJson } from "@ubx/stdlib";
import { DataError, type Datum } from "../data/datum.ts";
import { fromLiteral } from "../data/from-literal.ts";
import { fromYaml } from "../data/from-yaml.ts";
import { readTyped } from "./read-typed.ts";

function collectionIn(text: string): Datum {
  const source = new SourceFile("", text);
  try {
    // JSON.parse would round `1.10` and large integers before their type is known.
    if (isJson(text)) return fromYaml(source);
    const { expression, diagnostics } = parseExpression(text);
    if (diagnostics.every(({ code }) => code === "number-out-of-range")) return fromLiteral(expression, source);
  } catch (error) {
    if (!(error instanceof DataError)) throw error;
  }
  throw new EvaluationError('the value must be JSON or a literal with each key once, such as ["a", "b"] or { a = 1 }');
}

/** Reads the text of a flag or a variable. Only a collection has any syntax: a string is taken as it stands. */
export function readText(text: string, type: Type): Value {
  const { kind } = awaited(type);
  const isScalar = kind === "any" ? !/^\s*[[{"]/.test(text) : ["string", "number", "int", "bool"].includes(kind);
  const span = { file: "", start: 0, end: text.length };
  return readTyped(isScalar ? { kind: "scalar", text, quoted: false, span } : collectionIn(text), type);
}
