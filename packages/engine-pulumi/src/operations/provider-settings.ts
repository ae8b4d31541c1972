// A destroy and a refresh configure each provider as state has it, so that they reach the account and region that were
// deployed to. But a token in state expires, and a path in it may be another machine's.
import { formatAddress } from "@ubx/ir";
import { EngineError, type DestroyRequest } from "@ubx/plugin-sdk/engine";
import lt from "semver/functions/lt.js";
import { configFileName } from "../project/project-files.ts";
import { withRunner, type Run } from "../run/operation.ts";
import { identify } from "../run/pulumi-cli.ts";
import type { PulumiRun } from "../run/session.ts";
import { AddressBook, isManaged } from "../state/addresses.ts";
import { resourcesOf, type Deployment } from "../state/deployment.ts";
import { parseUrn } from "../state/urn.ts";
import { RUNS_PROGRAM } from "../versions.ts";
import { Declarations } from "./declarations.ts";

type Source = Pick<DestroyRequest, "program" | "secretInputs">;

/** With another value in one of these, a provider looks in another place, and takes each object to be gone. */
const PLACES = { region: "region", project: "project", subscription_id: "subscriptionId", context: "context" };

/** A run with the program gives each resource the program's provider and options, in place of those in state. */
function unappliedChange(state: Deployment | undefined, declarations: Declarations): string | undefined {
  const book = new AddressBook(state);
  const stored = new Map(resourcesOf(state).map((resource) => [`${resource.urn}::${resource.id}`, resource]));
  const declared = new Map(declarations.all.map(({ instance }) => [instance.address, instance]));
  const moving = new Set(declarations.program.moves.map(({ from }) => from));
  for (const { urn, provider = "", retainOnDelete } of resourcesOf(state).filter(isManaged)) {
    const address = formatAddress(book.before(urn));
    const instance = declared.get(address);
    if (moving.has(address)) return `the source moves ${address}`;
    if (!instance) continue;
    if (retainOnDelete && !instance.lifecycle.retain_on_delete) return `the source no longer retains ${address}`;
    const [old, next] = [stored.get(provider)?.inputs ?? {}, instance.providers[0]?.props ?? {}];
    const [name] = Object.entries(PLACES).find(([own, key]) => next[own] !== undefined && next[own] !== old[key]) ?? [];
    if (name !== undefined) return `the source may give ${address} another ${name}`;
  }
  return undefined;
}

/** Why the source's settings cannot be used. Nothing if they can. */
async function obstacle(
  session: PulumiRun,
  state: Deployment | undefined,
  { program, secretInputs = {} }: Source,
): Promise<string | undefined> {
  if (!program) return "the source does not compile";
  const unset = program.inputs.find(
    ({ name, value, default: fallback }) =>
      value === undefined && fallback === undefined && !Object.hasOwn(secretInputs, name),
  );
  if (unset) return `input "${unset.name}" has no value`;
  if (program.answers) return "only a plan knows which instances it has";
  const { version } = await identify(await session.executable(), session.variables);
  if (lt(version, RUNS_PROGRAM)) return `that needs Pulumi ${RUNS_PROGRAM}, and this is ${version}`;
  return unappliedChange(state, new Declarations(program, session.project));
}

/**
 * Runs `attempt`. If that fails, and a provider block has left its settings in state, it runs `again` with the program, or
 * else says where the settings came from.
 */
export async function withSourceAsFallback(
  session: PulumiRun,
  source: Source,
  attempt: () => Promise<void>,
  again: (state: Deployment | undefined) => Run,
): Promise<void> {
  const { meta, call } = session;
  try {
    return await attempt();
  } catch (error) {
    if (!(error instanceof EngineError) || error.faults.length === 0 || call.interrupt.aborted) throw error;
    const state = await session.readState();
    const hasSettings = resourcesOf(state).some(
      ({ type, urn }) => type.startsWith("pulumi:providers:") && !/^default(_|$)/.test(parseUrn(urn).name),
    );
    if (!hasSettings) throw error;
    const why = await obstacle(session, state, source);
    if (why !== undefined || !source.program)
      throw new EngineError(
        error.message,
        `the providers had the settings of the last apply, and not the source's, because ${why}. If those are out of date, run \`ubx apply\` first`,
        error,
      );
    const message = `this failed with the providers' settings of the last apply, and is tried again with the source's:\n${error.message}`;
    call.report({ kind: "diagnostic", severity: "info", message });
    const [{ generate }, { prepare }, { withOtherStacks }] = await Promise.all([
      import("../project/artifact.ts"),
      import("./preparation.ts"),
      import("./other-stacks.ts"),
    ]);
    const compiled = generate({ meta, program: source.program });
    session.useKeyFor(state, compiled.files[configFileName(meta.env)]);
    const prepared = prepare(session, compiled, { ...source, meta, targets: [] }, state);
    const { program, blame } = (await withOtherStacks(session, prepared)).operation;
    await withRunner(session, { packageJson: compiled.files["package.json"] }, (runner) =>
      runner.perform({ ...again(state), program, blame }),
    );
  }
}
