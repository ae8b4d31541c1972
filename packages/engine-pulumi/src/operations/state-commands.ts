import { formatAddress } from "@ubx/ir";
import {
  EngineError,
  type MoveRequest,
  type StackOutput,
  type StateEdit,
  type StoredResource,
} from "@ubx/plugin-sdk/engine";
import { foreignStateError } from "@ubx/plugin-sdk/rules";
import { rememberProject } from "@ubx/plugin-sdk/storage";
import { storedAttributes } from "../changes/attributes.ts";
import { shapesOf } from "../changes/shapes.ts";
import { holds, isRecord, isSecret } from "../properties.ts";
import type { PulumiRun } from "../run/session.ts";
import { deployedState, lockHolders, replaceState, settledState } from "../state/access.ts";
import { AddressBook, idOf, isManaged } from "../state/addresses.ts";
import { dropClaim } from "../state/claim.ts";
import { formatExport, outputsOf, parseExport, resourcesOf, type Deployment } from "../state/deployment.ts";
import { forget, move, type Edited } from "../state/edits.ts";
import { describeHolder, livenessOf, lockedError } from "../state/locks.ts";
import { parseUrn } from "../state/urn.ts";
import { addressFrom, coveredOrFail } from "./declarations.ts";
import { decryptedOutputs } from "./secret-outputs.ts";

export async function outputs(session: PulumiRun, showSecrets: boolean): Promise<StackOutput[] | undefined> {
  const state = await session.readState();
  if (resourcesOf(state).length === 0) return undefined;
  const concealed = outputsOf(state);
  if (!showSecrets || !concealed.some(({ secret }) => secret)) return concealed;
  session.useKeyFor(state);
  return outputsOf(state, await decryptedOutputs(session));
}

export async function list(session: PulumiRun, targets: readonly string[]): Promise<StoredResource[]> {
  const state = await session.readState();
  const book = new AddressBook(state);
  const shapes = shapesOf(undefined, session.setup.schemas);
  const chosen = targets.length > 0 ? coveredOrFail(state, targets) : resourcesOf(state);
  return chosen
    .filter((resource) => isManaged(resource) && !resource.delete)
    .map((resource) => {
      const { urn, type, outputs: stored } = resource;
      const address = book.before(urn);
      return {
        address: formatAddress(address),
        id: idOf(resource),
        attributes: storedAttributes(stored, shapes(type, address)),
      };
    });
}

async function edit(session: PulumiRun, change: (state: Deployment) => Edited): Promise<StateEdit> {
  const before = deployedState(session, await settledState(session));
  const { state, changes } = change(before);
  session.useKeyFor(before);
  return { changes, backup: await replaceState(session, before, state) };
}

export function remove(session: PulumiRun, targets: readonly string[]): Promise<StateEdit> {
  return edit(session, (state) => forget(state, coveredOrFail(state, targets)));
}

export function rename(session: PulumiRun, { from, to }: MoveRequest): Promise<StateEdit> {
  return edit(session, (state) => {
    coveredOrFail(state, [from]);
    return move(state, addressFrom(from), addressFrom(to));
  });
}

export async function exportState(session: PulumiRun): Promise<string> {
  return formatExport(deployedState(session, await session.readState()));
}

export async function importState(session: PulumiRun, text: string): Promise<StateEdit> {
  const { meta, project } = session;
  const state = parseExport(text);
  const foreign = resourcesOf(state)
    .map(({ urn }) => parseUrn(urn))
    .find((urn) => urn.env !== meta.env || urn.project !== project);
  if (foreign) throw foreignStateError(foreign, { project, env: meta.env });
  if (holds(state, (part) => isSecret(part) && isRecord(part) && "plaintext" in part))
    throw new EngineError("this state holds its secrets in clear", "use one that `ubx state export` wrote");

  const before = await session.readState();
  session.useKeyFor(state);
  rememberProject(meta, project);
  if (!before) await session.createEnvironment();
  return { changes: [], backup: await replaceState(session, before, state) };
}

export async function unlock(session: PulumiRun): Promise<string[]> {
  const { backend, meta } = session;
  if (backend.kind === "service")
    throw new EngineError(
      "this backend keeps its own locks",
      "they expire by themselves, and its console can cancel a run",
    );
  if (backend.kind === "bucket" && !(await session.readState())) return [];
  const holders = await lockHolders(session);
  // `pulumi cancel` would delete the lock and leave its holder running.
  const running = holders.filter((holder) => livenessOf(holder) === "running");
  if (running.length > 0) throw lockedError(meta, running);
  dropClaim(session);
  if (holders.length > 0) await session.pulumi("cancel", "--yes");
  return holders.map(describeHolder);
}
