// Runs servers on loopback for the length of one test file.
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { setTimeout } from "node:timers/promises";
import { afterAll } from "@jest/globals";
import { execa } from "execa";
import { project, type Project } from "../../support/cli.ts";

const START_TIMEOUT = 180_000;

const stops: (() => Promise<unknown>)[] = [];

afterAll(async () => {
  for (const stop of stops.splice(0).reverse()) await stop();
});

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export interface ServerOptions {
  /** Asked until it says yes. An error counts as no. */
  readonly isReady: () => Promise<boolean>;
  /** Where it runs, and whose variables it gets. */
  readonly home?: Project;
}

/** Starts a server and waits until it answers. It is stopped when the test file ends. */
export async function startServer(file: string, args: readonly string[], options: ServerOptions): Promise<void> {
  const { isReady, home = project() } = options;
  const child = execa(file, args, {
    cwd: home.directory,
    env: { ...home.env, HOME: home.directory },
    extendEnv: false,
    all: true,
    reject: false,
    // Their data is thrown away, so nothing is gained by a slow, clean end.
    killSignal: "SIGKILL",
  });
  stops.push(() => (child.kill(), child));

  const deadline = Date.now() + START_TIMEOUT;
  while (!(await isReady().catch(() => false))) {
    if (Date.now() > deadline) child.kill();
    const ended = await Promise.race([child, setTimeout(200)]);
    if (ended) throw new Error(`${file} did not start:\n${ended.all.slice(-4000)}`);
  }
}

export async function answers(url: string): Promise<boolean> {
  return (await fetch(url)).ok;
}
