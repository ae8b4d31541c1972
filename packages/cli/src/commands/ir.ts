import type { Arguments } from "../command-table.ts";
import type { Context } from "../context.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { compileStack } from "../stack/compile-stack.ts";

export function run(args: Arguments<"ir">, context: Context): ExitCode {
  const stack = compileStack(args, context);
  if (!stack) return exitCodes.failed;
  context.stdout.line(JSON.stringify(stack.checked.program, null, 2));
  return exitCodes.done;
}
