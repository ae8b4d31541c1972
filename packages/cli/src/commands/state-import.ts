import { readFileSync } from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { compileToDeploy } from "../deploy/compile-to-deploy.ts";
import { onState, printEdit } from "../deploy/on-state.ts";
import { runOnStack } from "../deploy/run-on-stack.ts";
import { printAdoption } from "../display/adoption.ts";
import { exitCodes, UserError, type ExitCode } from "../exit.ts";

/** Windows PowerShell's `>` writes UTF-16, with a byte order mark. */
const decode = (bytes: Uint8Array): string =>
  new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8").decode(bytes);

export async function run(args: Arguments<"state import">, context: CommandContext): Promise<ExitCode> {
  if (args.from === "ubx" && (args.input.length > 0 || args["input-file"].length > 0 || args.strict))
    throw new UserError("--input, --input-file and --strict need --from terraform, because an export needs no source");
  const text = decode(
    args.file === "-" ? await buffer(context.stdin) : readFileSync(path.resolve(context.cwd, args.file)),
  );
  if (args.from === "ubx")
    return onState("state import", args, context, async (state) =>
      printEdit(await state.import(text), args.format, context),
    );

  const stack = await compileToDeploy(args, context);
  if (!stack) return exitCodes.failed;
  return runOnStack(stack, args, context, async (run) => {
    printAdoption(await run.adopt(text), args.format, context.stdout);
    return exitCodes.done;
  });
}
