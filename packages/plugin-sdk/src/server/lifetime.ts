import { fstatSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import type { Calls } from "./calls.ts";

/** How long running calls have to save state once nobody is listening, and how long after a kill. */
const [INTERRUPT_GRACE_MS, KILL_GRACE_MS] = [3000, 500];
const PARENT_CHECK_MS = 500;

/** A group has this id only if this process leads it, as it does under ubx. Another's group is left alone. */
function signalOwnGroup(signal: NodeJS.Signals): void {
  try {
    process.kill(-process.pid, signal);
  } catch {
    // It leads none.
  }
}

/** Ends this process, and what it has started, when its host has finished with it or has died. */
export function endWithHost(calls: Calls): void {
  const parent = process.ppid;
  const end = async (how: "interrupt" | "kill"): Promise<void> => {
    calls[how]();
    await Promise.race([calls.ended(), setTimeout(how === "kill" ? KILL_GRACE_MS : INTERRUPT_GRACE_MS)]);
    // It is added last, so that the engine's own exit handlers have run. A living host ends what survives SIGTERM.
    process.on("exit", () => signalOwnGroup(process.ppid === parent ? "SIGTERM" : "SIGKILL"));
    process.exit(0);
  };
  const interrupt = (): void => void end("interrupt");

  process.on("SIGINT", interrupt).on("SIGHUP", interrupt);
  process.on("SIGTERM", () => void end("kill"));
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);

  // The end of a file or of /dev/null says nothing about the host.
  const input = fstatSync(0);
  if (input.isFIFO() || input.isSocket()) process.stdin.on("end", interrupt).on("error", interrupt).resume();
  setInterval(() => process.ppid !== parent && interrupt(), PARENT_CHECK_MS).unref();
}
