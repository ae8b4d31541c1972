import { fork } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { endWithExit } from "@ubx/plugin-sdk/rules";
import type { Ending, FromChild, Job, ToChild } from "../child/protocol.ts";
import { isAlive } from "../project/layout.ts";
import { childScript } from "../scripts.built.ts";
import type { Surroundings } from "./surroundings.ts";

export interface Child {
  /** It may be called once. */
  perform(job: Job, listen: (message: Exclude<FromChild, { kind: "spawned" | "end" }>) => void): Promise<Ending>;
  /** Ends whatever is left of it, and waits for that. */
  dispose(): Promise<void>;
}

const KEPT_STDERR = 4000;

/** Starts the child at once, so that it loads the SDK while the engine prepares its job. */
export function startChild(runFolder: string, cwd: string, { variables, call }: Surroundings): Child {
  const script = path.join(runFolder, "child.cjs");
  writeFileSync(script, childScript);
  // In a process group of its own it does not get the terminal's Ctrl-C, which Pulumi would count as a second one.
  const child = fork(script, {
    cwd,
    env: variables,
    execArgv: [],
    detached: true,
    serialization: "advanced",
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  let stderr = "";
  endWithExit(child)
    .stderr?.setEncoding("utf8")
    .on("data", (text: string) => (stderr = (stderr + text).slice(-KEPT_STDERR)));

  const killGroup = (): void => {
    try {
      if (child.pid !== undefined) process.kill(-child.pid, "SIGKILL");
    } catch {
      child.kill("SIGKILL");
    }
  };
  const send = (message: ToChild): void => void child.send(message, () => undefined);
  const interrupt = (): void => send({ kind: "interrupt" });
  call.interrupt.addEventListener("abort", interrupt);
  call.kill.addEventListener("abort", killGroup);

  const closed = new Promise<string>((resolve) => {
    child.on("error", (error) => resolve(error.message));
    child.on("close", (code, signal) => resolve(signal ?? `exit code ${code}`));
  });

  return {
    async perform(job, listen) {
      call.interrupt.throwIfAborted();
      let pulumi: number | undefined;
      const ended = new Promise<Ending>((resolve) =>
        child.on("message", (message: FromChild) => {
          if (message.kind === "end") resolve(message);
          else if (message.kind === "spawned") pulumi = message.pid;
          else listen(message);
        }),
      );
      send(job);
      const crashed = closed.then(async (how): Promise<Ending> => {
        // Pulumi outlives a program that ran out of memory, and is left to save its state and free its lock.
        while (pulumi !== undefined && isAlive(pulumi) && !call.kill.aborted) await delay(50);
        return { kind: "end", failure: `the program's process ended early (${how})\n${stderr}` };
      });
      return Promise.race([ended, crashed]);
    },
    async dispose() {
      call.interrupt.removeEventListener("abort", interrupt);
      call.kill.removeEventListener("abort", killGroup);
      killGroup();
      await closed;
    },
  };
}
