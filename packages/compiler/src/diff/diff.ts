// `ubx diff`: compiles a stack or a workspace at a revision and in the working tree, and compares the two.
import type { Diagnostic } from "@ubx/diagnostics";
import type { PartialValue } from "@ubx/ir";
import type { Compilation, CompileOptions, Findings, Workspace } from "../api.ts";

import { contentsOf } from "../changes/contents.ts";
import { concealed } from "../changes/symbols.ts";
import type { Walked } from "../changes/walk.ts";
import { compile } from "../compile.ts";
import type { FileSystem } from "../reading/file-system.ts";
import { Reader } from "../reading/reader.ts";
import type { Revision } from "../revision/revision.ts";
import { compileWorkspace } from "../workspace/compile-workspace.ts";
import { aboutUntracked } from "./caveats.ts";
import { diffStack, type Side } from "./diff-stack.ts";
import { EarlierStacks, hasSource, isFatal } from "./earlier-stacks.ts";
import { untrackedOf } from "./references.ts";
import type { StackDiff } from "./stack-diff.ts";

export interface Diff {
  /** Each after those that it reads, and then those that are gone. */
  readonly stacks: readonly StackDiff[];
  /** Those of the workspace itself. */
  readonly findings: Findings | undefined;
}

type Outputs = ReadonlyMap<string, ReadonlyMap<string, PartialValue>>;

/** A rule that only a plan can decide keeps no plan from being made. */
const isError = ({ severity, data }: Diagnostic): boolean =>
  severity === "error" && data?.kind !== "undecided-rule" && data?.kind !== "decided-at-plan";

/** `nonsensitive` of secret inputs that are at hand may decide what exists. */
function revealed(compilation: Compilation): Compilation {
  return compilation.questions().canReveal ? revealed(compilation.answered({})) : compilation;
}

function outputsOf(compilation: Compilation | undefined, walked: Walked | undefined): Map<string, PartialValue> {
  const outputs = new Map(walked?.evaluation.outputs);
  for (const { name, sensitive } of compilation?.checked?.program.outputs ?? [])
    if (sensitive && outputs.has(name)) outputs.set(name, concealed(outputs.get(name) ?? null));
  return outputs;
}

/** `outputs` are those of the same version of the stacks that were compared before, by label. */
function sideOf(compilation: Compilation, fileSystem: FileSystem | undefined, outputs: Outputs): Side | undefined {
  const { checked, settings, dependencies } = compilation;
  if (!checked) return undefined;
  const stackOutput = (stack: string, name: string): PartialValue | undefined => {
    const other = checked.program.cross_stacks.find((one) => one.name === stack);
    const isSibling = other && dependencies.includes(other.project);
    const isHere = isSibling && checked.evaluation.valueOf(other.environment) === settings.environment;
    return isHere ? outputs.get(other.project)?.get(name) : undefined;
  };
  const contents = contentsOf(new Reader({ directory: settings.directory, fileSystem }));
  return { compilation, version: { checked, schemas: checked.inspection.schemas, contents, stackOutput } };
}

/** `options` read the working tree. With `workspace`, it compares all its stacks. */
export function diff(
  options: CompileOptions,
  revision: Pick<Revision, "fileSystem" | "isTracked">,
  workspace: Workspace | undefined,
): Diff {
  const then = revision.fileSystem;
  const earlier = new EarlierStacks({ ...options, fileSystem: then });
  const outputs = { earlier: new Map(), later: new Map() } satisfies Record<string, Outputs>;

  function compare(old: Compilation | undefined, now: Compilation | undefined): StackDiff[] {
    const [before, after] = [old && revealed(old), now && revealed(now)];
    const settings = (after ?? before)?.settings;
    if (!settings) return [];
    const about = { name: settings.project, environment: settings.environment, findings: after };
    if (after?.diagnostics.some(isError)) return [about];
    const errors = before?.diagnostics.filter((found) => (before.checked ? isFatal(found) : isError(found))) ?? [];
    if (before && errors.length > 0) return [{ ...about, earlierErrors: { ...before, diagnostics: errors } }];
    const [result, changes] = diffStack(
      before && sideOf(before, then, outputs.earlier),
      after && sideOf(after, options.fileSystem, outputs.later),
    );
    outputs.earlier.set(about.name, outputsOf(before, changes.earlier));
    outputs.later.set(about.name, outputsOf(after, changes.later));
    const untracked = before && after ? aboutUntracked(untrackedOf(after, revision)) : [];
    return [{ ...about, result: result && { ...result, caveats: [...result.caveats, ...untracked] } }];
  }
  const withEarlier = (now: Compilation): StackDiff[] =>
    compare(now.diagnostics.some(isError) ? undefined : earlier.of(now.settings), now);

  if (!workspace) {
    const isGone = options.stack === undefined && !hasSource(options) && hasSource({ ...options, fileSystem: then });
    return {
      stacks: isGone
        ? compare(earlier.compile({ directory: options.directory, environment: options.environment }), undefined)
        : withEarlier(compile(options)),
      findings: undefined,
    };
  }
  const whole = compileWorkspace(workspace, options);
  const root = workspace.rootIsUnlisted ? [compile(options)] : [];
  const stacks = [...whole.stacks.values(), ...root].flatMap(withEarlier);
  const environment = options.environment ?? stacks[0]?.environment;
  const gone = (earlier.workspaceIn(workspace.directory)?.stacks ?? [])
    .filter(({ label }) => !whole.stacks.has(label))
    .flatMap(({ label, directory }) => compare(earlier.compile({ directory, stack: label, environment }), undefined));
  return { stacks: [...stacks, ...gone], findings: whole };
}
