// From a compilation to a stack that an engine may be given.
import type { CheckResult } from "@ubx/checker";
import { lockProviderVersions, type Compilation, type StackSettings } from "@ubx/compiler";
import { catalogue, type Code } from "@ubx/diagnostics";
import type { Program } from "@ubx/ir";
import { EngineError, type DestroyRequest } from "@ubx/plugin-sdk/engine";
import type { Variables } from "../context.ts";

/** One environment of one stack. Its settings alone are enough to read its state, or to destroy it. */
export interface Stack {
  readonly settings: StackSettings;
  /** Absent if the source does not compile, or was not read. */
  readonly checked?: CheckResult;
  /** In a workspace, the labels of the stacks that come before this one. */
  readonly dependencies?: readonly string[];
  /** Absent if the source was not read. No action is then forbidden. */
  readonly actionChecks?: Compilation["actionChecks"];
}

/** A stack that may be planned and applied. `prepareStack` makes one. */
export interface PreparedStack extends Compilation {
  readonly checked: CheckResult;
  readonly isPrepared: true;
}

/** With these errors, a program's `removed` and `prevent_destroy` still say what was meant. */
const HARMLESS_TO_DESTROY: readonly Code[] = [
  "policy-violation",
  "unknown-attribute",
  "unchecked-stack",
  "remote-backend",
  "skipped-file",
  "engine-unsupported",
];

async function publishedVersions(name: string, cwd: string, env: Variables): Promise<string[]> {
  const { execa } = await import("execa");
  const options = { cwd, env, extendEnv: false, stdin: "ignore", reject: false } as const;
  const npm = await execa("npm", ["view", "--json", "--", name, "versions"], options);
  if (npm.failed)
    throw new EngineError(
      `npm could not list the versions of ${name}: ${npm.stderr.split("\n")[0]}`,
      "check the network and npm's registry, or pin an exact version",
    );
  return [JSON.parse(npm.stdout)].flat().map(String);
}

/** The program with an exact version for each pinned provider, which the `ubx.lock` in `root` then holds. */
export async function lockVersions(program: Program, root: string, variables: Variables): Promise<Program> {
  const locked = await lockProviderVersions(program, root, (name) => publishedVersions(name, root, variables));
  if (locked.problem !== undefined) throw new EngineError(locked.problem);
  return locked.program;
}

/** Refuses a compilation that has errors, and locks its providers' versions. Compile it with `requireInputs`. */
export async function prepareStack(compiled: Compilation, variables: Variables = process.env): Promise<PreparedStack> {
  const { checked, settings, diagnostics } = compiled;
  // Under `strict`, an undecided rule is an error only if the plan cannot decide it either.
  const errors = diagnostics.flatMap(({ severity, message, data }) =>
    severity === "error" && data?.kind !== "undecided-rule" ? `\n  ${message}` : [],
  );
  if (!checked || errors.length > 0)
    throw new EngineError(`stack "${settings.project}" has errors:${errors.join("")}`, "`ubx validate` shows where");
  const program = await lockVersions(checked.program, settings.root, variables);
  return { ...compiled, checked: { ...checked, program }, isPrepared: true };
}

/**
 * Errors in the source do not stop a destroy, but the source's guards hold if it is sound enough to read them.
 * `settings` are those of `loadSettings`, because a compilation with errors only guesses where state is.
 */
export function stackToDestroy(settings: StackSettings, compiled: Compilation): Stack {
  const { checked, diagnostics, dependencies, actionChecks } = compiled;
  const isSound = diagnostics.every(
    ({ severity, code, pack }) =>
      severity !== "error" || pack || catalogue[code].cloud || HARMLESS_TO_DESTROY.includes(code),
  );
  return { settings, checked: isSound ? checked : undefined, dependencies, actionChecks };
}

/** What a command that works from state gives the engine of the source. */
export function sourceOf({ checked }: Stack): Pick<DestroyRequest, "program" | "secretInputs"> {
  return checked ? { program: checked.program, secretInputs: Object.fromEntries(checked.secretInputs) } : {};
}
