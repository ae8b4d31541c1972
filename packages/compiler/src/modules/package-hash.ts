// The hash that `ubx.lock` holds of a fetched package. It is a stored format: the same files must always give the same hash.
import { createHash } from "node:crypto";
import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { compareText } from "@ubx/stdlib";

const SOURCE_FILE = /\.(iac|(tf|tofu)(\.json)?)$/;

const sha256 = (data: string | Uint8Array): string => createHash("sha256").update(data).digest("hex");

/** It follows no link. */
function filesIn(directory: string, folder = ""): string[] {
  return readdirSync(path.join(directory, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(directory, `${folder}${entry.name}/`) : `${folder}${entry.name}`,
  );
}

function hashOf(directory: string, files: readonly string[]): string {
  const entries = files.toSorted(compareText).map((name) => {
    const file = path.join(directory, name);
    return lstatSync(file).isSymbolicLink() ? [name, "link", readlinkSync(file)] : [name, sha256(readFileSync(file))];
  });
  return `sha256:${sha256(JSON.stringify(entries))}`;
}

/** Notes beside a package which files it came with. */
export function listFiles(directory: string, stored: string = directory): void {
  writeFileSync(`${stored}.files`, filesIn(directory).join("\0"));
}

/** A module may write beside its own files, as when it builds an archive, so a new file counts only if it is source. */
export function packageHash(directory: string): string {
  const list = `${directory}.files`;
  const listed = existsSync(list) ? new Set(readFileSync(list, "utf8").split("\0")) : undefined;
  const files = filesIn(directory).filter((name) => !listed || listed.has(name) || SOURCE_FILE.test(name));
  return hashOf(directory, files);
}
