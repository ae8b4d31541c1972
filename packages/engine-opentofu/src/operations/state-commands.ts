import {
  EngineError,
  formatAddress,
  parseAddress,
  type Change,
  type MoveRequest,
  type RefreshRequest,
  type StackOutput,
  type StateEdit,
  type StoredResource,
} from "@ubx/plugin-sdk";
import { rememberProject } from "@ubx/plugin-sdk/storage";
import { notDeployedError } from "@ubx/plugin-sdk/rules";
import { differences } from "../changes/attributes.ts";
import { driftChanges, spellerFor } from "../changes/changes.ts";
import { markedUnit } from "../state/marked.ts";
import { Catalog } from "../configuration/catalog.ts";
import { translateState } from "../configuration/from-state.ts";
import { decodeName, encodeName, isRecord, recordAddress } from "../names.ts";
import type { TofuRun } from "../run/session.ts";
import { inWorkdir, type Workdir } from "../run/workdir.ts";
import { projectOf, refusePulumiState } from "../state/backend.ts";
import { requireOwnExport } from "../state/exports.ts";
import { MANIFEST, packManifest } from "../state/records.ts";
import { isDeployed, targeted, type Snapshot, type StateFile } from "../state/snapshot.ts";
import { lockDetail } from "../versions.ts";
import { planningIn, recordNewSources } from "./new-sources.ts";
import {
  forgetIfRecovered,
  forgetInterruptedRun,
  interruptedRun,
  refuseUnsavedState,
  savingState,
  settledState,
} from "./recovery.ts";
import { replaceState } from "./replace-state.ts";

export function withoutSecrets(outputs: readonly StackOutput[]): StackOutput[] {
  return outputs.map(({ name, secret, value }) => (secret ? { name, secret } : { name, secret, value }));
}

export async function outputs(session: TofuRun, showSecrets: boolean): Promise<readonly StackOutput[] | undefined> {
  const stored = await session.readState();
  if (!isDeployed(stored)) return undefined;
  return showSecrets ? stored.outputs : withoutSecrets(stored.outputs);
}

function deployed(session: TofuRun, stored: Snapshot): Snapshot & { readonly file: StateFile } {
  if (stored.file && isDeployed(stored)) return { ...stored, file: stored.file };
  refusePulumiState(session.meta);
  throw notDeployedError(session.meta);
}

export async function refresh(session: TofuRun, { targets, save }: RefreshRequest): Promise<readonly Change[]> {
  const stored = await session.readState();
  await refuseUnsavedState(session, stored);
  const left = await interruptedRun(session, stored);
  if (left !== undefined) session.call.report({ kind: "diagnostic", severity: "warning", message: left });
  const found = left !== undefined && !isDeployed(stored) ? [] : await readObjects(session, stored, { targets, save });
  if (left !== undefined && save && targets.length === 0) forgetInterruptedRun(session);
  return found;
}

async function readObjects(
  session: TofuRun,
  snapshot: Snapshot,
  { targets, save }: Pick<RefreshRequest, "targets" | "save">,
): Promise<readonly Change[]> {
  const stored = deployed(session, snapshot);
  const chosen = targets.length > 0 ? targeted(stored.units, targets) : [];
  const configuration = translateState(stored, { keepOutputs: true });
  const read = async (workdir: Workdir): Promise<Change[]> => {
    const saved = await workdir.plan(["-refresh-only", ...chosen.map(({ tofuAddress }) => `-target=${tofuAddress}`)]);
    if (save && saved.plan.resource_drift.length > 0) await savingState(session, () => workdir.apply(saved));
    return driftChanges(saved.plan, configuration.catalog, session.scrubber);
  };
  if (!save) return planningIn(session, stored, configuration, read);
  return inWorkdir(session, configuration, async (workdir) => {
    await recordNewSources(session, stored, configuration, workdir);
    return read(workdir);
  });
}

export async function list(session: TofuRun, targets: readonly string[]): Promise<StoredResource[]> {
  const stored = await session.readState();
  const speller = spellerFor(new Catalog(stored.manifest.schema), session.scrubber);
  return targeted(stored.units, targets).map((unit) => {
    const attributes = speller.attributes(unit.address, "outputs", markedUnit(unit));
    const id = attributes.get("id");
    return {
      address: unit.address,
      id: id?.kind === "known" ? String(id.value) : undefined,
      attributes: differences(new Map(), attributes).flatMap((change) =>
        change.new ? { path: change.path, value: change.new } : [],
      ),
    };
  });
}

export async function remove(session: TofuRun, targets: readonly string[]): Promise<StateEdit> {
  const { file, units } = deployed(session, await settledState(session));
  const gone = targeted(units, targets);
  const resources = file.resources.filter(
    ({ type, name }) => !gone.some(({ tofuAddress }) => tofuAddress === `${type}.${name}`),
  );
  const isEmptied = gone.length === units.length;
  const backup = await replaceState(session, file, { ...file, resources, outputs: isEmptied ? {} : file.outputs });
  if (isEmptied) session.dropEmptyState();
  return { changes: gone.map(({ address }) => ({ address, action: "forget" })), backup };
}

export async function untaint(session: TofuRun, targets: readonly string[]): Promise<StateEdit> {
  const { file, units } = deployed(session, await settledState(session));
  const chosen = new Set(targeted(units, targets).map(({ tofuAddress }) => tofuAddress));
  const changes: Change[] = [];
  const resources = file.resources.map((resource) => ({
    ...resource,
    instances: resource.instances.map((instance) => {
      if (!chosen.has(`${resource.type}.${resource.name}`) || instance.deposed || instance.status !== "tainted")
        return instance;
      changes.push({ address: decodeName(resource.name), action: "update" });
      return { ...instance, status: undefined };
    }),
  }));
  if (changes.length === 0) throw new EngineError(`nothing at ${targets.join(", ")} is marked as tainted`);
  return { changes, backup: await replaceState(session, file, { ...file, resources }) };
}

/** Where each unit under `from` goes. A block's instances keep their keys. */
function renamings({ units }: Snapshot, { from, to }: MoveRequest): Map<string, string> {
  const [source = [], target = []] = [parseAddress(from), parseAddress(to)];
  const [last, newLast] = [source.at(-1), target.at(-1)];
  if (!last || !newLast || last.keyword !== newLast.keyword || last.type !== newLast.type)
    throw new EngineError(`${from} cannot move to ${to}, which has a different type`);
  const moves = new Map<string, string>();
  for (const { address } of targeted(units, [from])) {
    const parts = parseAddress(address) ?? [];
    const key = newLast.key ?? (last.key === undefined ? parts[source.length - 1]?.key : undefined);
    const moved = formatAddress([...target.slice(0, -1), { ...newLast, key }, ...parts.slice(source.length)]);
    if (units.some((unit) => unit.address === moved) || [...moves.values()].includes(moved))
      throw new EngineError(`${moved} is already in state`);
    moves.set(address, moved);
  }
  return moves;
}

export async function move(session: TofuRun, request: MoveRequest): Promise<StateEdit> {
  const stored = deployed(session, await settledState(session));
  const moves = renamings(stored, request);
  const renamed = (address: string): string => moves.get(address) ?? address;
  const { manifest } = stored;
  const marks = { ...manifest, protected: manifest.protected.map(renamed), retained: manifest.retained.map(renamed) };
  const packed = { value: packManifest(marks), type: "string" };
  const resources = stored.file.resources.map((resource) => ({
    ...resource,
    name: isRecord(`${resource.type}.${resource.name}`)
      ? resource.name
      : encodeName(renamed(decodeName(resource.name))),
    instances: resource.instances.map((instance) => ({
      ...instance,
      ...(`${resource.type}.${resource.name}` === recordAddress(MANIFEST) && {
        attributes: { ...instance.attributes, input: packed, output: packed },
      }),
      dependencies: instance.dependencies?.map((address) =>
        address.replace(/[^.]+$/, (name) => encodeName(renamed(decodeName(name)))),
      ),
    })),
  }));
  const backup = await replaceState(session, stored.file, { ...stored.file, resources });
  return { changes: [...moves].map(([movedFrom, address]) => ({ address, action: "move", movedFrom })), backup };
}

export async function exportState(session: TofuRun): Promise<string> {
  return session.encrypt(deployed(session, await session.readState()).file);
}

export async function importState(session: TofuRun, text: string): Promise<StateEdit> {
  requireOwnExport(text, session.meta);
  const { file } = await session.decrypt(text);
  if (!file) throw new EngineError("this state is empty");
  const backup = await replaceState(session, (await session.readState()).file, file);
  rememberProject(session.meta, projectOf(session.meta));
  forgetIfRecovered(session, text);
  return { changes: [], backup };
}

/** The lock on a local file ends with its process. One in a bucket is named by a command that is refused it. */
export async function unlock(session: TofuRun): Promise<string[]> {
  if (session.place.file !== undefined) return [];
  // Even these commands open the state, and reading it finds its key.
  await session.readState();
  const said = await session.tryLock();
  const id = lockDetail(said, "ID");
  if (id === undefined) return [];
  const answer = await session.onState(session.place, ["force-unlock", "-force", id]);
  if (answer.failed) throw session.failure(answer.stderr);
  return [`${lockDetail(said, "Who")} since ${lockDetail(said, "Created")}`];
}
