import { homedir } from "node:os";
import path from "node:path";
import { FORMAT_VERSION } from "./storage/format.ts";

/** Where the synced schemas of one version of an npm SDK lie on this machine. The folder is whole, or not there. */
export function syncedFolder(
  npm: { readonly name: string; readonly version: string },
  variables: Readonly<Record<string, string | undefined>>,
): string {
  const home = variables.UBX_HOME || path.join(homedir(), ".ubx");
  const name = `${npm.name}@${npm.version}`.replace(/[^\w.@-]/g, "+");
  return path.resolve(home, "schemas", `v${FORMAT_VERSION}`, name);
}
