import { serve } from "@ubx/language-server";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import type { ExitCode } from "../exit.ts";
import { modules } from "../stack/modules.ts";
import { engineChecks } from "../validate/engine-checks.ts";
import { version } from "../version.ts";

/** The protocol decides when the process ends, and with which code. */
export function run(_args: Arguments<"lsp">, { stdin, stdout, env }: CommandContext): Promise<ExitCode> {
  return new Promise(() =>
    serve({ input: stdin, output: stdout.stream, variables: env, version, engineChecks, modules }),
  );
}
