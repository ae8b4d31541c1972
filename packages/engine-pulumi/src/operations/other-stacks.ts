// Pulumi's reference to a stack cannot leave its backend, and needs that stack's key even for a plain output. Where it
// would fail, ubx reads the outputs itself, and gives them to the program as configuration.
import type { Evaluation, Program, Value } from "@ubx/ir";
import { expressionsOfScope, nodesOf } from "@ubx/ir/internal";
import { EngineError, type PlanRequest, type StackOutput } from "@ubx/plugin-sdk/engine";
import type { PulumiRun } from "../run/session.ts";
import { outputsOf, resourcesOf } from "../state/deployment.ts";
import { decryptOtherOutputs, readOtherState, sharesKey, type OtherStack } from "../state/other-states.ts";
import type { Preparation } from "./preparation.ts";

/** By the name that follows the `@`, those of its outputs that the program reads. */
export type GivenOutputs = ReadonlyMap<string, readonly StackOutput[]>;

/** By the name that follows the `@`. It leaves out a stack whose place is not known. */
export function otherStacksOf({ cross_stacks: stacks }: Program, evaluation: Evaluation): Map<string, OtherStack> {
  const places = new Map<string, OtherStack>();
  for (const { name, project, environment, backend: named } of stacks) {
    const [env, backend] = [evaluation.valueOf(environment), named && evaluation.valueOf(named)];
    if (typeof env === "string" && (backend === undefined || typeof backend === "string"))
      places.set(name, { project, env, backend });
  }
  return places;
}

/** Nothing if a reference will do. */
async function outputsToGive(
  session: PulumiRun,
  other: OtherStack,
  names: ReadonlySet<string>,
): Promise<StackOutput[] | undefined> {
  const { project, env, backend } = other;
  const state = await readOtherState(session, other);
  if (!state || resourcesOf(state).length === 0) {
    if (backend === undefined) return undefined;
    throw new EngineError(
      `stack "${project}" is not deployed in environment "${env}" of the backend ${backend}`,
      "apply it first, with this engine",
    );
  }
  const isRead = ({ name }: StackOutput): boolean => names.has(name);
  const needsKey = outputsOf(state).some((output) => output.secret && isRead(output));
  if (backend === undefined && (needsKey || (await sharesKey(session, state)))) return undefined;
  return outputsOf(state, needsKey ? await decryptOtherOutputs(session, other, state) : undefined).filter(isRead);
}

/** The session must have its key. */
async function readOtherStacks(
  session: PulumiRun,
  { declarations: { program, evaluation } }: Preparation,
  { undeployedStacks = [] }: Pick<PlanRequest, "undeployedStacks">,
): Promise<GivenOutputs> {
  const given = new Map<string, StackOutput[]>();
  if (program.cross_stacks.length === 0) return given;
  const reads = [...nodesOf(expressionsOfScope(program))].filter((expr) => expr.kind === "stack_output");
  for (const [name, other] of otherStacksOf(program, evaluation)) {
    if (other.backend === undefined && undeployedStacks.includes(other.project)) continue;
    const names = new Set(reads.flatMap((expr) => (expr.stack === name ? expr.name : [])));
    const outputs = await outputsToGive(session, other, names);
    if (outputs) given.set(name, outputs);
  }
  return given;
}

/** The configuration goes to the program alone, and into no file. */
export function withOutputs(session: PulumiRun, prepared: Preparation, given: GivenOutputs): Preparation {
  const { operation } = prepared;
  const secretConfig = { ...operation.program.secretConfig };
  for (const [stack, outputs] of given) {
    const json = (isSecret: boolean): string =>
      JSON.stringify(
        Object.fromEntries(outputs.flatMap(({ name, secret, value }) => (secret === isSecret ? [[name, value]] : []))),
      );
    secretConfig[`ubx-outputs:${stack}`] = json(false);
    secretConfig[`ubx-secrets:${stack}`] = json(true);
    for (const { secret, value } of outputs) if (secret) session.scrubber.learn(value);
  }
  return {
    ...prepared,
    givenOutputs: given,
    operation: { ...operation, program: { ...operation.program, secretConfig } },
  };
}

/** What the program has read from other backends, by `~@STACK.OUTPUT`. A saved plan is sealed with it. */
export function readElsewhere({ declarations, givenOutputs }: Preparation): Record<string, Value> {
  return Object.fromEntries(
    declarations.program.cross_stacks.flatMap(({ name: stack, backend }) =>
      ((backend && givenOutputs?.get(stack)) ?? []).map(({ name, value = null }) => [`~@${stack}.${name}`, value]),
    ),
  );
}

/** `prepared`, with the outputs as they are now. */
export async function withOtherStacks(
  session: PulumiRun,
  prepared: Preparation,
  request: Pick<PlanRequest, "undeployedStacks"> = {},
): Promise<Preparation> {
  return withOutputs(session, prepared, await readOtherStacks(session, prepared, request));
}
