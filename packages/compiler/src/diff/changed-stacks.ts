// `--changed-since`: which stacks of a workspace an edit reaches.

import type { Compilation, CompileOptions, Workspace, WorkspaceCompilation } from "../api.ts";
import { contentsOf } from "../changes/contents.ts";
import { compileWith, stackGraph, type FullCompilation } from "../compile.ts";

import { Reader } from "../reading/reader.ts";
import type { Revision } from "../revision/revision.ts";
import { sidesOf } from "../revision/sides.ts";
import { checkInputsAreDeclared, inDependencyOrder } from "../workspace/compile-workspace.ts";
import { EarlierStacks, isFatal } from "./earlier-stacks.ts";
import { fingerprintOf, type Fingerprint } from "./fingerprint.ts";
import { ReadComparer } from "./read-comparer.ts";
import { pathsOf, untrackedOf } from "./references.ts";

/** It has only the stacks that have changed. */
export interface ChangedStacks extends WorkspaceCompilation {
  /** By label. Each goes on from it: "is new". */
  readonly reasons: ReadonlyMap<string, string>;
  /** The labels that the workspace had at the revision, and has no longer. */
  readonly gone: readonly string[];
}

const REASONS: Fingerprint = {
  settings: "has other settings",
  inputs: "has other inputs",
  program: "has another program",
  files: "refers to files that differ",
  policies: "has other policies",
  errors: "has other errors",
};

function differenceBetween(old: FullCompilation | undefined, now: FullCompilation): string | undefined {
  if (!old) return "is new";
  if (!now.checked || !old.checked) return now.checked ? "did not compile" : "does not compile";
  const [before, after] = [fingerprintOf(old), fingerprintOf(now)];
  const parts = Object.keys(REASONS) as (keyof Fingerprint)[];
  const part = parts.find((name) => before[name] !== after[name]);
  return part && REASONS[part];
}

/** Nobody can say of such a file that it is what was deployed. */
function untrackedReference(now: Compilation, revision: Revision): string | undefined {
  const [file] = untrackedOf(now, revision);
  return file && `refers to ${file}, which git does not track`;
}

/** Such an error is about the command line, as a misspelt environment is. To leave the stack out would hide it. */
function commandLineFault({ diagnostics }: Compilation): string | undefined {
  return diagnostics.some(({ severity, span }) => severity === "error" && !span) ? "does not compile" : undefined;
}

/** The stacks whose outputs a stack reads. One that has errors may have lost such a reference to them. */
function producersOf({ checked, dependencies, diagnostics }: Compilation): readonly string[] {
  if (!checked || diagnostics.some((found) => isFatal(found) && found.code !== "missing-input")) return dependencies;
  return dependencies.filter((label) => checked.program.cross_stacks.some(({ project }) => project === label));
}

/** Adds the readers of the stacks in `reasons`, and their readers. */
function addReaders(reasons: Map<string, string>, all: ReadonlyMap<string, Compilation>): void {
  const producers = [...all].map(([label, stack]) => [label, producersOf(stack)] as const);
  for (const label of reasons.keys())
    for (const [other, read] of producers)
      if (!reasons.has(other) && read.includes(label)) reasons.set(other, `reads ${label}`);
}

/** A stack still waits for a chosen one that it reaches only through stacks that are left out. */
export function chosenStacks(
  all: ReadonlyMap<string, Compilation>,
  chosen: ReadonlySet<string>,
): Map<string, Compilation> {
  const stacks = [...all].filter(([label]) => chosen.has(label));
  return new Map(
    stacks.map(([label, stack]) => {
      const reached = new Set(stack.dependencies);
      for (const other of reached)
        if (!chosen.has(other)) all.get(other)?.dependencies.forEach((next) => reached.add(next));
      return [
        label,
        { ...stack, dependencies: [...reached].filter((one) => chosen.has(one) || stack.dependencies.includes(one)) },
      ];
    }),
  );
}

/** `compileWorkspace`, for the stacks that differ from a revision and those that read them. */
export function changedStacks(
  workspace: Workspace,
  shared: Omit<CompileOptions, "directory" | "stack">,
  revision: Revision,
): ChangedStacks {
  const reader = new Reader({ ...shared, directory: workspace.directory });
  const options = { ...shared, directory: workspace.directory, cache: reader.cache };
  const { then } = sidesOf(revision, options, true);
  const earlier = new EarlierStacks({ ...options, fileSystem: then });
  const comparer = new ReadComparer(reader.fileSystem, then);
  const graph = stackGraph(options);
  const labels = new Set(workspace.stacks.map(({ label }) => label));
  const [all, reasons] = [new Map<string, Compilation>(), new Map<string, string>()];

  for (const { label, directory } of workspace.stacks) {
    const { fileSystem, differs } = comparer.watch();
    const now = compileWith({ ...options, fileSystem, directory, stack: label, sharesCommandLine: true }, graph);
    all.set(label, now);
    // A compile does not read what lies in an archive or a chart.
    pathsOf(now).forEach(contentsOf(now.stack.reader));
    // The graph reads a remote's source, so the watched file system does not see that.
    const hasRemote = now.checked?.program.cross_stacks.some(({ name }) => !labels.has(name));
    const reason =
      commandLineFault(now) ??
      (hasRemote === true || differs() ? differenceBetween(earlier.of(now.settings), now) : undefined) ??
      untrackedReference(now, revision);
    if (reason) reasons.set(label, reason);
  }
  addReaders(reasons, all);
  checkInputsAreDeclared(reader, options, [...all.values()]);
  const before = earlier.workspaceIn(workspace.directory)?.stacks.map(({ label }) => label) ?? [];
  const gone = before.filter((label) => !labels.has(label));
  return { ...reader.findings(), stacks: chosenStacks(inDependencyOrder(all), new Set(reasons.keys())), reasons, gone };
}
