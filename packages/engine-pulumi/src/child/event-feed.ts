import { readFileSync } from "node:fs";
import type { EngineEvent } from "@pulumi/pulumi/automation/index.js";

/**
 * Hands on each event of one operation exactly once. The Automation API polls the CLI's log, and its last poll can overlap
 * another, which repeats events or loses them. So it is trusted only while the CLI runs, and the rest is read from the log.
 */
export class EventFeed {
  readonly #deliver: (event: EngineEvent) => void;
  #delivered = 0;
  #isComplete = false;

  constructor(deliver: (event: EngineEvent) => void) {
    this.#deliver = deliver;
  }

  polled(event: EngineEvent): void {
    if (this.#isComplete) return;
    this.#delivered++;
    this.#deliver(event);
  }

  /** The CLI has ended, after a run with these arguments. */
  complete(args: readonly string[]): void {
    const log = args.find((_, index) => args[index - 1] === "--event-log");
    // A CLI later than 3.205 sends its events over gRPC.
    if (log === undefined || log.startsWith("tcp://")) return;
    this.#isComplete = true;
    // What follows the last newline is empty, or was cut short by a kill.
    for (const line of readFileSync(log, "utf8").split("\n").slice(this.#delivered, -1))
      this.#deliver(JSON.parse(line));
  }
}
