import path from "node:path";
import { ubxHome } from "@ubx/ir/home";
import { FORMAT_VERSION } from "./storage/format.ts";

/** Where the synced schemas of one version of an npm SDK lie on this machine. The folder is whole, or not there. */
export function syncedFolder(
  npm: { readonly name: string; readonly version: string },
  variables: Readonly<Record<string, string | undefined>>,
): string {
  const name = `${npm.name}@${npm.version}`.replace(/[^\w.@-]/g, "+");
  return path.join(ubxHome(variables), "schemas", `v${FORMAT_VERSION}`, name);
}
