// What this directory knows of its last apply: the artifact, which a later destroy hands to the engine, and where the state is.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import type { CheckResult } from "@ubx/checker";
import type { StackSettings } from "@ubx/compiler";
import { expressionsOfScope, nodesOf } from "@ubx/ir/internal";
import { EngineError, type StackMeta } from "@ubx/plugin-sdk/engine";
import { commandFor } from "@ubx/plugin-sdk/rules";
import { filesIn, rememberedProject, requireWritable, stateFolder, writeWhole } from "@ubx/plugin-sdk/storage";
import * as z from "zod";
import { stackMeta } from "./meta.ts";

const place = z.object({
  engine: z.string(),
  backend: z.string(),
  project: z.string(),
  organization: z.string().optional(),
});
type Place = z.infer<typeof place>;

const applied = z.object({
  version: z.literal(1),
  engine: z.string(),
  artifact_uri: z.string(),
  /** It is there only while that state holds resources. */
  state: place.optional(),
  /** The outputs of other stacks that the artifact reads. */
  reads: z.array(z.object({ project: z.string(), env: z.string(), output: z.string() })).optional(),
});
type Applied = z.infer<typeof applied>;

/** In a workspace, one directory may be the source of several stacks. */
function fileOf({ directory, root, project, environment }: StackSettings): string {
  const file = `${encodeURIComponent(environment)}.json`;
  return path.join(directory, ".ubx", "applied", directory === root ? "" : project, file);
}

function read(settings: StackSettings): Applied | undefined {
  try {
    return applied.parse(JSON.parse(readFileSync(fileOf(settings), "utf8")));
  } catch {
    // Every command does without it, as it must on a second machine.
    return undefined;
  }
}

function write(settings: StackSettings, record: Applied): void {
  requireWritable(path.dirname(fileOf(settings)), "its record of the last apply");
  writeWhole(fileOf(settings), `${JSON.stringify(record)}\n`, { mode: 0o644, overwrite: true });
}

export function lastApplied(settings: StackSettings): string | undefined {
  const record = read(settings);
  return (record?.engine === settings.engine && record.artifact_uri) || undefined;
}

function readsOf({ program, evaluation }: CheckResult): Applied["reads"] {
  if (program.cross_stacks.length === 0) return undefined;
  const all = [...nodesOf(expressionsOfScope(program))].filter((expr) => expr.kind === "stack_output");
  return program.cross_stacks.flatMap(({ name, project, environment }) => {
    const env = evaluation.valueOf(environment);
    const outputs = new Set(all.flatMap((expr) => (expr.stack === name ? expr.name : [])));
    return typeof env === "string" ? [...outputs].map((output) => ({ project, env, output })) : [];
  });
}

export function recordApplied(settings: StackSettings, artifactUri: string, checked: CheckResult): void {
  const { engine } = settings;
  write(settings, { ...read(settings), version: 1, engine, artifact_uri: artifactUri, reads: readsOf(checked) });
}

/** The outputs of `producer` that a stack read when this directory last applied it. */
export function lastRead(reader: StackSettings, producer: StackSettings): string[] {
  return (read(reader)?.reads ?? []).flatMap(({ project, env, output }) =>
    project === producer.project && env === producer.environment ? output : [],
  );
}

/** The environments of a stack that this directory has applied at some time. */
export function environmentsApplied(settings: StackSettings): string[] {
  return filesIn(path.dirname(fileOf(settings))).flatMap((name) => /^(\w[\w.-]*)\.json$/.exec(name)?.[1] ?? []);
}

function placeOf(settings: StackSettings): Place {
  const { engine, backend, organization } = settings;
  const project = rememberedProject(stackMeta(settings, settings.directory)) ?? settings.project;
  return { engine, backend, project, organization };
}

/** As the user writes it. In a workspace, a relative folder is written from the workspace's directory. */
export function writtenBackend(backend: string, { directory, root }: StackSettings): string {
  const [, relative] = /^file:\/\/([^/~].*)$/.exec(backend) ?? [];
  if (relative === undefined || directory === root) return backend;
  return `file://${path.relative(root, path.resolve(directory, relative)).replaceAll(path.sep, "/")}`;
}

const differences = (old: Place, now: Place): (keyof Place)[] =>
  place.keyof().options.filter((key) => old[key] !== now[key]);

/** Records whether the state that the settings lead to holds resources. An empty one does not undo the record of another. */
export function recordState(settings: StackSettings, holdsResources: boolean): void {
  const record = read(settings) ?? { version: 1, engine: settings.engine, artifact_uri: "" };
  const isKnown = record.state !== undefined && differences(record.state, placeOf(settings)).length === 0;
  if (holdsResources !== isKnown) write(settings, { ...record, state: holdsResources ? placeOf(settings) : undefined });
}

/** `back` says how to get the old settings again. */
export function howToMove(back: string, { project }: StackSettings, meta: StackMeta): string {
  const file = `${project}.state.json`;
  return `to move the state, ${back} and run ${commandFor(meta, "state export").replace(/`$/, ` > ${file}\``)}. Then change it again, and run ${commandFor(meta, `state import ${file}`)}`;
}

/** For an environment that has no state, although this directory has deployed it. */
export function missingState(
  settings: StackSettings,
  meta: StackMeta,
): { readonly problem: EngineError; readonly mayBeDestroyed: boolean } | undefined {
  const recorded = read(settings)?.state;
  if (!recorded) return undefined;
  const changed = differences(recorded, placeOf(settings));
  const old = { ...recorded, backend: writtenBackend(recorded.backend, settings) };
  const owner = old.organization === undefined ? "" : ` of ${old.organization}`;
  const was = `this directory has deployed environment "${meta.env}" with its state in ${old.backend}, as project "${old.project}"${owner}`;
  const dismiss = `If all of it has been destroyed since, delete ${fileOf(settings)}`;
  if (changed.length === 0) {
    const folder = stateFolder(meta);
    const problem = new EngineError(
      `${was}, and that state is now missing or empty`,
      `restore it, or import a copy with ${commandFor(meta, "state import FILE")}. ${dismiss}`,
    );
    return { problem, mayBeDestroyed: folder === undefined || existsSync(folder) };
  }
  const back = `set ${changed.map((key) => `${key} back to ${old[key] ?? "none"}`).join(" and ")}`;
  const help = changed.every((key) => key === "backend" || key === "organization")
    ? howToMove(back, settings, meta)
    : `${back}. To change it for good, destroy the environment first`;
  const message = `${was}. The ${changed.join(" and the ")} changed, and there is no state at the new place`;
  return { problem: new EngineError(message, `${help}. ${dismiss}`), mayBeDestroyed: false };
}
