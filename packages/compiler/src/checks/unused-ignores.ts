import path from "node:path";
import type { Inspection } from "@ubx/checker";
import { diagnostic, type Diagnostic } from "@ubx/diagnostics";
import type { Stack } from "../project/open-stack.ts";
import { silences, type Ignore } from "./ignores.ts";
import { levelOf } from "./levels.ts";

/** All that a compile found, before any of it is ignored. */
export interface Found {
  readonly diagnostics: readonly Diagnostic[];
  readonly inspection: Inspection | undefined;
}

/** Without every value and every instance, a finding may be missing only for now. */
function sawEverything({ inspection }: Found): boolean {
  if (!inspection?.isWhole || inspection.evaluation.unexpanded.length > 0) return false;
  return inspection.program.inputs.every((input) => input.value !== undefined || input.default !== undefined);
}

/**
 * Reports the ignores that silence nothing, here or in the stack's other environments, which are compiled only if one is
 * left. Those in a component are passed over, because another caller may need them.
 */
export function unusedIgnores(
  stack: Stack,
  ignores: readonly Ignore[],
  found: Found,
  others: () => readonly Found[],
): Diagnostic[] {
  const isUnused = (ignore: Ignore, compile: Found): boolean =>
    sawEverything(compile) && !compile.diagnostics.some((one) => silences(ignore, one));
  const folder = ({ span }: Ignore): string => path.posix.dirname(span.file);
  const isShared = (ignore: Ignore): boolean => folder(ignore) === ".";
  const idle = ignores
    .filter((ignore) => isShared(ignore) || folder(ignore) === `envs/${stack.settings.environment}`)
    .filter((ignore) => levelOf(ignore.code, stack.checks) !== "off" && isUnused(ignore, found));
  const elsewhere = idle.some(isShared) ? others() : [];
  return idle
    .filter((ignore) => !isShared(ignore) || elsewhere.every((compile) => isUnused(ignore, compile)))
    .map(({ code, span }) =>
      diagnostic("unused-ignore", span, `there is no ${code} here to ignore`, {
        help: "remove the comment",
        fix: { title: "Remove the comment", span, text: "" },
      }),
    );
}
