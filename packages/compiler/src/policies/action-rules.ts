import path from "node:path";
import type { ActionRules, PolicyPack } from "@ubx/checker";
import type { Diagnostic } from "@ubx/diagnostics";
import type { ActionChecks, Findings } from "../api.ts";
import type { Stack } from "../project/open-stack.ts";

/** The errors that may hide a rule of a pack. Without `packs` the compile stopped early, and then any error may. */
function packErrors({ reader, policyPacks }: Stack, packs: readonly PolicyPack[] | undefined): Diagnostic[] {
  const isAboutPack = ({ span }: Diagnostic): boolean =>
    !packs ||
    policyPacks.some((listed) => listed.span === span) ||
    packs.some(({ directory }) => span && directory === path.posix.dirname(span.file));
  const isError = ({ severity, code }: Diagnostic): boolean => severity === "error" && code !== "unknown-policy-name";
  return policyPacks.length === 0 ? [] : reader.diagnostics.filter((found) => isError(found) && isAboutPack(found));
}

/** A destroy goes ahead in spite of errors in the source. It must not go ahead without the rules of a pack. */
export function actionChecks(
  stack: Stack,
  rules: ActionRules | undefined,
  packs: readonly PolicyPack[] | undefined,
  settle: (found: readonly Diagnostic[]) => Findings,
): ActionChecks {
  const errors = packErrors(stack, packs);
  return {
    isEmpty: errors.length === 0 && (rules?.isEmpty ?? true),
    readsBefore: (change) => rules?.readsBefore(change) ?? false,
    check: (changes) => settle(changes.length === 0 ? [] : [...errors, ...(rules?.judge(changes) ?? [])]),
  };
}
