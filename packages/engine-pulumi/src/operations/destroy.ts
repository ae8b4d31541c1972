import { formatAddress } from "@ubx/ir";
import type { Change, DestroyRequest, Plan } from "@ubx/plugin-sdk/engine";
import { preventDestroyError, stateChangedError, withDependents } from "@ubx/plugin-sdk/rules";
import { guardsForDestroy } from "@ubx/plugin-sdk/storage";
import { shapesOf } from "../changes/shapes.ts";
import { StepLog } from "../changes/step-log.ts";
import { withRunner, type Run } from "../run/operation.ts";
import type { PulumiRun } from "../run/session.ts";
import { saveForgetting, settledState } from "../state/access.ts";
import { AddressBook, isManaged } from "../state/addresses.ts";
import {
  fingerprint,
  GIVEN_OUTPUTS_TYPE,
  REFERENCE_TYPE,
  resourcesOf,
  type Deployment,
  type StateResource,
} from "../state/deployment.ts";
import { forget, referencesOf, retain, type Edited } from "../state/edits.ts";
import { parseUrn } from "../state/urn.ts";
import { otherEnvironments } from "../state/environments.ts";
import { asTargets, coveredOrFail, Declarations } from "./declarations.ts";
import { withSourceAsFallback } from "./provider-settings.ts";

interface Demolition {
  readonly forgetting: Edited | undefined;
  readonly doomed: readonly StateResource[];
  /** Those of `doomed` that only the source retains. */
  readonly retained: readonly StateResource[];
  readonly book: AddressBook;
}

function demolition(
  session: PulumiRun,
  { targets, program }: DestroyRequest,
  stored: Deployment | undefined,
): Demolition {
  const declarations = program && new Declarations(program, session.project, guardsForDestroy);
  const book = new AddressBook(stored, declarations?.addresses);
  const all = resourcesOf(stored);
  const reached =
    targets.length > 0 ? withDependents(all, coveredOrFail(stored, targets), ({ urn }) => urn, referencesOf) : all;
  const removed = new Set(declarations?.toForget(stored));
  const leaving = reached.filter((resource) => removed.has(resource));
  const doomed = reached.filter((resource) => !removed.has(resource));

  const addressOf = ({ urn }: StateResource): string => formatAddress(book.before(urn));
  const kept = doomed.filter(
    (one) => one.protect || (isManaged(one) && declarations?.guards("prevent_destroy", addressOf(one))),
  );
  if (kept.length > 0) throw preventDestroyError(kept.map(addressOf));

  const retained = declarations?.toRetain(doomed, book) ?? [];
  const isEdited = stored && leaving.length + retained.length > 0;
  return { forgetting: isEdited ? forget(retain(stored, retained), leaving) : undefined, doomed, retained, book };
}

/** A reference to another stack is kept in state, under the id `ORGANIZATION/PROJECT/ENVIRONMENT`. The name of its stand-in starts the same way. */
function stacksRead(state: Deployment | undefined, env: string): string[] {
  return resourcesOf(state).flatMap(({ type, urn, id = "" }) => {
    const name = type === REFERENCE_TYPE ? id : type === GIVEN_OUTPUTS_TYPE ? parseUrn(urn).name : "";
    const [, project = "", theirs] = name.split("/");
    return theirs === env ? project : [];
  });
}

/** State alone tells what a destroy will do, so this starts no process for a local backend. */
export async function planDestroy(session: PulumiRun, request: DestroyRequest): Promise<Plan> {
  const stored = await settledState(session);
  const { forgetting, doomed, retained, book } = demolition(session, request, stored);
  const deletes = doomed.filter(isManaged).map((resource): Change => ({
    address: formatAddress(book.before(resource.urn)),
    action: resource.retainOnDelete || retained.includes(resource) ? "forget" : "delete",
  }));
  return {
    changes: [...(forgetting?.changes ?? []), ...deletes],
    stateFingerprint: fingerprint(stored),
    stacksRead: stacksRead(stored, session.meta.env),
    newEnvironment: resourcesOf(stored).length > 0 ? undefined : { existing: await otherEnvironments(session) },
  };
}

export async function destroy(session: PulumiRun, request: DestroyRequest): Promise<void> {
  const stored = await settledState(session, request.stateFingerprint);
  const { forgetting, doomed, book } = demolition(session, request, stored);
  if (!stored || resourcesOf(stored).length === 0) return;

  function destroying(state: Deployment | undefined): Run {
    const present = new Set(resourcesOf(state).map(({ urn }) => urn));
    const left = doomed.map(({ urn }) => urn).filter((urn) => present.has(urn));
    // Pulumi destroys everything when the list of targets is empty.
    if (left.length === 0) throw stateChangedError(session.meta);
    const log = new StepLog(book, shapesOf(request.program, undefined), (event) => session.call.report(event));
    return { verb: "destroy", target: request.targets.length > 0 ? asTargets(left) : undefined, state, book, log };
  }
  const first = doomed.length > 0 ? destroying(stored) : undefined;
  session.useKeyFor(stored);
  const attempt = (): Promise<void> =>
    withRunner(session, {}, async (runner) => {
      session.call.report({ kind: "phase", name: "destroying" });
      if (forgetting) await saveForgetting(session, stored, forgetting);
      if (first) await runner.perform(first);
    });
  await withSourceAsFallback(session, request, attempt, destroying);
}
