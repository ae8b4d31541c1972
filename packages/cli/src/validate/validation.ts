import {
  checkTests,
  compile,
  CompileCache,
  compileWorkspace,
  listEnvironments,
  type Compilation,
  type CompileOptions,
  type Findings,
  type Workspace,
  type WorkspaceCompilation,
} from "@ubx/compiler";
import { locate, type Located } from "../diagnostics/located.ts";
import type { FileTarget } from "../stack/file-target.ts";
import { workspaceAtRoot } from "../stack/workspace-root.ts";
import { withEngineCheck } from "./engine-checks.ts";

export interface Validation {
  /** One for each stack and environment. */
  readonly compilations: readonly Compilation[];
  readonly diagnostics: readonly Located[];
  /** Whether some of a workspace's stacks may have been left out. */
  readonly isPartial?: boolean;
  /** Present if Terraform's own files were checked. `unchecked` is a line that says what could not be. */
  readonly terraform?: { readonly unchecked: string | undefined };
}

/** Compiles those of a workspace's stacks that are to be checked. */
export type StackChooser = (workspace: Workspace, options: CompileOptions) => WorkspaceCompilation;

/** What was found for one environment. */
interface Pass {
  readonly environment: string | undefined;
  readonly compilations: readonly Compilation[];
  readonly others: readonly Findings[];
}

function environmentsOf(options: CompileOptions, workspace: Workspace | undefined): string[] {
  const stacks = workspace?.stacks.map(({ label }) => ({ ...options, stack: label })) ?? [];
  if (!workspace || workspace.rootIsUnlisted) return [...new Set([options, ...stacks].flatMap(listEnvironments))];
  return [...new Set(stacks.flatMap(listEnvironments))];
}

function runPass(
  options: CompileOptions,
  workspace: Workspace | undefined,
  choose: StackChooser = compileWorkspace,
): Pass {
  const { environment } = options;
  if (!workspace) return { environment, compilations: [compile(options)], others: [] };
  const whole = choose(workspace, options);
  const root = workspace.rootIsUnlisted ? [compile(options)] : [];
  return { environment, compilations: [...whole.stacks.values(), ...root], others: [whole] };
}

export function byPlace({ place: a }: Located, { place: b }: Located): number {
  const [fileA, fileB] = [a?.file ?? "", b?.file ?? ""];
  if (fileA !== fileB) return fileA < fileB ? -1 : 1;
  return (a?.line ?? 0) - (b?.line ?? 0) || (a?.column ?? 0) - (b?.column ?? 0);
}

/** A mistake that several stacks or environments share is told once. */
function joined(passes: readonly Pass[], cwd: string): Located[] {
  const distinct = new Map<string, { found: Located; passes: Set<Pass> }>();
  for (const pass of passes) {
    for (const found of [...pass.others, ...pass.compilations].flatMap((findings) => locate(findings, cwd))) {
      const key = JSON.stringify([found.place, found.severity, found.code, found.message]);
      const entry = distinct.get(key) ?? { found, passes: new Set() };
      distinct.set(key, entry);
      entry.passes.add(pass);
    }
  }
  const all = [...distinct.values()].map(({ found, passes: its }) =>
    its.size === passes.length ? found : { ...found, environments: [...its].flatMap((pass) => pass.environment ?? []) },
  );
  return all.sort(byPlace);
}

/** The diagnostics of several stacks in one environment, each once. */
export function distinctDiagnostics(findings: readonly Findings[], cwd: string): Located[] {
  return joined([{ environment: undefined, compilations: [], others: findings }], cwd);
}

/** Checks a stack, or at a workspace's root all its stacks. */
export function validate(target: FileTarget, allEnvironments: boolean, cwd: string, choose?: StackChooser): Validation {
  const options = { ...target.options, cache: target.options.cache ?? new CompileCache() };
  const root = workspaceAtRoot(options);
  if (root && !root.workspace) return { compilations: [], diagnostics: locate(root, cwd) };

  const environments = allEnvironments ? environmentsOf(options, root?.workspace) : [options.environment];
  const tests = target.tests === undefined ? [] : [checkTests({ ...options, only: target.tests })];
  const passes = environments
    .map((environment) => runPass({ ...options, environment }, root?.workspace, choose))
    .map((pass) => ({
      ...pass,
      compilations: pass.compilations.map(withEngineCheck),
      others: [...pass.others, ...tests],
    }));
  const compilations = passes.flatMap((pass) => pass.compilations);
  return { compilations, diagnostics: joined(passes, cwd), isPartial: choose !== undefined };
}
