// `state import --from terraform`. Nothing is ever applied here, so no object can be made, changed or deleted.
import { EngineError, type Adoption, type AdoptRequest } from "@ubx/plugin-sdk";
import { commandFor } from "@ubx/plugin-sdk/rules";
import { rememberProject } from "@ubx/plugin-sdk/storage";
import { AdoptedState, type ReadPlan } from "../adoption/adopted-state.ts";
import { matchObjects, type Match } from "../adoption/matching.ts";
import { adoptedOutputs } from "../adoption/outputs.ts";
import { providerWarnings } from "../adoption/provider-warnings.ts";
import { provisionersRun } from "../adoption/provisioners.ts";
import { readTerraformState, type TerraformObject } from "../adoption/terraform-state.ts";
import { plannedChanges } from "../changes/changes.ts";
import { secretsOf } from "../changes/spelling.ts";
import { recordAddress } from "../names.ts";
import type { TofuRun } from "../run/session.ts";
import { projectOf } from "../state/backend.ts";
import { readPlanFile } from "../state/plan-file.ts";
import { providerRecordName } from "../state/records.ts";
import { fingerprint, snapshotOf, stateText, type StateFile } from "../state/snapshot.ts";
import { SAYS } from "../versions.ts";
import { questionOf } from "./question.ts";
import { approvedState } from "./guards.ts";
import { onCopy } from "./on-copy.ts";
import { settledState } from "./recovery.ts";
import { replaceState } from "./replace-state.ts";

const SHOWN_OBJECTS = 5;

function nothingToAdopt(objects: readonly TerraformObject[]): EngineError {
  if (objects.length === 0) return new EngineError("this Terraform state holds no resource");
  const some = objects.slice(0, SHOWN_OBJECTS).map(({ address }) => address);
  return new EngineError(
    `no resource of this Terraform state has a unit in the stack: ${some.join(", ")}${objects.length > some.length ? " and more" : ""}`,
    "nothing was changed. See that the file, the environment and the inputs belong together",
  );
}

function withAdvice(error: unknown): never {
  if (!(error instanceof EngineError) || !SAYS.newerState.test(error.message)) throw error;
  const help =
    "nothing was changed. Set source and version in the provider block to those of .terraform.lock.hcl, and run `ubx schema sync`";
  throw new EngineError(error.message, help, { faults: error.faults });
}

/** Plans until a plan has nothing more to give to the state, and returns that plan. */
async function complete(
  state: AdoptedState,
  planOn: (file: StateFile, targets?: readonly string[]) => Promise<ReadPlan>,
): Promise<ReadPlan> {
  // A lookup is put off while a unit that it reads waits for a record, and another provider's settings may need that lookup.
  // This plan gets no objects, because OpenTofu cannot show one that it has not upgraded, and upgrades only its targets.
  state.takeRecords(await planOn({ ...state.file(), resources: [] }, state.missingRecords()));
  for (;;) {
    const plan = await planOn(state.file());
    const taken = [state.takeRecords(plan), state.takeSpellings(plan), state.takeCommands(plan, false)];
    if (!taken.includes(true) && !state.takeCommands(plan, true)) return plan;
  }
}

/** Without its record, `destroy` and `drift` would use a provider's default settings, which may lead to another account. */
function requireProviderSettings(state: AdoptedState, matches: readonly Match[]): void {
  const lacking = matches.find(({ unit }) => !state.has(recordAddress(providerRecordName(unit.provider))));
  if (lacking)
    throw new EngineError(
      `the settings of the provider of ${lacking.unit.address} are not known before an apply, so state cannot record them`,
      "nothing was changed. If they read a resource that has changes to come, apply those with Terraform first",
    );
}

export async function adopt(session: TofuRun, request: AdoptRequest): Promise<Adoption> {
  const { meta, scrubber } = session;
  const { objects, outputs } = readTerraformState(request.state);
  const stored = await settledState(session);
  if (stored.units.length > 0)
    throw new EngineError(
      `environment "${meta.env}" already has resources, so it cannot take over a Terraform state`,
      `nothing was changed. Choose another environment, or first forget all that ${commandFor(meta, "state list")} shows with \`ubx state rm\``,
    );
  const question = await questionOf(session, { ...request, targets: [] }, snapshotOf(""));
  const { matches, leftOut } = matchObjects(objects, question.units, request.program.moves);
  if (matches.length === 0) throw nothingToAdopt(objects);

  const provisioners = provisionersRun(request.program, matches);
  const state = new AdoptedState(question, matches, provisioners);
  scrubber.learn(secretsOf(snapshotOf(stateText(state.file()))));
  scrubber.learn([...outputs.values()].flatMap(({ value, sensitive }) => (sensitive ? [value] : [])));

  return onCopy(session, question, async (workdir, write) => {
    const { plan, resources } = await complete(state, async (copy, targets = []) => {
      await write(copy);
      const flags = [...question.flags, ...targets.map((address) => `-target=${address}`)];
      const saved = await workdir.plan(flags).catch(withAdvice);
      return { plan: saved.plan, ...(await readPlanFile(saved.file)) };
    });
    requireProviderSettings(state, matches);
    state.takeObjects(resources);
    const remaining = plannedChanges(plan, question.catalog, scrubber, question.units);
    const { stored: values, warnings } = adoptedOutputs(plan, outputs, remaining.length === 0);

    await approvedState(session, fingerprint(stored));
    await replaceState(session, stored.file, state.file(values));
    rememberProject(meta, projectOf(meta));

    for (const message of [...providerWarnings(matches, question.providers, resources), ...warnings])
      session.call.report({ kind: "diagnostic", severity: "warning", message });
    const commands = question.units.filter(
      ({ address, tofuAddress }) => provisioners.has(address) && state.has(tofuAddress),
    );
    return {
      adopted: matches.map(({ object, unit }) => ({ address: unit.address, terraformAddress: object.address })),
      alreadyRun: commands.map(({ address }) => address),
      leftOut: leftOut.map(({ address }) => address),
      remaining,
    };
  });
}
