import path from "node:path";
import { typeCheck } from "@ubx/engine-pulumi";
import type { CommandContext } from "../context.ts";
import { withLockedVersions } from "../deploy/provider-versions.ts";
import { calling, metaOf } from "../deploy/stack-run.ts";
import { shownPath, type Located } from "../diagnostics/located.ts";
import { displayOn } from "../display/progress.ts";
import { Screen } from "../display/screen.ts";
import type { Validation } from "./validation.ts";

const HELP =
  "a provider's pinned version or an npm component may not take these arguments; otherwise this is a bug in ubx";

/** `validate --compile`: writes each stack's `.ubx/`, and adds what the TypeScript compiler finds in it. */
export async function withTypeCheck(validation: Validation, context: CommandContext): Promise<Validation> {
  // Nothing here needs to be finished, so Ctrl-C keeps its usual meaning.
  const { signal } = new AbortController();
  const channel = { display: displayOn(new Screen(context)), interrupts: { interrupt: signal, kill: signal } };
  const found: Located[] = [];

  for (const { settings, checked } of validation.compilations) {
    if (!checked) continue;
    const program = await withLockedVersions(checked.program, settings.root, context);
    const problems = await calling(channel, (call) =>
      typeCheck({ meta: metaOf(settings), program }, call, context.env),
    );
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
