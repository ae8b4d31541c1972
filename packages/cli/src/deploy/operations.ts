// Planning, applying and destroying one stack. Nothing here prints, asks, or touches the process's own state.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { nearest } from "@ubx/diagnostics";
import type { Program } from "@ubx/ir";
import type { Applied, Change, DeployOptions, DestroyRequest, Plan, PlanRequest } from "@ubx/plugin-sdk/engine";
import * as z from "zod";
import type { CompiledStack } from "../stack/compile-stack.ts";
import { calling, type StackRun } from "./stack-run.ts";

export type PlanOptions = Pick<
  PlanRequest,
  "targets" | "replace" | "refresh" | "undeployedStacks" | "changingOutputs" | "sealSalt" | "savedSeal"
>;

/** A plan, with all that is needed to carry out that very plan. */
export interface Planned {
  readonly plan: Plan;
  readonly artifactUri: string;
  readonly options: DeployOptions;
}

const byAddress = new Intl.Collator("en", { numeric: true });

export function inAddressOrder<Item extends Pick<Change, "address">>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => byAddress.compare(a.address, b.address));
}

/** A plan that is only told in words may change anything. */
export function hasChanges({ changes, outputChanges = [], summary }: Plan): boolean {
  return changes.length > 0 || outputChanges.length > 0 || Boolean(summary);
}

export async function compileForEngine(run: StackRun, program: Program): Promise<string> {
  return (await calling(run, (call) => run.engine.compile({ meta: run.meta, program }, call))).artifactUri;
}

export async function planStack(
  run: StackRun,
  { checked }: CompiledStack,
  { undeployedStacks, changingOutputs, sealSalt, savedSeal, ...chosen }: PlanOptions,
): Promise<Planned> {
  const { program, secretInputs } = checked;
  const artifactUri = await compileForEngine(run, program);
  const options = { ...chosen, meta: run.meta, secretInputs: Object.fromEntries(secretInputs) };
  const request = { ...options, program, undeployedStacks, changingOutputs, sealSalt, savedSeal };
  const plan = await calling(run, (call) => run.engine.plan(request, call));
  return { plan: { ...plan, changes: inAddressOrder(plan.changes) }, artifactUri, options };
}

/** Tells someone who is about to start an environment, in case they only mistyped its name. */
export function noteNewEnvironment({ meta, display }: StackRun, { newEnvironment }: Plan): void {
  if (!newEnvironment) return;
  const { existing } = newEnvironment;
  const near =
    nearest(meta.env, existing) ?? existing.find((name) => name.startsWith(meta.env) || meta.env.startsWith(name));
  const others =
    near !== undefined
      ? `. Did you mean --env ${near}?`
      : existing.length > 0
        ? `; there is state for ${existing.join(", ")}`
        : "";
  display.report({
    kind: "diagnostic",
    severity: "info",
    message: `this starts a new environment, "${meta.env}"${others}`,
  });
}

const applied = z.object({ version: z.literal(1), engine: z.string(), artifact_uri: z.string() });

/** In a workspace, one directory may be the source of several stacks. */
function appliedFile({ settings: { directory, root, project, environment } }: StackRun): string {
  const file = `${encodeURIComponent(environment)}.json`;
  return path.join(directory, ".ubx", "applied", directory === root ? "" : project, file);
}

function lastApplied(run: StackRun): string | undefined {
  if (!existsSync(appliedFile(run))) return undefined;
  try {
    const record = applied.parse(JSON.parse(readFileSync(appliedFile(run), "utf8")));
    return record.engine === run.settings.engine ? record.artifact_uri : undefined;
  } catch {
    // A destroy does without it, as it must on a second machine.
    return undefined;
  }
}

export function applyStack(run: StackRun, { plan, artifactUri, options }: Planned): Promise<Applied> {
  // It is recorded first, because a run that fails half-way has applied it too.
  const record: z.infer<typeof applied> = { version: 1, engine: run.settings.engine, artifact_uri: artifactUri };
  mkdirSync(path.dirname(appliedFile(run)), { recursive: true });
  writeFileSync(appliedFile(run), `${JSON.stringify(record)}\n`);
  run.display.expect(plan.changes.length);
  return calling(run, (call) =>
    run.engine.apply({ ...options, artifactUri, stateFingerprint: plan.stateFingerprint }, call),
  );
}

export interface PlannedDestroy {
  /** Absent if the engine cannot say beforehand. */
  readonly plan: Plan | undefined;
  readonly request: DestroyRequest;
}

/** `program` is the stack's source, if it compiles. */
export async function planDestroy(
  run: StackRun,
  program: Program | undefined,
  targets: readonly string[],
): Promise<PlannedDestroy> {
  const message = "the source does not compile, so this goes by state alone";
  if (!program) run.display.report({ kind: "diagnostic", severity: "info", message });
  const artifactUri = lastApplied(run) ?? (program ? await compileForEngine(run, program) : "");
  const request = { meta: run.meta, artifactUri, targets, program };
  const { state } = run.engine;
  const plan = state && (await calling(run, (call) => state.planDestroy(request, call)));
  return {
    plan: plan && { ...plan, changes: inAddressOrder(plan.changes) },
    request: { ...request, stateFingerprint: plan?.stateFingerprint },
  };
}

export function destroyStack(run: StackRun, { plan, request }: PlannedDestroy): Promise<void> {
  run.display.expect(plan?.changes.length);
  return calling(run, (call) => run.engine.destroy(request, call));
}
