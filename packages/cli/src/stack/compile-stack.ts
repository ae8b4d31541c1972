import type { CheckResult } from "@ubx/checker";
import type { Compilation, StackSettings } from "@ubx/compiler";
import type { OptionValues } from "../command-line/definition.ts";
import type { settingsOptions, stackOptions } from "../command-line/shared-options.ts";
import type { Context } from "../context.ts";
import { UserError } from "../exit.ts";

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

/** Compiles the stack that the arguments name, and prints its diagnostics on stderr. It gives nothing if there is an error. */
export function compileStack(
  _args: StackArguments,
  _context: Context,
  _needs: { readonly requireInputs?: boolean } = {},
): CompiledStack | undefined {
  throw new UserError("the compiler is not part of this build");
}

/** Where a stack's state is, even if its source does not compile. If that is in doubt, it prints why and gives nothing. */
export function stackSettings(_args: SettingsArguments, _context: Context): StackSettings | undefined {
  throw new UserError("the compiler is not part of this build");
}
