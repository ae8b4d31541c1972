import { formatAddress } from "@ubx/ir";
import type { PlannedValues } from "@ubx/plugin-sdk/engine";
import { preventDestroyError } from "@ubx/plugin-sdk/rules";
import { knownAttributes } from "../changes/attributes.ts";
import { madeUpNames } from "../changes/made-up-names.ts";
import { RunRecord, type Sighting } from "../changes/run-record.ts";
import { StepLog } from "../changes/step-log.ts";
import type { Run, Runner } from "../run/operation.ts";
import { idOf } from "../state/addresses.ts";
import { SAYS } from "../versions.ts";
import type { Preparation } from "./preparation.ts";
import { importMismatchError } from "./refusals.ts";

export interface Preview {
  readonly log: StepLog;
  readonly record: RunRecord;
}

/** One preview, with its refusals. `more` is laid over the prepared operation. */
export async function preview(runner: Runner, prepared: Preparation, more: Partial<Run>): Promise<Preview> {
  const { state, book, shapes, operation, declarations } = prepared;
  const [log, record] = [new StepLog(book, shapes), new RunRecord()];
  let importWillFail = false;
  const intercept = (warning: string): boolean => SAYS.importMismatch.test(warning) && (importWillFail = true);
  try {
    await runner.perform({ verb: "preview", ...operation, ...more, state, book, log, record, intercept });
  } catch (error) {
    if (log.endangered.size + log.unfitImports.size === 0) throw error;
  }
  log.revise(madeUpNames(record));
  if (importWillFail || log.unfitImports.size > 0) throw importMismatchError(log.changes);
  for (const { address, action } of log.changes)
    if (action === "delete" && declarations.guards("prevent_destroy", address)) log.endangered.add(address);
  if (log.endangered.size > 0) throw preventDestroyError(log.endangered, log.changes);
  return { log, record };
}

/** Each URN is an argument of Pulumi's command line. */
const MOST_NAMED = 2000;

/** Reads these objects into the state of `backend`, which by default is the stack's own. */
export async function readObjects(
  runner: Runner,
  { state, book, shapes, operation }: Preparation,
  urns: readonly string[],
  backend?: Run["backend"],
): Promise<ReadonlyMap<string, Sighting>> {
  const [log, record] = [new StepLog(book, shapes), new RunRecord()];
  const target = urns.length > MOST_NAMED && operation.refresh && !operation.target ? undefined : [...urns];
  await runner.perform({ verb: "refresh", target, state, book, log, record, backend });
  return record.sightings;
}

/** Pulumi refuses a target that is neither in state nor in the program, as is an orphan that a refresh has found gone. */
export function remainingTargets(
  { operation, declarations }: Preparation,
  sightings: ReadonlyMap<string, Sighting>,
): string[] | undefined {
  const declared = new Set(declarations.all.map(({ urn }) => urn));
  return operation.target?.filter((urn) => declared.has(urn) || !sightings.get(urn)?.isGone);
}

export function plannedValues({ steps }: RunRecord, { book, shapes }: Preparation): PlannedValues[] {
  return [...steps.values()].flatMap(({ urn, type, op, new: next }) => {
    if (!next) return [];
    const address = book.after(urn, next.parent);
    const shape = shapes(type, address);
    const id = op === "same" || op === "update" ? idOf(next) : undefined;
    return {
      address: formatAddress(address),
      inputs: knownAttributes(next.inputs, shape, "inputs"),
      outputs: knownAttributes({ ...next.outputs, ...(id && { id }) }, shape, "outputs"),
    };
  });
}
