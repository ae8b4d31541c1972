import { define } from "../definition.ts";
import { wrongKind } from "../errors.ts";
import { strlen } from "../strings/graphemes.ts";
import { isList, isRecord } from "../value.ts";

export function length(value: unknown): number {
  if (isList(value)) return value.length;
  if (isRecord(value)) return Object.keys(value).length;
  if (typeof value === "string") return strlen(value);
  throw wrongKind("length: the argument", "a list, a map or a string", value);
}

export const lengthFunctions = {
  length: define(length, { value: "list(any)|map(any)|string" }, "int", {
    summary: "The number of elements, keys or graphemes.",
    needs: ["top"],
    cost: "count",
  }),
};
