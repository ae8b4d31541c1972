// OpenTofu's `.terraform.lock.hcl`. It refuses a package that matches none of the hashes listed there.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { blocksIn, parseSettings, stringsIn } from "./settings-syntax.ts";

export interface Locked {
  readonly address: string;
  readonly version: string;
  readonly hashes: readonly string[];
}

export const lockFileIn = (directory: string): string => path.join(directory, ".terraform.lock.hcl");

export function writeLockFile(directory: string, providers: readonly Locked[]): void {
  const blocks = providers.map(({ address, version, hashes }) => [
    `provider ${JSON.stringify(address)} {`,
    `  version = ${JSON.stringify(version)}`,
    ...(hashes.length > 0 ? [`  hashes = ${JSON.stringify(hashes)}`] : []),
    "}\n",
  ]);
  writeFileSync(lockFileIn(directory), blocks.flat().join("\n"));
}

export function readLockFile(directory: string, address: string): Locked | undefined {
  const [body = []] = blocksIn(parseSettings(readFileSync(lockFileIn(directory), "utf8")), address);
  const [version] = stringsIn(body, "version");
  return version === undefined ? undefined : { address, version, hashes: stringsIn(body, "hashes") };
}
