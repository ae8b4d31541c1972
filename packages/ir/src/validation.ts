// The IR's definition at run time. It has an export of its own, so that compiling does not load zod.
import type * as z from "zod";
import { program } from "./definition/program.ts";
import type { Program } from "./model.ts";

export type ParsedProgram =
  { readonly program: Program; readonly problem?: never } | { readonly program?: never; readonly problem: string };

const place = (path: readonly PropertyKey[]): string => (path.length > 0 ? `/${path.join("/")}` : "the top level");

const oneOf = (values: readonly unknown[]): string =>
  (values.length > 1 ? "one of " : "") + values.map((value) => JSON.stringify(value)).join(", ");

function expected(issue: z.core.$ZodIssue): string {
  if (issue.code === "invalid_type") return issue.expected === "record" ? "object" : issue.expected;
  if (issue.code === "invalid_value") return oneOf(issue.values);
  if (issue.code !== "invalid_union") return "valid";
  return "options" in issue && issue.options ? oneOf(issue.options) : issue.errors.flat().map(expected).join(" or ");
}

function describe(issue: z.core.$ZodIssue): string {
  return issue.input === undefined
    ? `${place(issue.path.slice(0, -1))} must have required property '${String(issue.path.at(-1))}'`
    : `${place(issue.path)} must be ${expected(issue)}`;
}

/** Reads what `serializeProgram` wrote. Fields that this version does not know are kept. A problem quotes no value. */
export function parseProgram(json: string): ParsedProgram {
  try {
    const data: unknown = JSON.parse(json);
    const issue = program.safeParse(data, { reportInput: true }).error?.issues[0];
    // zod's copy is not used, because it lacks unknown fields and any key called `__proto__`.
    return issue ? { problem: describe(issue) } : { program: data as Program };
  } catch (error) {
    if (error instanceof SyntaxError) return { problem: "it is not JSON" };
    if (error instanceof RangeError) return { problem: "it is nested too deeply" };
    throw error;
  }
}
