// Progress, to and from its messages.
import { EngineError, InterruptedError, type Action, type ProgressEvent } from "../engine.ts";
import { changeFromWire, changeToWire, nameOf } from "./changes.ts";
import * as wire from "./wire.ts";

const statusNumbers = { started: wire.Status.STARTED, done: wire.Status.DONE, failed: wire.Status.FAILED };
const severityNumbers = { error: wire.Severity.ERROR, warning: wire.Severity.WARNING, info: wire.Severity.INFO };

export function eventToWire(event: ProgressEvent): wire.ProgressEvent {
  switch (event.kind) {
    case "phase":
      return { event: { $case: "phase", value: { name: event.name } } };
    case "resource":
      return { event: { $case: "resource", value: { ...changeToWire(event), status: statusNumbers[event.status] } } };
    case "diagnostic": {
      const { severity, message, address = "" } = event;
      const value = { severity: severityNumbers[severity], message, address, fatal: false, help: "" };
      return { event: { $case: "diagnostic", value } };
    }
  }
}

/** The protocol reserves this message of a fatal diagnostic. */
const INTERRUPTED = "interrupted";

export function failureFromWire(message: string, help: string, scrub: (text: string) => string): EngineError {
  return message === INTERRUPTED ? new InterruptedError() : new EngineError(scrub(message), scrub(help) || undefined);
}

export function failureToWire(failure: EngineError): wire.ProgressEvent {
  const { message, help = "" } = failure instanceof InterruptedError ? { message: INTERRUPTED } : failure;
  const value = { severity: wire.Severity.ERROR, message, address: "", fatal: true, help };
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
