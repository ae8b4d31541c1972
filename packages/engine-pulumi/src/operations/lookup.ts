// The program awaits what decides its instances. So it is run once, with no resources, and says what it was told.
import { evaluate, type Instance, type Value } from "@ubx/ir";
import {
  EngineError,
  type Fault,
  type LookupAnswers,
  type LookupRequest,
  type StackOutput,
} from "@ubx/plugin-sdk/engine";
import { knownAttributes } from "../changes/attributes.ts";
import { RunRecord } from "../changes/run-record.ts";
import { StepLog } from "../changes/step-log.ts";
import { AWAITED, type Reading, type Thrown } from "../child/protocol.ts";
import { generate } from "../project/artifact.ts";
import { configFileName } from "../project/project-files.ts";
import { withRunner } from "../run/operation.ts";
import type { PulumiRun } from "../run/session.ts";
import { settledState } from "../state/access.ts";
import { resourcesOf } from "../state/deployment.ts";
import { readOtherState } from "../state/other-states.ts";
import { INVOCATION } from "./blame.ts";
import { otherStacksOf, withOtherStacks } from "./other-stacks.ts";
import { rehearsalBackend, unknownsOf } from "./plan.ts";
import { prepare } from "./preparation.ts";

/** What the traced program calls a lookup. */
const keyOf = ({ resource, logicalName }: Instance): string =>
  resource.known_at_plan ? `${resource.type} ${logicalName}` : "";

/** A later mistake of the program, such as a missing index, does not take away what it had been told by then. */
async function listen(
  session: PulumiRun,
  request: LookupRequest,
  earlier: readonly Reading[],
): Promise<{ readonly readings: readonly Reading[]; readonly failure?: EngineError }> {
  const compiled = { ...generate(request), awaited: earlier };
  const setup = { packageJson: compiled.files["package.json"], variables: unknownsOf(request) };
  return withRunner(session, setup, async (runner) => {
    session.call.report({ kind: "phase", name: "looking up" });
    const stored = await settledState(session);
    session.useKeyFor(stored, compiled.files[configFileName(session.meta.env)]);
    const prepared = await withOtherStacks(
      session,
      prepare(session, compiled, { ...request, targets: [] }, undefined),
      request,
    );
    const { operation, book, shapes } = prepared;
    // A copy of state cannot use the key of an https:// backend.
    const backend =
      stored && session.backend.kind === "service" ? undefined : await rehearsalBackend(session, prepared);
    const [log, record] = [new StepLog(book, shapes), new RunRecord()];
    const blame = (thrown: Thrown): Fault => {
      const failed = record.readings.find(({ source, answer }) => source === AWAITED && answer === undefined);
      const lookup = prepared.declarations.evaluation.instances.find((one) => keyOf(one) === failed?.question);
      return lookup
        ? { message: thrown.message.replace(INVOCATION, ""), address: lookup.address }
        : (operation.blame?.(thrown) ?? thrown);
    };
    const run = {
      ...operation,
      blame,
      program: { ...operation.program, onlyAsks: true },
      state: stored,
      book,
      log,
      record,
      backend,
    };
    const failure = await runner.perform({ verb: "preview", ...run, intercept: () => true }).catch((error: unknown) => {
      if (error instanceof EngineError && !session.call.interrupt.aborted) return error;
      throw error;
    });
    return {
      readings: [
        ...earlier,
        ...record.readings.filter(({ source, answer }) => source === AWAITED && answer !== undefined),
      ],
      failure: failure ?? undefined,
    };
  });
}

function answersIn(
  readings: readonly Reading[],
  { program, lookups, stacks }: LookupRequest,
): LookupAnswers | undefined {
  const told = new Map(readings.map(({ question, answer }) => [question, String(answer)]));
  const keys = new Map(evaluate(program).instances.map((instance) => [instance.address, keyOf(instance)]));
  const object = (key: string) => program.schema.objects[key];
  const found = lookups.flatMap(({ address, type }) => {
    const schema = program.schema.types.find(({ kind, name }) => kind === "lookup" && name === type);
    const json = told.get(keys.get(address) ?? "");
    return json && schema
      ? [[address, knownAttributes(JSON.parse(json), { ...schema, object }, "outputs")] as const]
      : [];
  });
  const read = stacks.flatMap(({ name: stack }) => {
    const json = told.get(`@${stack}`);
    if (json === undefined) return [];
    const { values, secrets }: { values: Record<string, Value>; secrets: string[] } = JSON.parse(json);
    const outputs: StackOutput[] = [
      ...Object.entries(values).map(([name, value]) => ({ name, value, secret: false })),
      ...secrets.map((name) => ({ name, secret: true })),
    ];
    return [[stack, outputs] as const];
  });
  const isWhole = found.length === lookups.length && read.length === stacks.length;
  return isWhole ? { lookups: Object.fromEntries(found), stacks: Object.fromEntries(read) } : undefined;
}

/** `earlier` is what the calls before this one have found for the same plan. */
export async function lookup(
  session: PulumiRun,
  request: LookupRequest,
  earlier: readonly Reading[],
): Promise<{ readonly answers: LookupAnswers; readonly readings: readonly Reading[] }> {
  const known = answersIn(earlier, request);
  if (known) return { answers: known, readings: earlier };
  const places = otherStacksOf(request.program, evaluate(request.program));
  const states = await Promise.all(
    request.stacks.map(({ name, project, env }) =>
      readOtherState(session, { project, env, backend: places.get(name)?.backend }),
    ),
  );
  const deployed = request.stacks.filter((_, at) => resourcesOf(states[at]).length > 0);
  if (deployed.length < request.stacks.length)
    return { answers: { stacks: Object.fromEntries(deployed.map(({ name }) => [name, []])) }, readings: earlier };

  const { readings, failure } = await listen(session, request, earlier);
  const answers = answersIn(readings, request);
  if (answers) return { answers, readings };
  throw failure ?? new Error("the program did not ask what the compiler expected it to");
}
