// What OpenTofu is asked to plan.
import { EngineError, type DeployOptions } from "@ubx/plugin-sdk";
import { translateProgram, type Translation } from "../configuration/from-program.ts";
import { unitsInState } from "../configuration/stored-units.ts";
import { recordAddress } from "../names.ts";
import type { TofuRun } from "../run/session.ts";
import { resolveVariables } from "../run/variables.ts";
import { refusePulumiState } from "../state/backend.ts";
import type { Marked } from "../state/marked.ts";
import { MANIFEST } from "../state/records.ts";
import { isDeployed, targeted, type Snapshot } from "../state/snapshot.ts";
import { otherStacks, type Reading } from "./other-stacks.ts";

/** All that OpenTofu is given, with secrets and other stacks' outputs read once. */
export interface Question extends Translation {
  readonly resolved: Readonly<Record<string, string>>;
  readonly flags: readonly string[];
  /** A workspace is yet to deploy or change outputs of a stack that this one reads. */
  readonly awaitsOutputs: boolean;
  /** The same question, for units that are not as state has them. */
  about(deployed: ReadonlyMap<string, Marked>): Question;
}

export const [REFRESH, NO_REFRESH] = ["-refresh=true", "-refresh=false"];

function flagsFor(
  { targets, replace = [], refresh = false }: DeployOptions,
  { units, moves }: Translation,
  stored: Snapshot,
): string[] {
  const chosen = targets.length > 0 ? targeted([...units, ...stored.units], targets) : [];
  // OpenTofu wants both ends of each move among the targets.
  const ends = new Set(targets.length > 0 ? [...moves].flat() : []);
  const moving = [...units, ...stored.units].filter(({ address }) => ends.has(address));
  const unasked = moving.filter(
    ({ address }) => moves.has(address) && !chosen.some((unit) => [address, moves.get(address)].includes(unit.address)),
  );
  if (unasked.length > 0)
    throw new EngineError(
      `the targets leave out ${unasked.map(({ address }) => address).join(", ")}, which a moved block renames`,
      "add it to the targets",
    );
  const addresses = [...chosen, ...moving].map(({ tofuAddress }) => tofuAddress);
  return [
    refresh ? REFRESH : NO_REFRESH,
    ...(addresses.length > 0 ? [...new Set([recordAddress(MANIFEST), ...addresses])] : []).map(
      (address) => `-target=${address}`,
    ),
    ...(replace.length > 0 ? targeted(units, replace) : []).map(({ tofuAddress }) => `-replace=${tofuAddress}`),
  ];
}

export async function questionOf(
  session: TofuRun,
  request: DeployOptions & Reading,
  stored: Snapshot,
): Promise<Question> {
  const { program, secretInputs = {} } = request;
  if (!isDeployed(stored)) refusePulumiState(session.meta);
  const stacks = await otherStacks(session, request);
  const inState = unitsInState(stored, program);
  const situation = { stackDir: session.meta.stackDir, stored, stacks, secretInputs, deployed: inState };
  const translation = translateProgram(program, situation);
  const flags = flagsFor(request, translation, stored);
  const awaitsOutputs = [...stacks.values()].some((other) => other === "later" || other.changing.length > 0);
  const resolved = resolveVariables(translation.variables, session);
  const about: Question["about"] = (deployed) => {
    // A plan with targets leaves the other units out.
    const again = translateProgram(program, { ...situation, deployed: new Map([...inState, ...deployed]) });
    const values = new Map([...again.variables].filter(([, { kind }]) => kind === "value"));
    return { ...again, flags, awaitsOutputs, about, resolved: { ...resolved, ...resolveVariables(values, session) } };
  };
  return { ...translation, flags, awaitsOutputs, about, resolved };
}
