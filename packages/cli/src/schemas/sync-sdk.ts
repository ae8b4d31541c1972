import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { updateLock } from "@ubx/compiler";
import { syncedFolder } from "@ubx/schema";
import type { CommandContext } from "../context.ts";
import { UserError } from "../exit.ts";
import { fetchSdk } from "./fetch-sdk.ts";
import { storeWhole, usable, type Synced } from "./store.ts";

/** Fetches an npm SDK, stores its schemas, and records it in the lock in `root`. `wanted` is a version, a range or a tag. */
export async function syncSdk(
  name: string,
  wanted: string,
  root: string,
  { env, stderr }: CommandContext,
): Promise<Synced> {
  const spec = `${name}@${wanted}`;
  const emptyFolder = mkdtempSync(path.join(tmpdir(), "ubx-sdk-"));
  try {
    stderr.line(`Fetching ${spec}`);
    const { folder, version } = await fetchSdk({ spec, cwd: root, env, emptyFolder });
    // It is slow to load, and a mistyped name should not wait for it.
    const { extractPackage } = await import("@ubx/schema/extract");
    const extracted = storeWhole(syncedFolder({ name, version }, env), (draft) => {
      const found = extractPackage(folder, draft);
      if (found) return found;
      throw new UserError(
        `${spec} is not the SDK of a Pulumi provider`,
        'a library of components is used with `component "NAME" { source = "npm:PACKAGE" }`',
      );
    });
    const { name: provider, resources, lookups } = extracted;
    const entry = { package: name, version };
    usable(updateLock(root, (lock) => ({ ...lock, schemas: { ...lock.schemas, [provider]: entry } })));
    return { provider, ...entry, resources, lookups };
  } finally {
    rmSync(emptyFolder, { recursive: true, force: true });
  }
}
