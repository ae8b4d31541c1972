import { EngineError, type Action, type Call, type ResourceEvent } from "../engine.ts";
import { eventFromWire, failureFromWire } from "../protocol/events.ts";
import type * as wire from "../protocol/wire.ts";
import type { Connection } from "./connection.ts";

/** Passes the events of one call on, and keeps what they say of how it ended. */
export class Progress {
  readonly #connection: Connection;
  readonly #call: Call;
  readonly #assumedAction: (address: string) => Action;
  readonly #started = new Map<string, ResourceEvent>();
  #hasResources = false;
  #hasErrors = false;
  #fatal: EngineError | undefined;
  #summary: wire.SummaryEvent | undefined;

  constructor(connection: Connection, call: Call, assumedAction: (address: string) => Action = () => "update") {
    this.#connection = connection;
    this.#call = call;
    this.#assumedAction = assumedAction;
  }

  get fatal(): EngineError | undefined {
    return this.#fatal;
  }

  receive(message: wire.ProgressEvent): void {
    const scrub = (text: string): string => this.#connection.scrub(text);
    const { event: given } = message;
    // Of several summaries, one that failed counts.
    if (given?.$case === "summary" && this.#summary?.success !== false) this.#summary = given.value;
    if (given?.$case === "diagnostic" && given.value.fatal) {
      this.#fatal ??= failureFromWire(given.value, scrub);
      return;
    }
    const event = eventFromWire(message, this.#assumedAction);
    if (event?.kind === "phase") this.#call.report({ ...event, name: scrub(event.name) });
    if (event?.kind === "log") this.#call.report({ ...event, text: scrub(event.text) });
    if (event?.kind === "diagnostic") {
      this.#hasErrors ||= event.severity === "error";
      this.#call.report({ ...event, message: scrub(event.message) });
    }
    if (event?.kind === "resource") {
      this.#hasResources = true;
      if (event.status === "started") this.#started.set(event.address, event);
      else this.#started.delete(event.address);
      this.#call.report(event);
    }
  }

  /** The summary of an Apply or a Destroy that has ended, if it succeeded. */
  async summary(method: "Apply" | "Destroy"): Promise<wire.SummaryEvent> {
    const summary = this.#summary;
    if (this.#fatal) throw this.#fatal;
    if (!summary) throw await this.#connection.unexplained(`ended ${method} without a summary, so it may not be done`);
    if (!summary.success) {
      const verdict = `reports that ${method} failed`;
      if (!this.#hasErrors) throw await this.#connection.unexplained(verdict);
      throw new EngineError(`the engine "${this.#connection.peer.name}" ${verdict}`);
    }

    for (const event of this.#started.values()) this.#call.report({ ...event, status: "done" });
    const { created, updated, replaced, deleted } = summary;
    const counts = Object.entries({ created, updated, replaced, deleted }).filter(([, count]) => count > 0);
    if (!this.#hasResources && counts.length > 0) {
      const message = `the engine reports ${counts.map(([verb, count]) => `${count} ${verb}`).join(", ")}`;
      this.#call.report({ kind: "diagnostic", severity: "info", message });
    }
    return summary;
  }
}
