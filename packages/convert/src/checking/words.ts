import type { Diagnostic } from "@ubx/diagnostics";
import type { SchemaSource } from "@ubx/ir";

const KEYWORDS: Readonly<Record<string, string>> = { unit: "resource", input: "variable", component: "module" };
const ROOTS: Readonly<Record<string, string>> = { input: "var", component: "module" };

/** Text in quotes is matched first, so that a user's own value stays as it is. */
const OF_UBX =
  /"(?:[^"\\]|\\.)*"|~?\b(unit|data)\.(\w+)(?=\.)|~?\b(input|component)\.(?=\w)|\b(unit|input|component)(?= ")/g;

/** Has a diagnostic name blocks as Terraform does. */
export function inTerraformsWords(found: Diagnostic, schemas: SchemaSource): Diagnostic {
  const reworded = (text: string): string =>
    text.replace(OF_UBX, (whole, kind?: string, type?: string, root?: string, keyword?: string) => {
      if (type === undefined) return root ? `${ROOTS[root]}.` : (KEYWORDS[keyword ?? ""] ?? whole);
      const name = schemas.type(kind === "unit" ? "resource" : "lookup", type)?.terraform ?? type;
      return kind === "unit" ? name : `data.${name}`;
    });
  // Advice to write a `~` is for a reference that was not converted, because nothing has its name.
  const help = found.help?.startsWith("write ~")
    ? `${reworded(found.help.slice("write ".length))} names no block of this module`
    : found.help;
  return {
    ...found,
    message: reworded(found.message).replace(/, so it is left out$| from --input-file/, ""),
    help: help && reworded(help),
    related: found.related?.map((other) => ({ ...other, message: reworded(other.message) })),
  };
}
