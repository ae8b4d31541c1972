// From the command line to a workspace and its stacks.
import path from "node:path";
import {
  compile,
  compileWorkspace,
  disk,
  findWorkspace,
  type Compilation,
  type CompileOptions,
  type Workspace,
  type WorkspaceCompilation,
} from "@ubx/compiler";
import { chosenStacks } from "@ubx/compiler/internal";
import type { CommandContext } from "../context.ts";
import { readCount, readLockTimeout } from "../deploy/run-options.ts";
import { compileChanged, environmentOf } from "../diff/changed-since.ts";
import { UserError } from "../exit.ts";
import {
  compileOptions,
  printFindings,
  printLocated,
  toPrint,
  type CompiledStack,
  type StackArguments,
} from "../stack/compile-stack.ts";
import { distinctDiagnostics } from "../validate/validation.ts";
import { DEFAULT_PARALLEL } from "../command-line/workspace-commands.ts";

export interface WorkspaceArguments {
  readonly format?: string;
  readonly name: string | undefined;
  readonly parallel: string | undefined;
  readonly parallelism?: string;
  readonly verbose?: boolean;
  readonly env?: string;
  readonly "changed-since"?: string;
  readonly "lock-timeout"?: string;
}

export interface Chosen {
  readonly workspace: Workspace;
  readonly parallel: number;
  readonly parallelism: number | undefined;
  readonly verbose: boolean | undefined;
  readonly lockTimeout: number | undefined;
  /** Given where a run may have no stack. */
  readonly environment?: string;
}

function unknownName(name: string, here: Workspace | undefined): UserError {
  if (here?.stacks.some(({ label }) => label === name))
    return new UserError(`"${name}" is a stack of workspace "${here.name}"`, `choose it with --stack ${name}`);
  return new UserError(`there is no workspace or directory called "${name}"`, here && `this one is "${here.name}"`);
}

/** If the workspace block has errors, it prints them and gives nothing. */
export function chooseWorkspace(args: WorkspaceArguments, context: CommandContext): Chosen | undefined {
  const parallel = readCount("parallel", args.parallel) ?? DEFAULT_PARALLEL;
  const parallelism = readCount("parallelism", args.parallelism);
  const lockTimeout = readLockTimeout(args["lock-timeout"]);
  const { name, verbose } = args;
  let loaded = findWorkspace({ directory: context.cwd });
  if (name !== undefined && name !== loaded.workspace?.name) {
    const directory = path.resolve(context.cwd, name);
    // A stack's directory must not stand for the whole workspace: `destroy app` would take every stack.
    if (disk.status(directory)?.kind === "directory") {
      const there = findWorkspace({ directory }, { upward: false });
      if (there.workspace || there.diagnostics.length > 0) loaded = there;
      else throw new UserError(`${name} holds no workspace`, "to work on one stack, choose it with --stack");
    } else if (loaded.diagnostics.length === 0) throw unknownName(name, loaded.workspace);
  }
  const { workspace } = loaded;
  const environment = workspace && args["changed-since"] && environmentOf(workspace, args.env, context);
  if (workspace) return { workspace, parallel, parallelism, verbose, lockTimeout, environment };
  if (!printFindings(loaded, args, context)) return undefined;
  throw new UserError(
    "there is no workspace in this directory or above it",
    "write a workspace block in workspace.xcl, or start one with `ubx init --template workspace`",
  );
}

export interface Selection extends Pick<WorkspaceArguments, "changed-since"> {
  /** The labels that a saved plan covers. */
  readonly only?: ReadonlySet<string>;
}

/** Every stack, or those that the arguments choose. */
export function compileStacks(
  workspace: Workspace,
  args: StackArguments & Selection,
  context: CommandContext,
  needs: Pick<CompileOptions, "requireInputs" | "offline"> = {},
): WorkspaceCompilation {
  const options = { ...compileOptions({ ...args, path: workspace.directory }, context), ...needs };
  if (args["changed-since"]) return compileChanged(workspace, options, args["changed-since"], context);
  if (args.stack === undefined) {
    const whole = compileWorkspace(workspace, options);
    return args.only ? { ...whole, stacks: chosenStacks(whole.stacks, args.only) } : whole;
  }
  const only: Compilation = compile(options);
  return { ...only, stacks: new Map([[args.stack, only]]) };
}

/** By label, in dependency order. It prints the diagnostics of all, and gives nothing if any is an error. */
export function compileAll(
  workspace: Workspace,
  args: StackArguments,
  context: CommandContext,
  needs: Pick<CompileOptions, "requireInputs"> = {},
): Map<string, CompiledStack> | undefined {
  const whole = compileStacks(workspace, args, context, needs);
  if (
    !printLocated(
      distinctDiagnostics(
        [whole, ...whole.stacks.values()].map((one) => toPrint(one, needs)),
        context.cwd,
      ),
      args,
      context,
    )
  )
    return undefined;
  const stacks = new Map<string, CompiledStack>();
  for (const [label, { checked, ...stack }] of whole.stacks) {
    if (!checked) return undefined;
    stacks.set(label, { ...stack, checked });
  }
  return stacks;
}
