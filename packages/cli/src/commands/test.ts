import { CompileCache, runTests } from "@ubx/compiler";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { isValid } from "../diagnostics/located.ts";
import { exitCodes, UserError, type ExitCode } from "../exit.ts";
import { compileOptions } from "../stack/compile-stack.ts";
import { resolveFileTarget } from "../stack/file-target.ts";
import { workspaceAtRoot } from "../stack/workspace-root.ts";
import { formatJunit } from "../testing/junit.ts";
import { formatJson, reportOf, type Report } from "../testing/report.ts";
import { formatText } from "../testing/text.ts";

/** At a workspace's root, the tests of every stack run. */
function runAll(args: Arguments<"test">, context: CommandContext): Report {
  const target = resolveFileTarget(compileOptions(args, context));
  const options = { ...target.options, cache: new CompileCache(), only: target.tests, filter: args.filter };
  const root = target.tests === undefined ? workspaceAtRoot(options) : undefined;
  if (!root) return reportOf([runTests(options)], [], context.cwd);
  const { stacks = [], rootIsUnlisted = false } = root.workspace ?? {};
  const runs = stacks.map(({ label }) => runTests({ ...options, stack: label }));
  return reportOf(rootIsUnlisted ? [...runs, runTests(options)] : runs, [root], context.cwd);
}

export function run(args: Arguments<"test">, context: CommandContext): ExitCode {
  const { stdout, stderr } = context;
  const report = runAll(args, context);
  if (report.tests.length === 0 && report.diagnostics.length === 0) {
    if (args.filter !== undefined) throw new UserError("no test has a name that contains the text of --filter");
    stderr.line("There are no tests: they belong in *.test.iac files, beside the stack or under tests/.");
  }
  if (args.format === "text") stdout.write(formatText(report, args.verbose, stdout.paint));
  else stdout.write(args.format === "json" ? formatJson(report) : formatJunit(report));
  return isValid(report.diagnostics) && report.tests.every(({ passed }) => passed) ? exitCodes.done : exitCodes.failed;
}
