// Reading state for a change, and writing an edited one.
import path from "node:path";
import { formatAddress } from "@ubx/ir";
import { EngineError } from "@ubx/plugin-sdk/engine";
import { writeWhole } from "@ubx/plugin-sdk/storage";
import { commandFor, notDeployedError, stateChangedError } from "@ubx/plugin-sdk/rules";
import { projectDirectory } from "../project/layout.ts";
import { commandFailure } from "../run/failures.ts";
import type { PulumiRun } from "../run/session.ts";
import { SAYS } from "../versions.ts";
import { AddressBook } from "./addresses.ts";
import { fingerprint, formatExport, resourcesOf, type Deployment } from "./deployment.ts";
import type { Edited } from "./edits.ts";
import { holdersInFolder, holdersInMessage, lockedError, type Holder } from "./locks.ts";

/** In a bucket, only for an environment that exists: to create it again takes the lock, and then fails harmlessly. */
export async function lockHolders(session: PulumiRun): Promise<Holder[]> {
  const { backend, project, meta } = session;
  if (backend.kind === "folder") return holdersInFolder(backend, project, meta.env);
  if (backend.kind === "service") return [];
  // It sets up a key first, which is never used, and so need not be the stack's.
  const place = { cwd: session.emptyProject(project), backend, variables: { PULUMI_CONFIG_PASSPHRASE: "unused" } };
  const { stderr } = await session.askIn(place, ["stack", "init", "--no-select", `--stack=${meta.env}`]);
  const holders = holdersInMessage(stderr);
  if (holders.length > 0 || SAYS.stackExists.test(stderr)) return holders;
  throw commandFailure(session, stderr);
}

export async function refuseIfLocked(session: PulumiRun): Promise<void> {
  const holders = await lockHolders(session);
  if (holders.length > 0) throw lockedError(session.meta, holders);
}

/** `creating unit.ubx_file.a`. */
export function halfDone(state: Deployment | undefined): string[] {
  const book = new AddressBook(state);
  return (state?.pending_operations ?? []).map(
    ({ type, resource }) => `${type} ${formatAddress(book.before(resource.urn))}`,
  );
}

/** State that no run is writing, that no killed run has left in doubt, and that is still what `approved` describes. */
export async function settledState(session: PulumiRun, approved?: string): Promise<Deployment | undefined> {
  const state = await session.readState();
  const { env } = session.meta;
  const operations = halfDone(state);
  const isStale = approved !== undefined && approved !== fingerprint(state);
  // A bucket costs a process to ask, and Pulumi asks it before it changes anything.
  if (session.backend.kind === "folder" || (state && (operations.length > 0 || isStale))) await refuseIfLocked(session);
  if (operations.length > 0)
    throw new EngineError(
      `a run of environment "${env}" stopped in the middle of:\n${operations.map((line) => `  ${line}`).join("\n")}`,
      `run ${commandFor(session.meta, "refresh --yes")} to find out how far it got, and then go on`,
    );
  if (isStale) throw stateChangedError(session.meta);
  return state;
}

export function deployedState(session: PulumiRun, state: Deployment | undefined): Deployment {
  if (state && (resourcesOf(state).length > 0 || halfDone(state).length > 0)) return state;
  throw notDeployedError(session.meta);
}

/** Keeps a backup of `before`, and gives its path. It refuses if state is no longer `before`. */
export async function replaceState(
  session: PulumiRun,
  before: Deployment | undefined,
  after: Deployment,
): Promise<string | undefined> {
  const { stackDir, env } = session.meta;
  const options = { mode: 0o600, overwrite: true };
  const backup = path.join(
    projectDirectory(stackDir),
    "backups",
    `${env}-${new Date().toISOString().replaceAll(":", "")}.json`,
  );
  if (before) writeWhole(backup, formatExport(before), options);

  const file = path.join(session.folder, "state.json");
  writeWhole(file, formatExport(after), options);
  if (fingerprint(await session.readState()) !== fingerprint(before))
    throw new EngineError(`another run has just changed environment "${env}"`, "nothing was changed. Try again", {
      conflict: "state-changed",
    });
  await session.writingState(() => session.pulumi("stack", "import", `--file=${file}`));
  return before && backup;
}

/** It comes before the run, so that however the run ends, nothing that is to be forgotten can be deleted. */
export async function saveForgetting(
  session: PulumiRun,
  before: Deployment,
  { state, changes }: Edited,
): Promise<void> {
  session.call.interrupt.throwIfAborted();
  await replaceState(session, before, state);
  for (const change of changes) session.call.report({ kind: "resource", status: "done", ...change });
}
