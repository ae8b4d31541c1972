import { serializeProgram } from "@ubx/ir";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { compileStack } from "../stack/compile-stack.ts";

export function run(args: Arguments<"ir">, context: CommandContext): ExitCode {
  const stack = compileStack(args, context);
  if (!stack) return exitCodes.failed;
  const json = serializeProgram(stack.checked.program);
  context.stdout.line(args.format === "json" ? json : JSON.stringify(JSON.parse(json), null, 2));
  return exitCodes.done;
}
