import { stringify } from "yaml";
import type { Note } from "../api.ts";
import { markedComment } from "../editing/finish.ts";
import { inputName } from "../rewriting/context.ts";
import type { Module } from "../terraform/configuration.ts";
import { attributeOf, flagOf } from "../terraform/syntax.ts";
import { openingOf, unifiedValue } from "../typing/open-collections.ts";
import type { Assignment } from "./variable-files.ts";

/** `.tfvars` files are often kept out of version control, and `inputs.yaml` is not, so a likely secret stays behind too. */
export const SECRET_NAME: RegExp =
  /((^|[_-])(pass|pwd)|password|passwd|passphrase|secret|token|credentials|(private|secret|access|api)_?key)$/i;

function looksSecret(name: string, value: unknown): boolean {
  if (typeof value === "string") return value !== "" && SECRET_NAME.test(name);
  return Object.entries(typeof value === "object" && value !== null ? value : {}).some(
    ([key, inner]) => looksSecret(key, inner) || looksSecret(name, inner),
  );
}

/** Why a value is not copied, if it is not. */
function reasonToOmit({ name, value }: Assignment, root: Module): string | undefined {
  const body = root.declared.get(`var.${name}`)?.block.body;
  const input = inputName(root, name);
  const how = `give it as UBX_INPUT_${input}, or with --input-file`;
  if (!body) return `no variable is named "${name}", so its value is not copied`;
  if (flagOf(body, "sensitive") || flagOf(body, "ephemeral"))
    return `"${input}" is sensitive, so its value is not copied: ${how}`;
  if (looksSecret(name, value))
    return `"${input}" seems to hold a secret, so its value is not copied: mark it sensitive and ${how}`;
  const fallback = attributeOf(body, "default")?.value;
  if (value === null && fallback?.kind !== "NullLiteral" && flagOf(body, "nullable") !== false)
    return `"${input}" was null here, but in ubx null gives the default: make its default null`;
  return undefined;
}

export function writeInputFile(assignments: readonly Assignment[], root: Module): { text: string; notes: Note[] } {
  const notes: Note[] = [];
  const winners = new Map(assignments.map((assignment) => [assignment.name, assignment]));
  const entries = [...winners.values()].map((assignment) => {
    const message = reasonToOmit(assignment, root);
    if (message !== undefined) {
      notes.push({ ...assignment.place, message });
      return markedComment(message);
    }
    // A value that is commented out is often an old secret.
    const comments = assignment.comments.filter((line) => !line.includes("=")).map((line) => `#${line}\n`);
    const variable = root.declared.get(`var.${assignment.name}`)?.block.body;
    const value = unifiedValue(assignment.value, openingOf(variable));
    return comments.join("") + stringify({ [inputName(root, assignment.name)]: value }, { lineWidth: 0 });
  });
  return { text: entries.join(""), notes };
}
