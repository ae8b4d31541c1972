// A stand-in for the AWS API, on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { root } from "../scripts/workspace.ts";
import { runOnce } from "./measure.ts";
import { node } from "./workbench.ts";

export interface Cloud {
  /** They send every call of the provider there. */
  readonly variables: Readonly<Record<string, string>>;
  /** Deletes every object. */
  empty(): void;
  stop(): void;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function startMoto(): Promise<Cloud> {
  const program = path.join(root, ".tools", "moto", "bin", "moto_server");
  if (!existsSync(program))
    throw new Error("moto is missing: micromamba create -y -p .tools/moto -c conda-forge moto=5.1.22 flask flask-cors");
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const server = spawn(program, ["-H", "127.0.0.1", "-p", String(port)], { stdio: "ignore" });
  const stop = (): void => void server.kill("SIGKILL");
  process.on("exit", stop);
  while (!(await fetch(`${url}/moto-api/`).catch(() => undefined))) {
    if (server.exitCode !== null || server.signalCode !== null) throw new Error(`${program} did not start`);
    await setTimeout(200);
  }
  const reset = node("-e", `fetch("${url}/moto-api/reset", { method: "POST" })`);
  return {
    variables: {
      AWS_ENDPOINT_URL: url,
      AWS_REGION: "us-east-1",
      AWS_ACCESS_KEY_ID: "test",
      AWS_SECRET_ACCESS_KEY: "test",
      AWS_CONFIG_FILE: "/dev/null",
      AWS_SHARED_CREDENTIALS_FILE: "/dev/null",
    },
    empty: () => void runOnce({ command: reset, directory: root }),
    stop,
  };
}
