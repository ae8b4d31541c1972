import {
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { convertTerraform, requiredProviders, type Conversion, type Note, type RequiredProvider } from "@ubx/convert";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { shownPath } from "../diagnostics/located.ts";
import { exitCodes, UserError, type ExitCode } from "../exit.ts";
import { counted, printable } from "../terminal/printable.ts";

const SETTINGS = "ubx.yaml";

function describe({ file, position, message }: Note, cwd: string): string {
  return printable(`${shownPath(cwd, file)}${position ? `:${position.line}:${position.column}` : ""} ${message}`);
}

/** Writes all or nothing, and gives the number of files. The stack may lie beside the configuration, whose files then stay. */
function write({ files, copies }: Conversion, out: string, cwd: string): number {
  const isInPlace = (file: string, from: string): boolean =>
    existsSync(path.join(out, file)) && realpathSync(path.join(out, file)) === realpathSync(from);
  const moving = [...copies].filter(([file, from]) => !isInPlace(file, from));
  const names = [...files.keys(), ...moving.map(([file]) => file)];
  // Other .iac files would share one scope with the new ones, whatever their names.
  const scopes = new Set([...files.keys()].map((file) => path.dirname(file)));
  const neighbours = [...scopes]
    .filter((scope) => existsSync(path.join(out, scope)))
    .flatMap((scope) => readdirSync(path.join(out, scope)).map((name) => path.join(scope, name)))
    .filter((file) => file.endsWith(".iac"));
  const taken = [...names, ...neighbours].find((file) => lstatSync(path.join(out, file), { throwIfNoEntry: false }));
  if (taken !== undefined)
    throw new UserError(
      `${shownPath(cwd, path.join(out, taken))} already exists, so nothing was written`,
      "name a new directory with --out",
    );

  for (const file of names) mkdirSync(path.dirname(path.join(out, file)), { recursive: true });
  for (const [file, text] of files) writeFileSync(path.join(out, file), text, { flag: "wx" });
  for (const [file, from] of moving) copyFileSync(from, path.join(out, file), constants.COPYFILE_EXCL);
  return names.length;
}

/** A provider that cannot be fetched is reported, and its types are then converted without its schema. */
async function syncProviders(
  directory: string,
  context: CommandContext,
): Promise<{ synced: RequiredProvider[]; lacking: string[] }> {
  const [{ fetchLockedOrLater }, { EngineError }] = await Promise.all([
    import("../schemas/locked-or-later.ts"),
    import("@ubx/plugin-sdk"),
  ]);
  const synced: RequiredProvider[] = [];
  const lacking: string[] = [];
  for (const provider of requiredProviders(directory)) {
    try {
      synced.push(await fetchLockedOrLater(provider, context));
    } catch (error) {
      if (!(error instanceof EngineError || error instanceof UserError)) throw error;
      context.stderr.line(printable(`warning: ${error.message}`));
      lacking.push(provider.source);
    }
  }
  return { synced, lacking };
}

function verdict({ valid, refusedByCloud }: Conversion): string {
  if (refusedByCloud)
    return "The stack does not pass `ubx validate` yet: with its present inputs, it has values that the cloud would refuse.";
  return valid ? "The stack passes `ubx validate`." : "The stack does not pass `ubx validate` yet.";
}

function nextSteps({ needsOpenTofu }: Conversion, args: Arguments<"convert">, lacking: readonly string[]): string[] {
  const onPulumi = args.engine !== "opentofu";
  const adopt = onPulumi ? "convert with --state FILE" : "run `ubx state import --from terraform FILE` in the stack";
  return [
    lacking.length > 0 &&
      `Nothing was checked against ${lacking.join(", ")}, which could not be fetched. Mend that, and run \`ubx schema sync\` or convert again.`,
    needsOpenTofu &&
      "It has types or attributes that only Terraform's providers have: convert with --engine opentofu to keep them.",
    onPulumi &&
      "Unlike Terraform, a replacement may create before it destroys: create_before_destroy = false forbids that.",
    args.state === undefined &&
      `If the configuration is deployed, ${adopt}: otherwise ubx would create everything again.`,
  ].filter((line) => line !== false);
}

export async function run(args: Arguments<"convert">, context: CommandContext): Promise<ExitCode> {
  const { cwd, env, stdout, stderr } = context;
  if (args.out === undefined) throw new UserError("--out is missing", "name the directory to write: --out DIR");
  const out = path.resolve(cwd, args.out);
  if (lstatSync(out, { throwIfNoEntry: false }) && !statSync(out, { throwIfNoEntry: false })?.isDirectory())
    throw new UserError(`${shownPath(cwd, out)} is not a directory`, "name a new directory with --out");
  const directory = path.resolve(cwd, args.path ?? ".");
  const providers = args.engine === "opentofu" ? await syncProviders(directory, context) : undefined;
  const result = convertTerraform({
    directory,
    out,
    opentofu: providers && { synced: providers.synced, variables: env },
    state: args.state === undefined ? undefined : path.resolve(cwd, args.state),
  });
  if (result.kind === "refused") {
    for (const problem of result.problems) stderr.line(describe(problem, cwd));
    throw new UserError("the configuration cannot be read, so nothing was written");
  }

  const files = new Map(result.files);
  const keepsSettings = lstatSync(path.join(out, SETTINGS), { throwIfNoEntry: false }) && files.delete(SETTINGS);
  stdout.line(printable(`Wrote ${counted(write({ ...result, files }, out, cwd), "file")} to ${shownPath(cwd, out)}.`));
  if (keepsSettings)
    stdout.line(
      `\n${SETTINGS} was left as it is. Add these settings if it lacks them:\n${result.files.get(SETTINGS)?.trimEnd()}`,
    );
  if (result.notes.length > 0) {
    stdout.line(`\nLook at ${counted(result.notes.length, "place")}; in the new files, search for "CONVERT:".`);
    for (const note of result.notes) stdout.line(`  ${describe(note, cwd)}`);
  }
  stdout.line(`\n${verdict(result)}`);
  for (const line of nextSteps(result, args, providers?.lacking ?? [])) stdout.line(printable(line));
  return exitCodes.done;
}
