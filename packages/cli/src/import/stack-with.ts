// The stack, compiled as if it had one more file.
import path from "node:path";
import { compile, disk, withTexts, type Compilation, type CompileOptions } from "@ubx/compiler";
import { catalogue, type Diagnostic } from "@ubx/diagnostics";
import { UserError } from "../exit.ts";

/** It is never on disk, and its name sorts after those of the stack's files, so a clash of names is reported in it. */
const FILE = "~import.iac";

export const isInAddedFile = (place: { readonly file: string } | undefined): boolean => place?.file === FILE;

export function stackWith(text: string, directory: string, options: CompileOptions): Compilation {
  return compile({ ...options, fileSystem: withTexts(disk, new Map([[path.join(directory, FILE), text]])) });
}

/** The new unit has no attributes yet, and what rules and policies find does not stand in the way of reading an object. */
export function withoutHarmless(compiled: Compilation): Compilation {
  const isHarmless = (found: Diagnostic): boolean =>
    found.severity !== "error" ||
    catalogue[found.code].cloud === true ||
    found.code === "policy-violation" ||
    (found.code === "missing-attribute" && isInAddedFile(found.span));
  const diagnostics = compiled.diagnostics.filter((found) => !isHarmless(found));
  const own = diagnostics.find(({ span }) => isInAddedFile(span));
  if (own) throw new UserError(own.message, own.help);
  return { ...compiled, diagnostics, answered: (answers) => withoutHarmless(compiled.answered(answers)) };
}
