// Turns Pulumi's errors into messages, reworded where the fix is a ubx command or setting.
import type { DiagnosticEvent } from "@pulumi/pulumi/automation/index.js";
import { formatAddress } from "@ubx/ir";
import { EngineError, InterruptedError, type Fault } from "@ubx/plugin-sdk/engine";
import { faultsError } from "@ubx/plugin-sdk/rules";
import type { Ending, Thrown } from "../child/protocol.ts";
import type { AddressBook } from "../state/addresses.ts";
import { REFERENCE_TYPE } from "../state/deployment.ts";
import { holdersInMessage, lockedError } from "../state/locks.ts";
import { parseUrn } from "../state/urn.ts";
import { SAYS, tidy } from "../versions.ts";
import type { PulumiRun } from "./session.ts";

const keyInUse = ({ key }: PulumiRun): string => `the key in ${key?.passphrase?.source ?? "use"}`;

/** Finds the part of the source at which the program threw. */
export type Blame = (thrown: Thrown) => Fault;

export function commandFailure(session: PulumiRun, stderr: string): EngineError {
  const { env } = session.meta;
  const holders = holdersInMessage(stderr);
  if (holders.length > 0) return lockedError(session.meta, holders);
  if (SAYS.updateInProgress.test(stderr))
    return new EngineError(`environment "${env}" is locked by another run`, "wait until it ends", {
      conflict: "locked",
    });
  if (SAYS.wrongKey.test(stderr))
    return new EngineError(
      `${keyInUse(session)} is not the one that encrypted the state of environment "${env}"`,
      "set UBX_PASSPHRASE to the passphrase that it was deployed with. Nothing was changed",
    );
  if (SAYS.damagedState.test(stderr))
    return new EngineError(
      `the state of environment "${env}" cannot be read: ${tidy(stderr)}`,
      "put an earlier copy in its place, and then read the next plan, because that copy may lack later changes. The backend keeps one beside it as .bak, and more under .pulumi/backups",
    );
  return new EngineError(session.scrubber.scrub(tidy(stderr)) || "Pulumi failed, and did not say why");
}

/** The message of a diagnostic and the address that it is about, with no secret and no URN. */
export function explain(
  session: PulumiRun,
  book: AddressBook,
  { message, urn }: DiagnosticEvent,
): { message: string; address?: string } {
  const [, project, env] = SAYS.unknownStack.exec(message) ?? [];
  if (project !== undefined)
    return { message: `stack "${project}" is not deployed in environment "${env}" of this backend: apply it first` };
  const address = urn ? formatAddress(book.after(urn)) : "";
  return { message: book.translate(tidy(session.scrubber.scrub(message))), ...(address && { address }) };
}

/** Pulumi words it as it does a wrong key for the stack's own state. */
function unreadableStack(session: PulumiRun, errors: readonly DiagnosticEvent[]): EngineError | undefined {
  const { urn } =
    errors.find(({ urn, message }) => urn?.includes(`${REFERENCE_TYPE}::`) && SAYS.wrongKey.test(message)) ?? {};
  if (urn === undefined) return undefined;
  return new EngineError(
    `${keyInUse(session)} is not the one that encrypted the state of stack "${parseUrn(urn).name}", which this one reads`,
    "stacks that read each other need the same passphrase, or a secrets_provider",
  );
}

export function runFailure(
  session: PulumiRun,
  book: AddressBook,
  errors: readonly DiagnosticEvent[],
  ending: Ending,
  blame?: Blame,
): EngineError {
  const unreadable = unreadableStack(session, errors);
  if (unreadable) return unreadable;
  const explained = errors
    .map((error) => explain(session, book, error))
    .filter(({ message }) => !SAYS.echo.test(message));
  // A lookup that was under way fails too, when Pulumi ends the run for another cause.
  const isEcho = explained.length > 0 && /client connection is closing/.test(ending.thrown?.message ?? "");
  const thrown = isEcho
    ? undefined
    : ending.thrown && { ...ending.thrown, message: tidy(session.scrubber.scrub(ending.thrown.message)) };
  const faults: Fault[] = [
    ...explained.filter(({ address }) => address || !thrown),
    ...(thrown ? [blame?.(thrown) ?? { message: thrown.message }] : []),
  ];
  if (faults.length === 0 && session.call.interrupt.aborted) return new InterruptedError();
  const said = faults.map(({ message }) => message).join("\n");
  if (faults.length === 0 || SAYS.wrongKey.test(said))
    return commandFailure(session, `${said}\n${ending.failure ?? ""}`);
  return faultsError(faults);
}
