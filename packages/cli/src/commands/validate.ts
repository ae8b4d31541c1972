import path from "node:path";
import { CompileCache, disk, type FileSystem } from "@ubx/compiler";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { formatGithub } from "../diagnostics/github.ts";
import { formatJson } from "../diagnostics/json.ts";
import { isValid, shownPath } from "../diagnostics/located.ts";
import { formatSarif } from "../diagnostics/sarif.ts";
import { formatDiagnostics } from "../diagnostics/text.ts";
import { exitCodes, UserError, type ExitCode } from "../exit.ts";
import { compileOptions } from "../stack/compile-stack.ts";
import { resolveFileTarget } from "../stack/file-target.ts";
import type { Palette } from "../terminal/palette.ts";
import { onePassTuner } from "../tuning.ts";
import { summary } from "../validate/summary.ts";
import { validate, type Validation } from "../validate/validation.ts";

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
  return path.join(directory, main ?? names.find((name) => name.endsWith(".iac")) ?? "main.iac");
}

function tuningDisk(): FileSystem {
  const tune = onePassTuner();
  return {
    ...disk,
    read(file) {
      const bytes = disk.read(file);
      tune(bytes.length);
      return bytes;
    },
  };
}

export async function run(args: Arguments<"validate">, context: CommandContext): Promise<ExitCode> {
  const { stdout, stderr, cwd } = context;
  if (args["all-envs"] && args.env !== undefined) throw new UserError("--all-envs and --env exclude each other");
  const { options, tests } = resolveFileTarget(compileOptions(args, context));
  const cache = new CompileCache();

  async function validateOnce(fileSystem: FileSystem): Promise<ExitCode> {
    let result = validate({ options: { ...options, cache, fileSystem }, tests }, args["all-envs"], cwd);
    if (args.compile && isValid(result.diagnostics))
      result = await (await import("../validate/type-check.ts")).withTypeCheck(result, context);
    stdout.write(formats[args.format](result, stdout.paint, () => shownPath(cwd, mainFile(options.directory))));
    return isValid(result.diagnostics) ? exitCodes.done : exitCodes.failed;
  }
  if (!args.watch) return validateOnce(args.compile ? disk : tuningDisk());

  const { onEveryChange } = await import("../validate/watch.ts");
  await onEveryChange(options.directory, async (fileSystem) => {
    if (stdout.isTerminal) stdout.write(CLEAR_SCREEN);
    await validateOnce(fileSystem);
    stderr.line(stderr.paint("dim", "watching for changes; Ctrl-C stops"));
  });
  return exitCodes.interrupted;
}
