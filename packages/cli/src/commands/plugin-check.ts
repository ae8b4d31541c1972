import { checkPlugin, defaultName, sourceFile, type CheckFinding } from "@ubx/plugin-host";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { withInterrupts } from "../deploy/interrupts.ts";
import { printJson } from "../display/json.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { pluginVariables } from "../plugins/shipped.ts";
import { printable } from "../terminal/printable.ts";

const styles = { ok: "green", warning: "yellow", failed: "red" } as const;

export function run(args: Arguments<"plugin check">, context: CommandContext): Promise<ExitCode> {
  const { cwd, env, stdout } = context;
  const file = sourceFile(args.source, cwd);
  const checks: CheckFinding[] = [];
  const report = (finding: CheckFinding): void => {
    checks.push(finding);
    if (args.format === "json") return;
    const { verdict, rule, detail } = finding;
    stdout.line(`${stdout.paint(styles[verdict], verdict.padEnd(7))}  ${rule}`);
    for (const line of detail?.split("\n") ?? []) stdout.line(`           ${printable(line)}`);
  };

  return withInterrupts(async (interrupts) => {
    const call = { ...interrupts, report: () => undefined };
    await checkPlugin({ name: defaultName(file), command: [file], cwd, variables: pluginVariables(env), call }, report);
    if (interrupts.interrupt.aborted) return exitCodes.interrupted;
    const passed = checks.every(({ verdict }) => verdict !== "failed");
    if (args.format === "json") printJson(stdout, { passed, checks });
    else stdout.line(`\nThe plugin ${passed ? "follows" : "does not follow"} the protocol.`);
    return passed ? exitCodes.done : exitCodes.failed;
  });
}
