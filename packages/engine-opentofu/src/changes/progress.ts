import type { Call, Change, ResourceEvent } from "@ubx/plugin-sdk";
import { isRecord, ubxAddressIn } from "../names.ts";
import type { Message } from "../run/messages.ts";

/** Turns OpenTofu's steps into one `started`, and one `done` or `failed`, for each change. */
export class Progress {
  readonly #call: Call;
  readonly #open: Map<string, { readonly change: Change; stepsLeft: number; started: boolean }>;

  constructor(changes: readonly Change[], call: Call) {
    this.#call = call;
    this.#open = new Map(
      changes.map((change) => [
        change.address,
        { change, stepsLeft: change.action === "replace" ? 2 : 1, started: false },
      ]),
    );
  }

  readonly step = (message: Message): void => {
    if (message.type === "diagnostic" || isRecord(message.hook.resource.addr)) return;
    const entry = this.#open.get(ubxAddressIn(message.hook.resource.addr) ?? "");
    if (!entry) return;
    if (message.type === "apply_errored") this.#report(entry.change, "failed");
    else if (message.type === "apply_complete" && --entry.stepsLeft === 0) this.#report(entry.change, "done");
    else if (!entry.started) this.#report(entry.change, "started");
    entry.started = true;
  };

  /** A move, an import and a forgetting are no steps to OpenTofu. They are done when the run is. */
  finish(): void {
    for (const { change } of this.#open.values()) this.#report(change, "done");
  }

  /** After a run that failed. OpenTofu deletes early what it replaces, and may then never get to the new object. */
  abandon(): void {
    for (const { change, stepsLeft } of this.#open.values()) {
      if (change.oldObject !== "deleted-first" || stepsLeft !== 1) continue;
      const message = "it was deleted, and the run stopped before it was made anew. The next apply creates it";
      this.#call.report({ kind: "diagnostic", severity: "warning", address: change.address, message });
      this.#report(change, "failed");
    }
  }

  #report(change: Change, status: ResourceEvent["status"]): void {
    if (status !== "started") this.#open.delete(change.address);
    this.#call.report({ kind: "resource", status, ...change });
  }
}
