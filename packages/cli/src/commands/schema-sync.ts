import { mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { readLock, updateLock, type Lock, type LockResult } from "@ubx/compiler";
import { hasErrors } from "@ubx/diagnostics";
import { syncedFolder } from "@ubx/schema";
import type { ExtractedPackage } from "@ubx/schema/extract";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { exitCodes, UserError, type ExitCode } from "../exit.ts";
import { fetchSdk } from "../schemas/fetch-sdk.ts";
import { loadProjectSchemas } from "../schemas/project-schemas.ts";
import { parseSdkSpec } from "../schemas/sdk-spec.ts";
import { printFindings } from "../stack/compile-stack.ts";
import { counted } from "../terminal/printable.ts";

function usable({ lock, problem }: LockResult): Lock {
  if (!lock) throw new UserError(problem);
  return lock;
}

/** The schemas are written beside their folder and then renamed, so that no check ever reads half of them. */
async function store(sdkFolder: string, folder: string, spec: string): Promise<ExtractedPackage> {
  // It is slow to load, and a mistyped name should not wait for it.
  const { extractPackage } = await import("@ubx/schema/extract");
  mkdirSync(path.dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}.draft-`);
  try {
    const extracted = extractPackage(sdkFolder, draft);
    if (!extracted)
      throw new UserError(
        `${spec} is not the SDK of a Pulumi provider`,
        'a library of components is used with `component "NAME" { source = "npm:PACKAGE" }`',
      );
    rmSync(folder, { recursive: true, force: true });
    renameSync(draft, folder);
    return extracted;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

export async function run(args: Arguments<"schema sync">, context: CommandContext): Promise<ExitCode> {
  const { name, version: wanted } = parseSdkSpec(args.package);
  const project = loadProjectSchemas(args, context);
  // A warning here says to run this very command.
  if (hasErrors(project.diagnostics)) {
    printFindings(project, args, context);
    return exitCodes.failed;
  }
  const locked = Object.values(usable(readLock(project.root)).schemas ?? {}).find((sdk) => sdk.package === name);
  const spec = `${name}@${wanted ?? locked?.version ?? "latest"}`;

  const emptyFolder = mkdtempSync(path.join(tmpdir(), "ubx-sdk-"));
  try {
    context.stderr.line(`Fetching ${spec}`);
    const { folder, version } = await fetchSdk({ spec, cwd: project.root, env: context.env, emptyFolder });
    const {
      name: provider,
      resources,
      lookups,
    } = await store(folder, syncedFolder({ name, version }, context.env), spec);
    const entry = { package: name, version };
    usable(updateLock(project.root, (lock) => ({ ...lock, schemas: { ...lock.schemas, [provider]: entry } })));

    if (args.format === "json")
      context.stdout.line(JSON.stringify({ provider, ...entry, resources, lookups }, null, 2));
    else {
      const types = `${counted(resources, "resource")} and ${counted(lookups, "lookup")}`;
      context.stdout.line(`Synced ${name}@${version}: ${types}, named ${provider}_*. It is recorded in ubx.lock.`);
    }
    return exitCodes.done;
  } finally {
    rmSync(emptyFolder, { recursive: true, force: true });
  }
}
