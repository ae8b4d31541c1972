import type { Call } from "@ubx/plugin-sdk/engine";

export type Interrupts = Pick<Call, "interrupt" | "kill">;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Under `npm` or `npx`, one Ctrl-C arrives twice: from the terminal, and passed on by them. */
const ECHO_MS = 100;

/** While `work` runs, the first signal asks it to finish what it has started, and the second to stop at once. */
export async function withInterrupts<Result>(work: (interrupts: Interrupts) => Promise<Result>): Promise<Result> {
  const [interrupt, kill] = [new AbortController(), new AbortController()];
  let firstAt = 0;
  const onSignal = (signal: NodeJS.Signals): void => {
    if (interrupt.signal.aborted) {
      // A terminal that closes may hang up more than once, and nobody is there to be impatient.
      if (signal !== "SIGHUP" && performance.now() - firstAt > ECHO_MS) kill.abort();
      return;
    }
    firstAt = performance.now();
    interrupt.abort();
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    return await work({ interrupt: interrupt.signal, kill: kill.signal });
  } finally {
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}
