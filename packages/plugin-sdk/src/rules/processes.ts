import type { ChildProcess } from "node:child_process";

const DRAIN_MS = 200;

/**
 * A process that a tool leaves behind may hold the tool's pipes open for as long as it lives. This closes them shortly
 * after the tool has exited, so that whoever waits for their end goes on.
 */
export function endWithExit<Child extends Pick<ChildProcess, "stdout" | "stderr" | "once">>(child: Child): Child {
  const close = (): void => {
    child.stdout?.destroy();
    child.stderr?.destroy();
  };
  // A busy process runs its timers before it reads its pipes, and its immediates afterwards.
  child.once("exit", () => setTimeout(() => setImmediate(close), DRAIN_MS).unref());
  return child;
}
