import path from "node:path";
import { CompileCache, disk, type CompileOptions, type FileSystem } from "@ubx/compiler";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { formatGithub } from "../diagnostics/github.ts";
import { formatJson } from "../diagnostics/json.ts";
import { isValid, shownPath } from "../diagnostics/located.ts";
import { formatSarif } from "../diagnostics/sarif.ts";
import { formatDiagnostics } from "../diagnostics/text.ts";
import { exitCodes, UserError, type ExitCode } from "../exit.ts";
import { compileOptions } from "../stack/compile-stack.ts";
import { resolveFileTarget, terraformTarget } from "../stack/file-target.ts";
import type { Palette } from "../terminal/palette.ts";
import { printable } from "../terminal/printable.ts";
import { tuning } from "../stack/tuning-files.ts";
import { summary } from "../validate/summary.ts";
import { validate, type StackChooser, type Validation } from "../validate/validation.ts";

const CLEAR_SCREEN = "\x1b[2J\x1b[H";

const formats: Record<
  Arguments<"validate">["format"],
  (result: Validation, paint: Palette, home: () => string) => string
> = {
  text: (result, paint) => `${formatDiagnostics(result.diagnostics, paint)}${summary(result, paint)}\n`,
  json: ({ diagnostics }) => formatJson(diagnostics),
  sarif: ({ diagnostics }, _, home) => formatSarif(diagnostics, home()),
  github: (result, paint) => `${formatGithub(result.diagnostics)}${summary(result, paint)}\n`,
};

/** The file that stands for a whole stack or workspace. */
function mainFile(directory: string): string {
  const names = disk.status(directory)?.kind === "directory" ? disk.list(directory).toSorted() : [];
  const main = ["main.iac", "workspace.xcl"].find((name) => names.includes(name));
  return path.join(
    directory,
    main ?? names.find((name) => name.endsWith(".iac")) ?? names.find((name) => name.endsWith(".tf")) ?? "main.iac",
  );
}

function report(
  result: Validation,
  directory: string,
  { format }: Arguments<"validate">,
  { stdout, cwd }: CommandContext,
): ExitCode {
  stdout.write(formats[format](result, stdout.paint, () => shownPath(cwd, mainFile(directory))));
  return isValid(result.diagnostics) ? exitCodes.done : exitCodes.failed;
}

async function runOnTerraform(
  options: CompileOptions,
  args: Arguments<"validate">,
  context: CommandContext,
): Promise<ExitCode> {
  const flag = (["compile", "all-envs", "watch", "engine"] as const).find((name) => args[name]);
  if (flag)
    throw new UserError(
      `--${flag} needs a stack, and this is a Terraform configuration`,
      "make a stack of it with `ubx convert`",
    );
  const result = (await import("../validate/terraform.ts")).validateTerraform(options, context.cwd);
  const code = report(result, options.directory, args, context);
  const unchecked = result.terraform?.unchecked;
  if (unchecked !== undefined) (args.format === "text" ? context.stdout : context.stderr).line(printable(unchecked));
  return code;
}

export async function run(
  args: Arguments<"validate">,
  context: CommandContext,
  choose?: StackChooser,
): Promise<ExitCode> {
  const { stdout, stderr, cwd } = context;
  if (args["all-envs"] && args.env !== undefined) throw new UserError("--all-envs and --env exclude each other");
  const given = compileOptions(args, context);
  const terraform = terraformTarget(given);
  if (terraform !== undefined) return runOnTerraform({ ...given, directory: terraform }, args, context);
  const { options, tests } = resolveFileTarget(given);
  const cache = new CompileCache();

  async function validateOnce(fileSystem: FileSystem): Promise<ExitCode> {
    let result = validate({ options: { ...options, cache, fileSystem }, tests }, args["all-envs"], cwd, choose);
    if (args.compile && isValid(result.diagnostics))
      result = await (await import("../validate/type-check.ts")).withTypeCheck(result, context);
    return report(result, options.directory, args, context);
  }
  if (!args.watch) return validateOnce(args.compile ? disk : tuning(disk));

  const { onEveryChange } = await import("../validate/watch.ts");
  await onEveryChange(options.directory, async (fileSystem) => {
    if (stdout.isTerminal) stdout.write(CLEAR_SCREEN);
    await validateOnce(fileSystem);
    stderr.line(stderr.paint("dim", "watching for changes; Ctrl-C stops"));
  });
  return exitCodes.interrupted;
}
