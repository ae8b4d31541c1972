// What a plan must know first. Lookups are read by a plan that targets only them, and that is never applied.
import {
  EngineError,
  isMap,
  type LookupAnswers,
  type LookupRequest,
  type StackOutput,
  type Value,
} from "@ubx/plugin-sdk";
import { outputChanges } from "../changes/changes.ts";
import { fresh, translateLookups } from "../configuration/from-program.ts";
import type { TofuRun } from "../run/session.ts";
import { OutdatedState, type SavedPlan, type Workdir } from "../run/workdir.ts";
import { isDeployed } from "../state/snapshot.ts";
import { planningIn } from "./new-sources.ts";
import { onCopy } from "./on-copy.ts";
import { addressesIn, otherStacks, readOtherState } from "./other-stacks.ts";
import { settledState } from "./recovery.ts";
import { withoutSecrets } from "./state-commands.ts";

async function readLookups(session: TofuRun, request: LookupRequest): Promise<NonNullable<LookupAnswers["lookups"]>> {
  const { secretInputs = {}, meta } = request;
  const [stored, stacks] = [await settledState(session), await otherStacks(session, request)];
  const configuration = translateLookups(request, { ...fresh(meta.stackDir), stored, stacks, secretInputs });
  const flags = ["-refresh=false", ...configuration.targets.map((address) => `-target=${address}`)];
  const read = (workdir: Workdir): Promise<SavedPlan> => workdir.plan(flags);
  const { plan } = await planningIn(session, stored, configuration, read).catch((error: unknown) => {
    if (!(error instanceof OutdatedState)) throw error;
    // These lookups wait for no unit, so an empty state gives the same answers. It costs two more starts of `init`.
    return onCopy(session, configuration, read);
  });
  const answers = new Map(outputChanges(plan).map(({ path, new: next }) => [path, next]));
  const answerTo = (address: string): Readonly<Record<string, Value>> => {
    const answer = answers.get(address);
    if (answer?.kind === "known" && isMap(answer.value)) return answer.value;
    const why =
      answer?.kind === "secret" ? "its provider marks the result as secret" : "OpenTofu cannot read it before apply";
    throw new EngineError(`${address} cannot decide what exists, because ${why}`);
  };
  return Object.fromEntries(request.lookups.map(({ address }) => [address, answerTo(address)]));
}

export async function lookup(session: TofuRun, request: LookupRequest): Promise<LookupAnswers> {
  const stacks: Record<string, readonly StackOutput[]> = {};
  const addresses = addressesIn(request.program);
  for (const { name, project, env } of request.stacks) {
    const theirs = await readOtherState(session, { project, env, backend: addresses.get(name)?.backend });
    if (isDeployed(theirs)) stacks[name] = withoutSecrets(theirs.outputs);
  }
  const canGoOn = request.lookups.length > 0 && Object.keys(stacks).length === request.stacks.length;
  return { stacks, lookups: canGoOn ? await readLookups(session, request) : {} };
}
