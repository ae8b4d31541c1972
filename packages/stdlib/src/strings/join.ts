import { asCount, asList, asString } from "../arguments.ts";
import { define, variadic, withFirst } from "../definition.ts";
import { EvaluationError } from "../errors.ts";
import { checkElements, checkTextLength, valueLimits } from "../limits.ts";
import { TextBuilder } from "./builder.ts";

/** An empty separator splits into code points. */
export function split(separator: unknown, value: unknown): string[] {
  const between = asString(separator, "split: the separator");
  const string = asString(value, "split: the text");
  const tooMany = valueLimits.elements + 1;
  const parts = between === "" ? [...string.slice(0, 2 * tooMany)] : string.split(between, tooMany);
  checkElements(parts.length, "split: the result");
  return parts;
}

export function join(separator: unknown, ...lists: unknown[]): string {
  return joinOf(separator, lists);
}

export function joinOf(separator: unknown, lists: readonly unknown[]): string {
  const between = asString(separator, "join: the separator");
  if (lists.length === 0) throw new EvaluationError("join: at least one list is required");
  const result = new TextBuilder("join: the result");
  let count = 0;
  for (const list of lists) {
    for (const item of asList(list, "join: each argument after the separator")) {
      checkElements(++count, "join: the lists");
      if (count > 1) result.add(between);
      result.add(asString(item, "join: each element"));
    }
  }
  return result.toString();
}

/** Indents every line but the first. */
export function indent(spaces: unknown, value: unknown): string {
  const width = asCount(spaces, "indent: the number of spaces");
  const string = asString(value, "indent: the text");
  let breaks = 0;
  for (let at = string.indexOf("\n"); at >= 0; at = string.indexOf("\n", at + 1)) breaks++;
  if (breaks === 0) return string;
  checkTextLength(string.length + breaks * width, "indent: the result");
  const lineStart = `\n${" ".repeat(width)}`;
  const result = new TextBuilder("indent: the result");
  result.addEscaped(string, (slice) => slice.split("\n").join(lineStart));
  return result.toString();
}

export const joinFunctions = {
  indent: define(indent, { spaces: "int", text: "string" }, "string", { summary: "Indents every line but the first." }),
  split: define(split, { separator: "string", text: "string" }, "list(string)", {
    summary: "The pieces between the separators.",
  }),
  join: variadic(
    withFirst(joinOf),
    { separator: "string", list: "list(string)", "...lists": "list(string)" },
    "string",
    { summary: "The elements with the separator between them." },
  ),
};
