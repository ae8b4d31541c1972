import path from "node:path";
import type { CheckResult } from "@ubx/checker";
import {
  compile,
  loadSettings,
  type Compilation,
  type CompileOptions,
  type Findings,
  type SettingsOptions,
  type StackSettings,
} from "@ubx/compiler";
import type { Diagnostic } from "@ubx/diagnostics";
import type { OptionValues } from "../command-line/definition.ts";
import type { settingsOptions, stackOptions } from "../command-line/shared-options.ts";
import type { CommandContext } from "../context.ts";
import { formatJson } from "../diagnostics/json.ts";
import { isValid, locate, type Located } from "../diagnostics/located.ts";
import { formatDiagnostics } from "../diagnostics/text.ts";
import { UserError } from "../exit.ts";
import { modules } from "./modules.ts";

interface Target {
  readonly path?: string;
  /** With `json`, a failure prints the object of `validate --format json` on stdout. */
  readonly format?: string;
}

export type SettingsArguments = Target & OptionValues<typeof settingsOptions>;
export type StackArguments = Target & OptionValues<typeof stackOptions>;

export interface CompiledStack extends Compilation {
  readonly checked: CheckResult;
}

function settingsOptionsOf(args: SettingsArguments, { cwd, env }: CommandContext): SettingsOptions {
  const directory = path.resolve(cwd, args.path ?? ".");
  return { directory, stack: args.stack, environment: args.env, engine: args.engine, variables: env };
}

function splitInput(assignment: string): { name: string; text: string } {
  const equals = assignment.indexOf("=");
  // What was typed may be a secret, so the message does not repeat it.
  if (equals < 1) throw new UserError("--input takes NAME=VALUE");
  return { name: assignment.slice(0, equals), text: assignment.slice(equals + 1) };
}

export function compileOptions(args: StackArguments, context: CommandContext): CompileOptions {
  return {
    ...settingsOptionsOf(args, context),
    inputs: args.input.map(splitInput),
    inputFiles: args["input-file"].map((file) => path.resolve(context.cwd, file)),
    strict: args.strict,
    modules,
  };
}

/** Prints diagnostics on stderr, for a command whose result is something else, and says whether none is an error. */
export function printLocated(
  diagnostics: readonly Located[],
  { format }: Target,
  { stdout, stderr }: CommandContext,
): boolean {
  const valid = isValid(diagnostics);
  if (!valid && format === "json") stdout.write(formatJson(diagnostics));
  else stderr.write(formatDiagnostics(diagnostics, stderr.paint));
  return valid;
}

export function printFindings(findings: Findings, target: Target, context: CommandContext): boolean {
  return printLocated(locate(findings, context.cwd), target, context);
}

/** A plan decides the undecided policies again, and lists those that stay so. Only a plan requires every input. */
export function toPrint(findings: Findings, { requireInputs }: Pick<CompileOptions, "requireInputs">): Findings {
  const isDeferred = ({ data }: Diagnostic): boolean =>
    data?.kind === "undecided-rule" || data?.kind === "decided-at-plan";
  return requireInputs
    ? { ...findings, diagnostics: findings.diagnostics.filter((one) => !isDeferred(one)) }
    : findings;
}

/** Compiles the stack that the arguments name, and prints its diagnostics. It gives nothing if there is an error. */
export function compileStack(
  args: StackArguments,
  context: CommandContext,
  needs: Pick<CompileOptions, "requireInputs" | "allowEmpty"> = {},
): CompiledStack | undefined {
  const compilation = compile({ ...compileOptions(args, context), ...needs });
  const { checked } = compilation;
  return printFindings(toPrint(compilation, needs), args, context) && checked ? { ...compilation, checked } : undefined;
}

/** Where a stack's state is, even if its source does not compile. If that is in doubt, it prints why and gives nothing. */
export function stackSettings(args: SettingsArguments, context: CommandContext): StackSettings | undefined {
  const loaded = loadSettings(settingsOptionsOf(args, context));
  printFindings(loaded, args, context);
  return loaded.settings;
}
