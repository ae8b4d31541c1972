import path from "node:path";
import {
  CompileCache,
  disk,
  findWorkspace,
  listEnvironments,
  type CompileOptions,
  type Workspace,
} from "@ubx/compiler";
import { diff, openRevision, RevisionError, sidesOf, type Diff, type Revision } from "@ubx/compiler/internal";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { shownPath } from "../diagnostics/located.ts";
import { mayChange, refusalsOf } from "../diff/as-plan.ts";
import { diffJson, diffMarkdown, diffText, type Compared, type Report } from "../diff/report.ts";
import { withRevision } from "../diff/revision.ts";
import { printJson } from "../display/json.ts";
import { exitCodes, UserError, type ExitCode } from "../exit.ts";
import { failureLines } from "../failure.ts";
import { compileOptions, printFindings, printLocated, toPrint } from "../stack/compile-stack.ts";
import { tuning } from "../stack/tuning-files.ts";
import { workspaceAtRoot } from "../stack/workspace-root.ts";
import { printable } from "../terminal/printable.ts";
import { distinctDiagnostics } from "../validate/validation.ts";

type Args = Arguments<"diff">;

/** A stack may lie in a submodule of its workspace's repository. */
function revisionFor(
  options: CompileOptions,
  { ref = "HEAD", path: given }: Args,
  { cwd, env }: CommandContext,
): Revision {
  const { workspace } = findWorkspace(options);
  const isMember =
    options.stack !== undefined || workspace?.stacks.some(({ directory }) => directory === options.directory);
  try {
    return openRevision(workspace && isMember ? workspace.directory : options.directory, ref, env);
  } catch (error) {
    const isPath = given === undefined && ref !== "" && disk.status(path.resolve(cwd, ref))?.kind === "directory";
    if (!(error instanceof RevisionError) || !isPath) throw error;
    throw new UserError(error.message, `the revision comes first: ubx diff HEAD ${ref}`);
  }
}

/** An environment whose folder an edit removes is still compared. */
function environmentsOf(versions: readonly CompileOptions[], workspace: Workspace | undefined): string[] {
  const [now = [], then = []] = versions.map(
    (options) => workspace?.stacks.map(({ label }) => ({ ...options, stack: label })) ?? [options],
  );
  const names = new Set(now.flatMap(listEnvironments));
  const stays = (environment: string): boolean =>
    now.slice(0, 1).every((one) => listEnvironments({ ...one, environment }).includes(environment));
  for (const name of new Set(then.flatMap(listEnvironments))) if (!names.has(name) && stays(name)) names.add(name);
  return [...names];
}

/** Prints the diagnostics of both versions, and says whether they could be compared. */
function printProblems(diffs: readonly Diff[], { name }: Revision, args: Args, context: CommandContext): boolean {
  const stacks = diffs.flatMap((one) => one.stacks);
  const own = [...diffs, ...stacks].flatMap(({ findings }) =>
    findings ? toPrint(findings, { requireInputs: true }) : [],
  );
  if (!printLocated(distinctDiagnostics(own, context.cwd), args, context)) return false;
  const earlier = distinctDiagnostics(
    stacks.flatMap(({ earlierErrors }) => earlierErrors ?? []),
    context.cwd,
  );
  if (earlier.length === 0) return true;
  printLocated(
    earlier.map((found) => ({ ...found, message: `at ${name}: ${found.message}` })),
    args,
    context,
  );
  context.stderr.line(`The source does not compile at ${printable(name)}, so there is nothing to compare with.`);
  return false;
}

function printRefusals(stacks: readonly Compared[], isAlone: boolean, context: CommandContext): void {
  const { stderr } = context;
  for (const { name, environment, result } of stacks) {
    if (!isAlone && refusalsOf(result).length > 0) stderr.line(`\nIn stack ${name}, environment ${environment}:`);
    if (result.forbidden) printFindings(result.forbidden, {}, context);
    for (const { message, help } of result.refusals)
      stderr.line(failureLines(new UserError(message, help), stderr.paint).join("\n"));
  }
}

function compare(args: Args, context: CommandContext): ExitCode {
  const { stdout, stderr, cwd } = context;
  const given = { ...compileOptions(args, context), cache: new CompileCache() };
  const revision = revisionFor(given, args, context);
  const { now, then, refused } = sidesOf(revision, given, args["read-outside"]);
  const options = { ...given, fileSystem: tuning(now) };
  const root = workspaceAtRoot(options);
  if (root && !root.workspace && !printFindings(root, args, context)) return exitCodes.failed;
  const workspace = root?.workspace;

  const environments = args["all-envs"]
    ? environmentsOf([options, { ...options, fileSystem: then }], workspace)
    : [options.environment];
  const diffs = environments.map((environment) =>
    diff({ ...options, environment }, { ...revision, fileSystem: then }, workspace),
  );
  const isCompared = printProblems(diffs, revision, args, context);
  const [outside] = refused;
  if (outside !== undefined) {
    const what = `${printable(shownPath(cwd, outside))}${refused.size > 1 ? ` and ${refused.size - 1} more` : ""}`;
    stderr.line(
      `note: ubx diff reads only the repository's files, and left out ${what}. If you trust the source, add --read-outside`,
    );
  }
  if (!isCompared) return exitCodes.failed;

  const stacks = diffs
    .flatMap((one) => one.stacks)
    .flatMap(({ result, ...rest }) => (result ? { ...rest, result } : []));
  const report: Report = { revision, workspace: workspace?.name, allEnvironments: args["all-envs"], stacks };
  if (args.format === "json") printJson(stdout, diffJson(report));
  else stdout.write(args.format === "markdown" ? diffMarkdown(report) : diffText(report, stdout.paint));
  printRefusals(stacks, !workspace && !args["all-envs"], context);
  if (stacks.some(({ result }) => refusalsOf(result).length > 0)) return exitCodes.failed;
  return args["detailed-exitcode"] && stacks.some(({ result }) => mayChange(result))
    ? exitCodes.changes
    : exitCodes.done;
}

export function run(args: Args, context: CommandContext): ExitCode {
  if (args["all-envs"] && args.env !== undefined) throw new UserError("--all-envs and --env exclude each other");
  return withRevision(() => compare(args, context));
}
