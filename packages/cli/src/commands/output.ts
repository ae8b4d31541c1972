import { existsSync } from "node:fs";
import path from "node:path";
import { nearest } from "@ubx/diagnostics";
import type { StackOutput } from "@ubx/plugin-sdk/engine";
import { notDeployedError } from "@ubx/plugin-sdk/rules";
import { text } from "@ubx/stdlib";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { onState } from "../deploy/on-state.ts";
import { outputsJson, printJson } from "../display/json.ts";
import { formatOutput, outputLines } from "../display/values.ts";
import { exitCodes, UserError, type ExitCode } from "../exit.ts";

/** Both are optional. The first word is the directory if no output could be called so, or if only it is deployed from. */
function nameAndPath(
  { name, path: directory }: Arguments<"output">,
  { cwd }: CommandContext,
): { name?: string; path?: string } {
  const isDeployedFrom = (folder: string): boolean => existsSync(path.resolve(cwd, folder, ".ubx"));
  const startsWithPath =
    name !== undefined && (/[./\\]/.test(name) || (isDeployedFrom(name) && !isDeployedFrom(directory ?? ".")));
  return startsWithPath ? { name: directory, path: name } : { name, path: directory };
}

function find(outputs: readonly StackOutput[], name: string): StackOutput {
  const found = outputs.find((output) => output.name === name);
  if (found) return found;
  const names = outputs.map((output) => output.name);
  const near = nearest(name, names);
  throw new UserError(
    `there is no output called "${name}"`,
    near ? `did you mean "${near}"?` : `the outputs are: ${names.join(", ") || "none"}`,
  );
}

/** For a script, which must not take a placeholder for the value. */
function raw({ name, secret, value }: StackOutput): string {
  if (secret && value === undefined)
    throw new UserError(`output "${name}" is [sensitive]`, "add --show-secrets to print it");
  return typeof value === "string" || typeof value === "number" ? text(value) : JSON.stringify(value ?? null);
}

export function run(args: Arguments<"output">, context: CommandContext): Promise<ExitCode> {
  const { name, path: directory } = nameAndPath(args, context);
  if (args.raw && (name === undefined || args.format === "json"))
    throw new UserError("--raw needs the name of an output, and cannot be used with --format json");
  const { stdout } = context;

  return onState("output", { ...args, path: directory }, context, async (state, meta) => {
    const outputs = await state.outputs({ showSecrets: args["show-secrets"] });
    if (!outputs && name !== undefined) throw notDeployedError(meta);
    if (!outputs?.length)
      context.stderr.line(outputs ? "There are no outputs." : `Nothing is deployed in environment "${meta.env}".`);

    const one = name === undefined ? undefined : find(outputs ?? [], name);
    if (args.format === "json") printJson(stdout, outputsJson(one ? [one] : (outputs ?? [])));
    else if (one) stdout.write(args.raw ? raw(one) : `${formatOutput(one)}\n`);
    else for (const line of outputLines(outputs ?? [])) stdout.line(line);
    return exitCodes.done;
  });
}
