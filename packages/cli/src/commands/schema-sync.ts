import { statSync } from "node:fs";
import path from "node:path";
import { readLock, wantedSchemas, type LoadedSchemas } from "@ubx/compiler";
import { hasErrors } from "@ubx/diagnostics";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { loadProjectSchemas } from "../schemas/project-schemas.ts";
import { parseSdkSpec, type SdkSpec } from "../schemas/sdk-spec.ts";
import { usable, type Synced } from "../schemas/store.ts";
import { syncSdk } from "../schemas/sync-sdk.ts";
import { forgetOthers, syncProvider } from "../schemas/sync-terraform.ts";
import { printFindings } from "../stack/compile-stack.ts";
import { modules } from "../stack/modules.ts";
import { counted } from "../terminal/printable.ts";

type Args = Arguments<"schema sync">;

function describe(synced: Synced): string {
  const { provider, version, resources, lookups } = synced;
  const what = "package" in synced ? `${synced.package}@${version}` : `${synced.source} ${version}`;
  const types = `${counted(resources, "resource")} and ${counted(lookups, "lookup")}`;
  return `Synced ${what}: ${types}, named ${provider}_*. It is recorded in ubx.lock.`;
}

async function syncOne(
  { name, version }: SdkSpec,
  args: Args,
  root: string,
  context: CommandContext,
): Promise<ExitCode> {
  const locked = Object.values(usable(readLock(root)).schemas ?? {}).find((sdk) => sdk.package === name);
  const synced = await syncSdk(name, version ?? (locked && !args.upgrade ? locked.version : "latest"), root, context);
  context.stdout.line(args.format === "json" ? JSON.stringify(synced, null, 2) : describe(synced));
  return exitCodes.done;
}

async function syncAll(args: Args, { root, directory }: LoadedSchemas, context: CommandContext): Promise<ExitCode> {
  const options = { directory, engine: args.engine, variables: context.env, modules };
  const { providers, sdks, doubts } = wantedSchemas(options, usable(readLock(root)));
  const [doubt] = doubts;
  if (doubt) {
    printFindings(doubt, args, context);
    return exitCodes.failed;
  }
  const all: Synced[] = [];
  const note = (synced: Synced | undefined): void => {
    if (synced) all.push(synced);
    if (synced && args.format === "text") context.stdout.line(describe(synced));
  };
  for (const [name, version] of sdks) note(await syncSdk(name, version, root, context));
  for (const provider of providers) note(await syncProvider(provider, { root, upgrade: args.upgrade }, context));
  forgetOthers(root, providers);
  if (args.format === "json") context.stdout.line(JSON.stringify({ synced: all }, null, 2));
  else if (all.length === 0) context.stdout.line("No schema is lacking.");
  return exitCodes.done;
}

/** No package's name starts as a path does, so a directory may stand alone. */
function namesDirectory({ package: text, path: second }: Args, { cwd }: CommandContext): boolean {
  if (text === undefined || second !== undefined || !/^[./]|^[^@].*\//.test(text)) return false;
  return statSync(path.resolve(cwd, text), { throwIfNoEntry: false })?.isDirectory() === true;
}

export async function run(given: Args, context: CommandContext): Promise<ExitCode> {
  const args = namesDirectory(given, context) ? { ...given, package: undefined, path: given.package } : given;
  const spec = args.package === undefined ? undefined : parseSdkSpec(args.package);
  const project = loadProjectSchemas(args, context);
  // A warning here says to run this very command.
  if (hasErrors(project.diagnostics)) {
    printFindings(project, args, context);
    return exitCodes.failed;
  }
  return spec ? syncOne(spec, args, project.root, context) : syncAll(args, project, context);
}
