import type { ChildProcess } from "node:child_process";

/** In a group of its own, a program does not get the terminal's Ctrl-C, and can be ended with all that it has started. */
export const HAS_GROUPS = process.platform !== "win32";

const running = new Set<() => void>();

function endAll(): void {
  for (const end of running) end();
}

/** While the child runs, its group ends when `kill` aborts or this process exits. What it leaves running is left alone. */
export function watchGroup(child: ChildProcess, kill: AbortSignal | undefined): void {
  const { pid } = child;
  if (pid === undefined) return;
  const end = (): void => {
    try {
      process.kill(-pid, "SIGKILL");
    } catch {
      child.kill("SIGKILL");
    }
  };
  if (running.size === 0) process.on("exit", endAll);
  running.add(end);
  kill?.addEventListener("abort", end);
  child.once("exit", () => {
    kill?.removeEventListener("abort", end);
    running.delete(end);
    if (running.size === 0) process.off("exit", endAll);
  });
}
