// Progress, to and from its messages.
import { EngineError, InterruptedError, type Action, type ProgressEvent } from "../engine.ts";
import { changeFromWire, changeToWire, nameOf } from "./changes.ts";
import * as wire from "./wire.ts";

const statusNumbers = { started: wire.Status.STARTED, done: wire.Status.DONE, failed: wire.Status.FAILED };
const severityNumbers = { error: wire.Severity.ERROR, warning: wire.Severity.WARNING, info: wire.Severity.INFO };
const conflictNumbers = { locked: wire.Conflict.LOCKED, "state-changed": wire.Conflict.STATE_CHANGED };
const NOT_FATAL = { fatal: false, help: "", faults: [], refused: [], conflict: wire.Conflict.UNSPECIFIED };

export function eventToWire(event: ProgressEvent): wire.ProgressEvent {
  switch (event.kind) {
    case "phase":
      return { event: { $case: "phase", value: { name: event.name } } };
    case "log":
      return { event: { $case: "log", value: { text: event.text } } };
    case "resource":
      return { event: { $case: "resource", value: { ...changeToWire(event), status: statusNumbers[event.status] } } };
    case "diagnostic": {
      const { severity, message, address = "" } = event;
      const value = { ...NOT_FATAL, severity: severityNumbers[severity], message, address };
      return { event: { $case: "diagnostic", value } };
    }
  }
}

/** The protocol reserves this message of a fatal diagnostic. */
const INTERRUPTED = "interrupted";

export function failureFromWire(
  { message, help, faults, refused, conflict }: wire.DiagnosticEvent,
  scrub: (text: string) => string,
): EngineError {
  if (message === INTERRUPTED) return new InterruptedError();
  return new EngineError(scrub(message), scrub(help) || undefined, {
    faults: faults.map((fault) => ({
      message: scrub(fault.message),
      address: fault.address || undefined,
      attribute: fault.attribute || undefined,
    })),
    refused: refused.map((change) => changeFromWire(change, "delete")),
    conflict: nameOf(conflictNumbers, conflict),
  });
}

export function failureToWire(failure: EngineError): wire.ProgressEvent {
  const value = {
    severity: wire.Severity.ERROR,
    message: failure instanceof InterruptedError ? INTERRUPTED : failure.message,
    address: "",
    fatal: true,
    help: failure.help ?? "",
    faults: failure.faults.map(({ message, address = "", attribute = "" }) => ({ message, address, attribute })),
    refused: failure.refused.map(changeToWire),
    conflict: failure.conflict ? conflictNumbers[failure.conflict] : wire.Conflict.UNSPECIFIED,
  };
  return { event: { $case: "diagnostic", value } };
}

/** A summary is a call's result and not its progress, so it gives nothing, as an event of an unknown kind does. */
export function eventFromWire(
  { event }: wire.ProgressEvent,
  assumedAction: (address: string) => Action,
): ProgressEvent | undefined {
  switch (event?.$case) {
    case "phase":
      return { kind: "phase", name: event.value.name };
    case "log":
      return { kind: "log", text: event.value.text };
    case "resource": {
      const change = changeFromWire(event.value, assumedAction(event.value.address));
      return { kind: "resource", ...change, status: nameOf(statusNumbers, event.value.status) ?? "done" };
    }
    case "diagnostic": {
      const { severity, message, address } = event.value;
      const name = nameOf(severityNumbers, severity) ?? "info";
      return { kind: "diagnostic", severity: name, message, address: address || undefined };
    }
    default:
      return undefined;
  }
}
