import { asString } from "../arguments.ts";
import { define } from "../definition.ts";
import { EvaluationError, quote } from "../errors.ts";
import { checkElements } from "../limits.ts";
import type { Dynamic } from "../value.ts";
import { compilePattern } from "./program.ts";
import { groupText, matchesOf } from "./search.ts";

/** The first match: its text if the pattern has no groups, else a list of the groups, or a map of the named ones. */
export function regex(pattern: unknown, value: unknown): Dynamic {
  const [first] = captures(pattern, value, "regex");
  if (first !== undefined) return first;
  throw new EvaluationError(
    "regex: the pattern does not match",
    `regex: ${quote(pattern)} does not match ${quote(value)}`,
  );
}

export function regexall(pattern: unknown, value: unknown): Dynamic[] {
  return [...captures(pattern, value, "regexall")];
}

function* captures(pattern: unknown, value: unknown, name: string): Generator<unknown> {
  const program = compilePattern(asString(pattern, `${name}: the pattern`), name);
  const text = asString(value, `${name}: the text`);
  const { names } = program;
  const named = names.some((group) => group !== "");
  if (named && names.includes("")) throw new EvaluationError(`${name}: the pattern mixes named and unnamed groups`);
  let elements = 0;
  for (const match of matchesOf(program, text)) {
    checkElements((elements += 1 + names.length), `${name}: the result`);
    const groups = names.map((_, at) => groupText(text, match, at + 1));
    if (named) yield Object.fromEntries(names.map((group, at) => [group, groups[at]]));
    else yield names.length > 0 ? groups : groupText(text, match, 0);
  }
}

export const regexFunctions = {
  regex: define(regex, { pattern: "string", text: "string" }, "matched", {
    summary: "The first match: its text, a list of its groups, or a map of its named groups. It fails if none.",
  }),
  regexall: define(regexall, { pattern: "string", text: "string" }, "list(matched)", {
    summary: "A list of all the matches, each in the form that `regex` gives.",
  }),
};
