import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";

/** Of a chart's folder or archive. Hidden entries are left out, since `.git` and `.ubx` may be among them. */
export function chartDigest(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  const hash = createHash("sha256");
  if (stats?.isFile()) hash.update(readFileSync(file));
  const names = stats?.isDirectory() ? readdirSync(file).filter((name) => !name.startsWith(".")) : [];
  for (const name of names.sort()) hash.update(`${name}/${chartDigest(path.join(file, name))}`);
  return hash.digest("hex");
}
