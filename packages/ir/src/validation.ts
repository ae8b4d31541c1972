// The IR's definition at run time. It has an export of its own, so that compiling does not load it.
import type { Program } from "./model.ts";
import { validate } from "./validator.built.ts";

interface Validator {
  (data: unknown): boolean;
  /** Of the last call. */
  readonly errors?: readonly { readonly instancePath: string; readonly message: string }[] | null;
}

const isValid: Validator = validate;

export type ParsedProgram =
  { readonly program: Program; readonly problem?: never } | { readonly program?: never; readonly problem: string };

/** Reads what `serializeProgram` wrote. Fields that this version does not know are kept. A problem quotes no value. */
export function parseProgram(json: string): ParsedProgram {
  try {
    const data: unknown = JSON.parse(json);
    if (isValid(data)) return { program: data as Program };
    const [first] = isValid.errors ?? [];
    return { problem: `${first?.instancePath || "the top level"} ${first?.message}` };
  } catch (error) {
    if (error instanceof SyntaxError) return { problem: "it is not JSON" };
    if (error instanceof RangeError) return { problem: "it is nested too deeply" };
    throw error;
  }
}
