import path from "node:path";
import { ubxHome } from "@ubx/ir/home";
import { FORMAT_VERSION } from "./storage/format.ts";

/**
 * Where the synced schemas of one version of an npm SDK, or with `source` of a Terraform provider, lie on this machine. The
 * folder is whole, or not there.
 */
export function syncedFolder(
  { name, source, version }: { readonly name: string; readonly source?: string; readonly version: string },
  variables: Readonly<Record<string, string | undefined>>,
): string {
  const parts = source === undefined ? [`${name}@${version}`] : ["terraform", name, `${source}@${version}`];
  const names = parts.map((part) => part.replace(/[^\w.@-]/g, "+"));
  return path.join(ubxHome(variables), "schemas", `v${FORMAT_VERSION}`, ...names);
}
