// Nothing goes on until what an earlier run could not put into state has been recovered or dismissed.
import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { EngineError, type Change } from "@ubx/plugin-sdk";
import { commandFor } from "@ubx/plugin-sdk/rules";
import { Progress } from "../changes/progress.ts";
import { isRecord, ubxAddressIn } from "../names.ts";
import type { Message } from "../run/messages.ts";
import type { TofuRun } from "../run/session.ts";
import { busyError, LAPSE_MS, workdirOf, type SavedPlan, type Workdir } from "../run/workdir.ts";
import { projectOf } from "../state/backend.ts";
import { isFresh, JournalWriter, readJournal } from "../state/journal.ts";
import { describeLeftovers, existsOnlyInState } from "../state/leftovers.ts";
import type { Snapshot } from "../state/snapshot.ts";
import { SAYS, UNSAVED_STATE_FILE } from "../versions.ts";

/** Beside local state, every checkout that shares the state finds it. */
const journalFile = ({ place, meta }: TofuRun): string =>
  place.file === undefined ? path.join(workdirOf(meta), `${projectOf(meta)}.journal`) : `${place.file}.journal`;
const unsavedFile = ({ meta }: TofuRun): string => path.join(workdirOf(meta), UNSAVED_STATE_FILE);

function unsavedError(session: TofuRun, cause = ""): EngineError {
  const file = unsavedFile(session);
  const quoted = /^[\w./-]+$/.test(file) ? file : `'${file.replaceAll("'", `'\\''`)}'`;
  return new EngineError(
    `${cause}the state of environment "${session.meta.env}" is not saved: the backend did not take it, and the only copy is ${file}`,
    `once the backend can be written, run ${commandFor(session.meta, `state import ${quoted}`)}. To go on without that copy, delete it`,
  );
}

export async function refuseUnsavedState(session: TofuRun, { file: stored }: Snapshot): Promise<void> {
  const file = unsavedFile(session);
  if (!existsSync(file)) return;
  const { file: unsaved } = await session.decrypt(readFileSync(file)).catch(() => ({ file: undefined }));
  if (unsaved && (!stored || (stored.lineage === unsaved.lineage && stored.serial <= unsaved.serial)))
    throw unsavedError(session);
  throw new EngineError(
    `an earlier run could not save its state, and left ${file}, which ${unsaved ? "does not follow from today's state" : "is cut short or has another key"}`,
    "move that file elsewhere, and run the command again",
  );
}

/** What a run that did not finish has left. Nothing if there was none. */
export async function interruptedRun(session: TofuRun, stored: Snapshot): Promise<string | undefined> {
  if (!existsSync(journalFile(session))) return undefined;
  const refuseIfFresh = (): void => {
    if (isFresh(journalFile(session), LAPSE_MS)) throw busyError(session.meta);
  };
  refuseIfFresh();
  const said = await session.tryLock();
  if (SAYS.noLock.test(said)) throw session.failure(said);
  // A long step may have ended meanwhile.
  refuseIfFresh();
  const journal = await readJournal(journalFile(session), (record) => session.keyring.opening(record));
  if (!journal) return undefined;
  const since = journal.started.replace(/\.\d+/, "");
  const title = `the run of environment "${session.meta.env}" that began at ${since} did not finish, and state may lack its last steps`;
  return [title, ...describeLeftovers(journal, stored)].join("\n");
}

/** The state, unless an earlier run has left it in doubt. */
export async function settledState(session: TofuRun): Promise<Snapshot> {
  const stored = await session.readState();
  await refuseUnsavedState(session, stored);
  const left = await interruptedRun(session, stored);
  if (left === undefined) return stored;
  throw new EngineError(
    left,
    `keep this list, and run ${commandFor(session.meta, "refresh --yes")}, which reads the objects that state holds. Then go on`,
  );
}

export function forgetInterruptedRun(session: TofuRun): void {
  rmSync(journalFile(session), { force: true });
}

/** After an import of `text`. The unsaved state holds every step of its run, so the journal goes with it. */
export function forgetIfRecovered(session: TofuRun, text: string): void {
  const file = unsavedFile(session);
  if (!existsSync(file) || readFileSync(file, "utf8") !== text) return;
  forgetInterruptedRun(session);
  rmSync(file);
}

/** Runs what applies a plan. If the backend refuses the result, the error says where that is. */
export async function savingState(session: TofuRun, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!existsSync(unsavedFile(session))) throw error;
    throw unsavedError(session, error instanceof EngineError ? `${error.message}\n` : "");
  }
}

const STATUSES = { apply_start: "started", apply_complete: "done", apply_errored: "failed" } as const;

/** Applies a plan, reports its steps, and keeps them in a journal until state is known to hold them. */
export async function carryOut(
  session: TofuRun,
  workdir: Workdir,
  saved: SavedPlan,
  changes: readonly Change[],
  secretlyNamed: ReadonlySet<string> = new Set(),
): Promise<void> {
  const progress = new Progress(changes, session.call);
  if (changes.length === 0) return savingState(session, () => workdir.apply(saved));
  const journal = JournalWriter.start(journalFile(session), await session.keyring.writing(), changes);
  if (!journal) throw busyError(session.meta);

  let hasBegun = false;
  let isSaved = true;
  const onMessage = (message: Message): void => {
    if (message.type === "diagnostic") return void (isSaved &&= !SAYS.stateNotSaved.test(message.diagnostic.summary));
    const { resource, action, id_value: id } = message.hook;
    const address = isRecord(resource.addr) ? undefined : ubxAddressIn(resource.addr);
    if (address !== undefined && action !== "read") {
      const isShown =
        id && session.scrubber.scrub(id) === id && !secretlyNamed.has(address) && !existsOnlyInState(address);
      journal.note({ address, action, status: STATUSES[message.type], ...(isShown && { id }) });
      hasBegun = true;
    }
    progress.step(message);
  };
  try {
    await savingState(session, () => workdir.apply(saved, onMessage));
  } catch (error) {
    const isInDoubt = workdir.wasCutOff || (hasBegun && (!isSaved || journal.isMidway));
    if (isInDoubt) journal.abandon();
    else {
      journal.discard();
      progress.abandon();
    }
    throw error;
  }
  journal.discard();
  progress.finish();
}
