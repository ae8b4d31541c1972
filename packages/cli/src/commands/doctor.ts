import path from "node:path";
import { checkHealth, type Finding } from "@ubx/engine-pulumi";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { printJson } from "../display/json.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import type { Style } from "../terminal/palette.ts";
import { printable } from "../terminal/printable.ts";
import { version } from "../version.ts";

const styles: Record<Finding["status"], Style> = { ok: "green", note: "yellow", problem: "red" };

export async function run(args: Arguments<"doctor">, { cwd, env, stdout }: CommandContext): Promise<ExitCode> {
  const checks: Finding[] = [
    { name: "ubx", status: "ok", detail: version },
    { name: "node", status: "ok", detail: `${process.versions.node} on ${process.platform} ${process.arch}` },
    ...(await checkHealth(path.resolve(cwd, args.path ?? "."), env)),
  ];
  const healthy = checks.every(({ status }) => status !== "problem");

  if (args.format === "json") printJson(stdout, { healthy, checks });
  else
    for (const { name, status, detail, help } of checks) {
      stdout.line(`${stdout.paint(styles[status], status.padEnd(8))}${name.padEnd(10)}${printable(detail)}`);
      if (help) stdout.line(`${" ".repeat(18)}${stdout.paint("dim", help)}`);
    }
  return healthy ? exitCodes.done : exitCodes.failed;
}
