import { EngineError, InterruptedError, type Call } from "../engine.ts";

export type Outcome<Result> =
  { readonly result: Result; readonly failure?: never } | { readonly result?: never; readonly failure: EngineError };

function failureOf(error: unknown): EngineError {
  // An empty `error` would read as success.
  if (error instanceof EngineError) return error.message ? error : new EngineError("the engine failed", error.help);
  console.error(error);
  return new EngineError(`the engine failed: ${error instanceof Error ? error.message : String(error)}`);
}

/** The calls that an engine is working on, and the ways to stop them. */
export class Calls {
  readonly #running = new Map<AbortController, Promise<unknown>>();
  readonly #kill = new AbortController();
  #isInterrupted = false;

  /** However many ways a call is asked to stop, the engine sees one interrupt. */
  async run<Result>(
    client: { once(event: "cancelled", listener: () => void): unknown },
    report: Call["report"],
    work: (call: Call) => Promise<Result>,
  ): Promise<Outcome<Result>> {
    if (this.#isInterrupted) return { failure: new InterruptedError() };
    const interrupt = new AbortController();
    // gRPC also says "cancelled" of a call that has ended well.
    client.once("cancelled", () => this.#running.has(interrupt) && interrupt.abort());
    const outcome = work({ report, interrupt: interrupt.signal, kill: this.#kill.signal }).then(
      (result) => ({ result }),
      (error: unknown) => ({
        failure: error === interrupt.signal.reason ? new InterruptedError() : failureOf(error),
      }),
    );
    this.#running.set(interrupt, outcome);
    return outcome.finally(() => this.#running.delete(interrupt));
  }

  /** It holds for later calls too, because it may have overtaken the one that it was meant for. */
  interrupt(): void {
    this.#isInterrupted = true;
    for (const controller of this.#running.keys()) controller.abort();
  }

  kill(): void {
    this.interrupt();
    this.#kill.abort();
  }

  async ended(): Promise<void> {
    await Promise.all(this.#running.values());
  }
}
