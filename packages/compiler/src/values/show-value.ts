import { findSecret, isList, isMap, Unknown, type PartialValue, type Type } from "@ubx/ir";
import { compareText, text } from "@ubx/stdlib";
import { ANY, isSecret, partType } from "./parts.ts";

const SENSITIVE = "[sensitive]";
const UNKNOWN = "(known after apply)";

function json(value: PartialValue, type: Type): string {
  if (isSecret(type)) return JSON.stringify(SENSITIVE);
  if (value instanceof Unknown) return JSON.stringify(UNKNOWN);
  if (isList(value)) return `[${value.map((item, index) => json(item, partType(type, index))).join(",")}]`;
  if (isMap(value)) {
    const entries = Object.entries(value).sort(([a], [b]) => compareText(a, b));
    return `{${entries.map(([key, item]) => `${JSON.stringify(key)}:${json(item, partType(type, key))}`).join(",")}}`;
  }
  if (findSecret(type)) return JSON.stringify(SENSITIVE);
  return typeof value === "number" ? text(value) : JSON.stringify(value);
}

/** Compact JSON. A secret or an unknown is a word: bare at the top, and in quotes inside a collection. */
export function showValue(value: PartialValue, type: Type = ANY): string {
  if (isSecret(type)) return SENSITIVE;
  return value instanceof Unknown ? UNKNOWN : json(value, type);
}
