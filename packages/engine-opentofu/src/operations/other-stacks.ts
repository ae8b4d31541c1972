// The outputs of the stacks that a program reads, from their state.
import { EngineError, evaluate, type PlanRequest, type Program, type Value } from "@ubx/plugin-sdk";
import type { Translation } from "../configuration/from-program.ts";
import type { OtherStack, OtherStacks } from "../configuration/outside.ts";
import { KeyError } from "../run/keyring.ts";
import type { TofuRun } from "../run/session.ts";
import { placeOf } from "../state/backend.ts";
import { isDeployed, type Snapshot } from "../state/snapshot.ts";

export type Reading = Pick<PlanRequest, "program" | "undeployedStacks" | "changingOutputs">;

export interface Address {
  readonly project: string;
  readonly env: string;
  /** Absent if it is the stack's own. */
  readonly backend: string | undefined;
}

/** By the name that follows the `@`. */
export function addressesIn(program: Program): Map<string, Address> {
  if (program.cross_stacks.length === 0) return new Map();
  const evaluation = evaluate(program);
  return new Map(
    program.cross_stacks.map(({ name, project, environment, backend }) => [
      name,
      {
        project,
        env: String(evaluation.valueOf(environment)),
        backend: backend && String(evaluation.valueOf(backend)),
      },
    ]),
  );
}

export async function readOtherState(session: TofuRun, { project, env, backend }: Address): Promise<Snapshot> {
  const { meta } = session;
  try {
    return await session.readState(placeOf({ ...meta, backendUri: backend ?? meta.backendUri }, project, env));
  } catch (error) {
    if (!(error instanceof EngineError) || session.call.interrupt.aborted) throw error;
    const help =
      error instanceof KeyError
        ? "OpenTofu encrypts the whole state, so every output needs its key. Give both stacks the same UBX_PASSPHRASE, or give that one a secrets_provider that this one may use"
        : error.help;
    throw new EngineError(`stack "${project}", which this one reads, cannot be read: ${error.message}`, help);
  }
}

export async function otherStacks(
  session: TofuRun,
  { program, undeployedStacks = [], changingOutputs = [] }: Reading,
): Promise<OtherStacks> {
  const stacks = new Map<string, OtherStack | "later">();
  for (const [name, address] of addressesIn(program)) {
    const { project, env, backend } = address;
    if (backend === undefined && undeployedStacks.includes(project)) {
      stacks.set(name, "later");
      continue;
    }
    const theirs = await readOtherState(session, address);
    if (!isDeployed(theirs))
      throw new EngineError(
        `stack "${project}" is not deployed in environment "${env}" with the OpenTofu engine`,
        `apply it first, with this engine and ${backend === undefined ? "this backend" : `the backend ${backend}`}`,
      );
    const isAlongside = backend === undefined && env === session.meta.env;
    const changing = changingOutputs.filter((output) => isAlongside && output.project === project);
    stacks.set(name, { outputs: theirs.outputs, changing: changing.map((output) => output.name) });
  }
  return stacks;
}

/** What the program has read from other backends, by `~@STACK.OUTPUT`. A saved plan is sealed with it. */
export function readElsewhere({ cross_stacks: stacks }: Program, { variables }: Translation): Record<string, Value> {
  const starts = stacks.flatMap(({ name, backend }) => (backend ? `~@${name}.` : []));
  return Object.fromEntries(
    [...variables.values()].flatMap((variable) =>
      variable.kind === "value" && starts.some((start) => variable.subject.startsWith(start))
        ? [[variable.subject, variable.value ?? null]]
        : [],
    ),
  );
}
