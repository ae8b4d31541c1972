// Pulumi's complaints, in ubx's words where the cure is ubx's.
import type { DiagnosticEvent } from "@pulumi/pulumi/automation/index.js";
import { formatAddress } from "@ubx/ir";
import { EngineError } from "@ubx/plugin-sdk/engine";
import type { Ending } from "../child/protocol.ts";
import type { AddressBook } from "../state/addresses.ts";
import { holdersInMessage, lockedError } from "../state/locks.ts";
import type { Session } from "./session.ts";

const MOST_SHOWN = 20;

/** These say only that something else went wrong. */
const ECHO =
  /^(update|preview|refresh|destroy) (failed|canceled)|^(an unhandled error occurred: )?(rpc error: code = Unknown desc = )?One or more errors occurred/;

function tidy(message: string): string {
  return message
    .replace(/^\s+at .*\n?/gm, "")
    .replace(/^error: /gm, "")
    .replace(/^(Preview failed: |Unhandled exception: (\w*Error: )?)/, "")
    .replace(/^error serializing property ".*?": /, "")
    .replace(/^\S+ resource '.*' has a problem: /, "")
    .replace(/rpc error: code = \w+ desc = /g, "")
    .trim();
}

export function commandFailure(session: Session, stderr: string): EngineError {
  const { env } = session.meta;
  const holders = holdersInMessage(stderr);
  if (holders.length > 0) return lockedError(env, holders);
  if (/incorrect passphrase/.test(stderr))
    return new EngineError(
      `the key in ${session.key?.passphrase?.source ?? "use"} is not the one that encrypted the state of environment "${env}"`,
      "set UBX_PASSPHRASE to the passphrase that it was deployed with. Nothing was changed",
    );
  if (/failed to load checkpoint/.test(stderr))
    return new EngineError(
      `the state of environment "${env}" cannot be read: ${tidy(stderr)}`,
      "put an earlier copy in its place: the backend keeps one beside it as .bak, and more under .pulumi/backups",
    );
  return new EngineError(session.scrubber.scrub(tidy(stderr)) || "Pulumi failed, and did not say why");
}

/** The message of a diagnostic and the address that it is about, with no secret and no URN. */
export function explain(
  session: Session,
  book: AddressBook,
  { message, urn }: DiagnosticEvent,
): { message: string; address?: string } {
  const [, project, env] = /unknown stack "[^/"]+\/([^/"]+)\/([^/"]+)"/.exec(message) ?? [];
  if (project !== undefined)
    return { message: `stack "${project}" is not deployed in environment "${env}" of this backend: apply it first` };
  const address = urn ? formatAddress(book.after(urn)) : "";
  return { message: book.translate(tidy(session.scrubber.scrub(message))), ...(address && { address }) };
}

export function runFailure(
  session: Session,
  book: AddressBook,
  errors: readonly DiagnosticEvent[],
  ending: Ending,
): EngineError {
  const explained = errors.map((error) => explain(session, book, error)).filter(({ message }) => !ECHO.test(message));
  const { thrown } = ending;
  const lines = [
    ...explained.flatMap(({ address, message }) =>
      address ? `${address}: ${message}` : thrown === undefined ? message : [],
    ),
    ...(thrown === undefined ? [] : [tidy(session.scrubber.scrub(thrown))]),
  ];
  const distinct = [...new Set(lines)];
  if (distinct.length === 0 && session.call.interrupt.aborted) return new EngineError("interrupted");
  if (distinct.length === 0 || /incorrect passphrase/.test(distinct.join()))
    return commandFailure(session, `${distinct.join("\n")}\n${ending.failure ?? ""}`);
  const more = distinct.length > MOST_SHOWN ? [`and ${distinct.length - MOST_SHOWN} more`] : [];
  return new EngineError([...distinct.slice(0, MOST_SHOWN), ...more].join("\n"));
}
