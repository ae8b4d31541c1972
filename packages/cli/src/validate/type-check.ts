import path from "node:path";
import { lockVersions, stackMeta } from "@ubx/deploy/internal";
import { typeCheck } from "@ubx/engine-pulumi";
import type { CommandContext } from "../context.ts";
import { shownPath, type Located } from "../diagnostics/located.ts";
import { Display } from "../display/progress.ts";
import { Screen } from "../display/screen.ts";
import type { Validation } from "./validation.ts";

const HELP =
  "a provider's pinned version or an npm component may not take these arguments; otherwise this is a bug in ubx";

/** `validate --compile`: writes each stack's `.ubx/`, and adds what the TypeScript compiler finds in it. */
export async function withTypeCheck(validation: Validation, context: CommandContext): Promise<Validation> {
  // Nothing here needs to be finished, so Ctrl-C keeps its usual meaning.
  const { signal } = new AbortController();
  const { report } = new Display(new Screen(context));
  const call = { report, interrupt: signal, kill: signal };
  const found: Located[] = [];

  for (const { settings, checked } of validation.compilations) {
    if (!checked) continue;
    const program = await lockVersions(checked.program, settings.root, context.env);
    const request = { meta: stackMeta(settings, context.cwd), program };
    const problems = await typeCheck(request, call, context.env).finally(() => report({ kind: "idle" }));
    for (const { file = "tsconfig.json", line = 1, column = 1, code, message } of problems) {
      const shown = shownPath(context.cwd, path.join(settings.directory, ".ubx", file));
      found.push({
        severity: "error",
        code: "generated-code",
        message: `the generated program does not compile: ${message.replace(/\s*\n\s*/g, " ")} (${code})`,
        help: HELP,
        place: { file: shown, line, column, end_line: line, end_column: column },
        related: [],
        quote: undefined,
      });
    }
    // The next environment would write over the files that these point at.
    if (problems.length > 0) break;
  }
  return { ...validation, diagnostics: [...validation.diagnostics, ...found] };
}
