import type { Program } from "@ubx/ir";
import valid from "semver/functions/valid.js";
import maxSatisfying from "semver/ranges/max-satisfying.js";
import { readLock, updateLock } from "../lock/lock-file.ts";
import { pinOf, withVersions } from "./pins.ts";

export type LockedProgram =
  { readonly program: Program; readonly problem?: never } | { program?: never; readonly problem: string };

/** In `terraform_providers`, this stands where a constraint would, for the version that comes with ubx. */
const SHIPPED = "shipped";

/** A pin is for Pulumi's SDK, so on OpenTofu the lock records the version that runs in its place. */
function lockShippedVersions(program: Program, root: string): LockedProgram {
  for (const { name, terraform_providers: [running] = [] } of program.schema.packages) {
    if (!running || !pinOf(program, name)) continue;
    const { source, version } = running;
    if (readLock(root).lock?.terraform_providers?.[source]?.[SHIPPED]?.version === version) continue;
    const { problem } = updateLock(root, ({ terraform_providers: all, ...lock }) => ({
      ...lock,
      terraform_providers: { ...all, [source]: { ...all?.[source], [SHIPPED]: { version } } },
    }));
    if (problem !== undefined) return { problem };
  }
  return { program };
}

/**
 * Gives each pinned provider of a compiled program an exact version, and records it in `ubx.lock`.
 * `published` lists an npm package's versions; it is asked only where neither the lock nor the schema decides.
 */
export async function lockProviderVersions(
  program: Program,
  root: string,
  published: (npmPackage: string) => Promise<readonly string[]>,
): Promise<LockedProgram> {
  if (program.engine === "opentofu") return lockShippedVersions(program, root);
  const versions = new Map<string, string>();
  for (const { name, npm } of program.schema.packages) {
    const pin = pinOf(program, name);
    if (!pin || !npm) continue;
    const version = valid(npm.version) ?? maxSatisfying(await published(npm.name), npm.version);
    if (version === null) return { problem: `no published version of ${npm.name} satisfies "${pin.constraint}"` };
    versions.set(name, version);
    if (readLock(root).lock?.providers?.[name]?.[pin.constraint] === version) continue;
    const { problem } = updateLock(root, (lock) => ({
      ...lock,
      providers: { ...lock.providers, [name]: { ...lock.providers?.[name], [pin.constraint]: version } },
    }));
    if (problem !== undefined) return { problem };
  }
  return { program: withVersions(program, versions) };
}
