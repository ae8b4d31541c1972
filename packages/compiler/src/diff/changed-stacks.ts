// `--changed-since`: which stacks of a workspace an edit reaches.
import { hasErrors } from "@ubx/diagnostics";
import type { CompileOptions, Workspace } from "../api.ts";
import { compileWith, stackGraph, type FullCompilation } from "../compile.ts";
import { CompileCache } from "../reading/cache.ts";
import { disk, relativePath, type FileSystem } from "../reading/file-system.ts";
import type { Revision } from "../revision/revision.ts";
import { EarlierStacks } from "./earlier-stacks.ts";
import { fingerprintOf, readReferences, type Fingerprint } from "./fingerprint.ts";
import { ReadComparer } from "./read-comparer.ts";

export interface ChangedStack {
  /** It goes on from the stack's label: "is new". */
  readonly reason: string;
  /** The other changed stacks that come before it, also by way of stacks that have not changed. */
  readonly after: readonly string[];
}

export interface ChangedStacks {
  /** By label, in the order in which they are written. */
  readonly changed: ReadonlyMap<string, ChangedStack>;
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

/** Of a build's product, which git ignores, nobody can say that it is what was deployed. */
function untrackedAmong(files: readonly string[], revision: Revision, { directory }: Workspace): string | undefined {
  const file = files.find((one) => disk.status(one) && !revision.isTracked(disk.realPath(one)));
  return file && `refers to ${relativePath(directory, file)}, which git does not track`;
}

/** The stacks whose outputs a stack reads. One that has errors may have lost such a reference to them. */
function producersOf({ checked, dependencies, diagnostics }: FullCompilation): readonly string[] {
  if (!checked || hasErrors(diagnostics)) return dependencies;
  return dependencies.filter((label) => checked.program.cross_stacks.some(({ project }) => project === label));
}

/** `then` is the revision's file system, as a compile is to see it. */
export function changedStacks(
  workspace: Workspace,
  shared: Omit<CompileOptions, "directory" | "stack">,
  revision: Revision,
  then: FileSystem,
): ChangedStacks {
  const options = { ...shared, directory: workspace.directory, cache: shared.cache ?? new CompileCache() };
  const earlier = new EarlierStacks({ ...options, fileSystem: then });
  const comparer = new ReadComparer(options.fileSystem ?? disk, then);
  const graph = stackGraph(options);
  const labels = new Set(workspace.stacks.map(({ label }) => label));
  const reasons = new Map<string, string>();
  const needs = new Map<string, { readonly reads: readonly string[]; readonly waits: readonly string[] }>();

  for (const { label, directory } of workspace.stacks) {
    const watched = comparer.watch();
    const now = compileWith(
      { ...options, fileSystem: watched.fileSystem, directory, stack: label, sharesCommandLine: true },
      graph,
    );
    needs.set(label, { reads: producersOf(now), waits: now.dependencies });
    const referenced = readReferences(now);
    // The graph reads a remote's source, so the watched file system does not see that.
    const hasRemote = now.checked?.program.cross_stacks.some(({ name }) => !labels.has(name));
    const mayDiffer = hasRemote === true || watched.differs();
    const reason =
      (mayDiffer ? differenceBetween(earlier.of(now.settings), now) : undefined) ??
      untrackedAmong(referenced, revision, workspace);
    if (reason) reasons.set(label, reason);
  }
  // A map's iterator also visits what is added meanwhile, so this reaches the readers of readers.
  for (const label of reasons.keys())
    for (const [other, { reads }] of needs)
      if (!reasons.has(other) && reads.includes(label)) reasons.set(other, `reads ${label}`);

  const after = (label: string): string[] => {
    const reached = new Set(needs.get(label)?.waits);
    for (const other of reached) if (!reasons.has(other)) needs.get(other)?.waits.forEach((next) => reached.add(next));
    return [...reached].filter((other) => reasons.has(other));
  };
  const changed = [...labels].flatMap((label) => {
    const reason = reasons.get(label);
    return reason ? [[label, { reason, after: after(label) }] as const] : [];
  });
  const before = earlier.workspaceIn(workspace.directory)?.stacks ?? [];
  return { changed: new Map(changed), gone: before.map(({ label }) => label).filter((label) => !labels.has(label)) };
}
