// The providers of a working directory. Installing one reads it from end to end, so that is done only when it has changed.
import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import type { TerraformProvider } from "@ubx/plugin-sdk";
import { writeWhole } from "@ubx/plugin-sdk/storage";
import * as z from "zod";
import { findTofu } from "../run/tofu.ts";
import type { Variables } from "../state/backend.ts";
import { installProvider, packageFolder, type Surroundings } from "./install.ts";
import type { Locked } from "./lock-file.ts";

const stamp = z.object({
  wanted: z.string(),
  locked: z.object({ address: z.string(), version: z.string(), hashes: z.array(z.string()) }),
});

const stampFolder = (directory: string): string => path.join(directory, ".terraform", "ubx-providers");
const stampFile = (directory: string, { name }: TerraformProvider): string =>
  path.join(stampFolder(directory), `${name}.json`);

const wantedOf = ({ source, version, hashes }: TerraformProvider, variables: Variables): string =>
  JSON.stringify([source, version, hashes, findTofu(variables), variables.TF_CLI_CONFIG_FILE]);

function readStamp(file: string): z.infer<typeof stamp> | undefined {
  try {
    return stamp.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch {
    return undefined;
  }
}

/** Its entry for the lock file, unless it has to be installed. */
export function installedIn(directory: string, provider: TerraformProvider, variables: Variables): Locked | undefined {
  const found = readStamp(stampFile(directory, provider));
  if (found?.wanted !== wantedOf(provider, variables)) return undefined;
  const { address, version } = found.locked;
  return existsSync(path.join(packageFolder(directory, address), version)) ? found.locked : undefined;
}

export async function installIn(
  directory: string,
  provider: TerraformProvider,
  surroundings: Surroundings,
): Promise<Locked> {
  const file = stampFile(directory, provider);
  rmSync(file, { force: true });
  const found = await installProvider({ ...provider, constraint: provider.version }, directory, surroundings);
  // OpenTofu reads the whole package at each start to check a hash. One that was just taken from it would vouch for nothing.
  const locked = provider.hashes?.length ? found : { ...found, hashes: [] };
  const wanted = wantedOf(provider, surroundings.variables);
  writeWhole(file, JSON.stringify({ wanted, locked }), { mode: 0o600, overwrite: true });
  return locked;
}

/** The next run installs them again. */
export function forgetInstalled(directory: string): void {
  rmSync(stampFolder(directory), { recursive: true, force: true });
}
