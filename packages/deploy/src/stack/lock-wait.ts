import { setTimeout as delay } from "node:timers/promises";
import { EngineError, InterruptedError } from "@ubx/plugin-sdk/engine";
import type { DeployContext } from "../context.ts";

const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [250, 8000];

/** Does `work` again after each of these conflicts with another run, until `lockTimeout` has passed. */
export async function waitingOut<Result>(
  conflicts: readonly NonNullable<EngineError["conflict"]>[],
  { lockTimeout, interrupt }: Required<DeployContext>,
  note: (message: string) => void,
  work: () => Promise<Result>,
): Promise<Result> {
  const deadline = performance.now() + lockTimeout;
  for (let attempt = 0; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      const left = deadline - performance.now();
      if (!(error instanceof EngineError && error.conflict && conflicts.includes(error.conflict)) || left <= 0)
        throw error;
      if (attempt === 0 && error.conflict === "locked") note(`${error.message}, so this run waits`);
      // Two runs that have refused each other must not try again in step.
      const pause = Math.min(FIRST_PAUSE_MS * 2 ** attempt, LONGEST_PAUSE_MS) * (1 + Math.random() / 2);
      await delay(Math.min(pause, left), undefined, { signal: interrupt }).catch(() => {
        throw new InterruptedError();
      });
    }
  }
}
