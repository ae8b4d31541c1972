import { accessSync, constants, readFileSync, realpathSync, statSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { SourceFile } from "@ubx/diagnostics";
import { format } from "@ubx/formatter";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { locate, shownPath } from "../diagnostics/located.ts";
import { formatDiagnostics } from "../diagnostics/text.ts";
import { exitCodes, UserError, type ExitCode } from "../exit.ts";
import { findSources } from "../formatting/find-sources.ts";
import { printable } from "../terminal/printable.ts";
import { onePassTuner } from "../tuning.ts";

export async function run(args: Arguments<"fmt">, context: CommandContext): Promise<ExitCode> {
  if (args.paths.includes("-")) {
    if (args.paths.length > 1) throw new UserError("`-` cannot be given together with a path");
    return formatStandardInput(args, context);
  }
  const paths = args.paths.length > 0 ? args.paths : ["."];
  const tune = onePassTuner();
  let passed = true;
  for (const file of new Set(paths.flatMap((given) => findSources(context.cwd, given)))) {
    const source = new SourceFile(shownPath(context.cwd, file), readFileSync(file, "utf8"));
    tune(source.text.length);
    const formatted = formatSource(source, context);
    if (formatted === source.text) continue;
    if (formatted === undefined || args.check) passed = false;
    if (formatted === undefined) continue;
    if (!args.check && !args["dry-run"]) await replaceFile(file, formatted);
    await showChange(source, formatted, args, context);
  }
  return passed ? exitCodes.done : exitCodes.failed;
}

async function formatStandardInput(args: Arguments<"fmt">, context: CommandContext): Promise<ExitCode> {
  const source = new SourceFile("<stdin>", (await buffer(context.stdin)).toString("utf8"));
  const formatted = formatSource(source, context);
  if (formatted === undefined) return exitCodes.failed;
  if (!args.check && !args["dry-run"]) context.stdout.write(formatted);
  else if (formatted !== source.text) await showChange(source, formatted, args, context);
  return args.check && formatted !== source.text ? exitCodes.failed : exitCodes.done;
}

/** Gives nothing for a source with a syntax error, which it prints. */
function formatSource(source: SourceFile, { cwd, stderr }: CommandContext): string | undefined {
  const { text, diagnostics } = format(source.text, source.path);
  if (diagnostics.length === 0) return text;
  const findings = { directory: cwd, diagnostics, source: () => source, mayQuote: () => true };
  stderr.write(formatDiagnostics(locate(findings, cwd), stderr.paint));
  return undefined;
}

async function showChange(
  source: SourceFile,
  formatted: string,
  args: Arguments<"fmt">,
  { stdout }: CommandContext,
): Promise<void> {
  if (!args["dry-run"]) return stdout.line(printable(source.path));
  const { printDiff } = await import("../formatting/print-diff.ts");
  printDiff(source.path, source.text, formatted, stdout);
}

/** Writes beside the file and then renames, so that a full disk cannot cost the user their source. */
async function replaceFile(file: string, text: string): Promise<void> {
  const { writeWhole } = await import("@ubx/plugin-sdk/storage");
  const target = realpathSync(file);
  accessSync(target, constants.W_OK);
  writeWhole(target, text, { mode: statSync(target).mode, overwrite: true });
}
