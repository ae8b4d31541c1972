import { spawn } from "node:child_process";
import { once } from "node:events";
import type { PulumiCommand } from "@pulumi/pulumi/automation/index.js";
import { endWithExit } from "@ubx/plugin-sdk/rules";
import type { EventFeed } from "./event-feed.ts";
import type { FromChild, Job } from "./protocol.ts";

/**
 * Around each operation the Automation API selects the stack, and asks for its outputs and its history. Each question is
 * a process and a key derivation, and the engine has the answers from the state that it reads.
 */
const SPARED = new Map([
  ["select", ""],
  ["output", "{}"],
  ["history", "[]"],
]);

const KEPT_STDERR = 20_000;

/** Runs Pulumi's CLI for the Automation API. When `stop` aborts it gets exactly one SIGINT, which makes it drain. */
export function pulumiCommand(
  { pulumi, verbose }: Job,
  stop: AbortSignal,
  send: (message: FromChild) => void,
  events: EventFeed,
): PulumiCommand {
  const inherited = { ...process.env };

  async function run(args: readonly string[], cwd: string, variables: Readonly<Record<string, string>>) {
    const answer = args[0] === "stack" ? SPARED.get(args[1] ?? "") : undefined;
    if (answer !== undefined) return { stdout: answer, stderr: "", code: 0 };

    stop.throwIfAborted();
    // This runs in the stack's `.ubx/`, where only the SDK is installed, and so cannot use execa.
    const cli = spawn(pulumi.command, [...args, "--non-interactive"], {
      cwd,
      env: { ...inherited, ...variables, PULUMI_AUTOMATION_API: "true" },
      stdio: ["ignore", verbose ? "pipe" : "ignore", "pipe"],
    });
    send({ kind: "spawned", pid: endWithExit(cli).pid });
    for (const stream of verbose ? [cli.stdout, cli.stderr] : [])
      stream?.setEncoding("utf8").on("data", (text: string) => send({ kind: "printed", text }));
    let stderr = "";
    cli.stderr?.setEncoding("utf8").on("data", (text: string) => (stderr = (stderr + text).slice(-KEPT_STDERR)));
    stop.addEventListener("abort", () => cli.kill("SIGINT"));
    const [code, signal]: unknown[] = await once(cli, "close");
    events.complete(args);
    if (code !== 0) throw new Error(signal ? `Pulumi was ended by ${String(signal)}` : stderr);
    return { stdout: "", stderr, code: 0 };
  }

  // The workspace only turns the version back into text.
  const version = { toString: () => pulumi.version } as PulumiCommand["version"];
  const command = { command: pulumi.command, version, run };
  return command;
}
