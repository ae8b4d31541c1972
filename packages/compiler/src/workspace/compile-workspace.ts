import { diagnostic, hasErrors } from "@ubx/diagnostics";
import type {
  Compilation,
  CompileOptions,
  LoadedWorkspace,
  ReadOptions,
  Workspace,
  WorkspaceCompilation,
} from "../api.ts";
import { compileWith, stackGraph } from "../compile.ts";
import { suggestion } from "../data/fields.ts";
import { commandLineInputs } from "../inputs/given-inputs.ts";
import { Reader } from "../reading/reader.ts";
import { workspaceIn, workspacesAbove } from "./find-workspace.ts";
import { rootIsStack } from "./placement.ts";

/** The workspace in a directory, or unless `upward` is false, the nearest above it. */
export function findWorkspace(options: ReadOptions, { upward = true } = {}): LoadedWorkspace {
  const reader = new Reader(options);
  const found = upward ? workspacesAbove(reader).next().value : workspaceIn(reader, reader.directory);
  if (!found || hasErrors(reader.diagnostics)) return { ...reader.findings(), workspace: undefined };
  const { name, directory, members } = found;
  for (const member of members) {
    if (reader.kind(member.directory) === "directory") continue;
    reader.report(diagnostic("invalid-source", member.span, `the directory of stack "${member.label}" does not exist`));
  }
  const stacks = members.map((member) => ({ label: member.label, directory: member.directory }));
  const rootIsUnlisted =
    stacks.every((stack) => stack.directory !== directory) && rootIsStack(new Reader({ ...options, directory }));
  const workspace = hasErrors(reader.diagnostics) ? undefined : { name, directory, stacks, rootIsUnlisted };
  return { ...reader.findings(), workspace };
}

/** In the written order, except that a stack comes after those it depends on. A cycle is cut where it closes. */
export function inDependencyOrder(stacks: ReadonlyMap<string, Compilation>): Map<string, Compilation> {
  const ordered = new Map<string, Compilation>();
  const seen = new Set<string>();
  const visit = (label: string): void => {
    const stack = stacks.get(label);
    if (!stack || seen.has(label)) return;
    seen.add(label);
    stack.dependencies.forEach(visit);
    ordered.set(label, stack);
  };
  [...stacks.keys()].forEach(visit);
  return ordered;
}

/** A value on the command line is for whichever stacks declare its input. It is a mistake only if none does. */
export function checkInputsAreDeclared(reader: Reader, options: CompileOptions, stacks: readonly Compilation[]): void {
  if (stacks.some(({ diagnostics }) => hasErrors(diagnostics))) return;
  const declared = new Set(stacks.flatMap(({ checked }) => checked?.program.inputs.map(({ name }) => name) ?? []));
  for (const { name, span } of commandLineInputs(reader, options, true)) {
    if (name === "env" || declared.has(name)) continue;
    const message = `no stack of the workspace declares an input "${name}"`;
    reader.report(diagnostic("unknown-input", span, message, { help: suggestion(name, declared) }));
  }
}

/** Compiles every stack of a workspace. A cycle is reported for one of its stacks. */
export function compileWorkspace(
  workspace: Workspace,
  shared: Omit<CompileOptions, "directory" | "stack">,
): WorkspaceCompilation {
  const reader = new Reader({ ...shared, directory: workspace.directory });
  const options = { ...shared, directory: workspace.directory, cache: reader.cache };
  const graph = stackGraph(options);
  const stacks = new Map(
    workspace.stacks.map(({ label, directory }) => [
      label,
      compileWith({ ...options, directory, stack: label, sharesCommandLine: true }, graph),
    ]),
  );
  checkInputsAreDeclared(reader, options, [...stacks.values()]);
  return { ...reader.findings(), stacks: inDependencyOrder(stacks) };
}
