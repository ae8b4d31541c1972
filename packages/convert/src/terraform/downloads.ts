import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import * as z from "zod/mini";
import { isDirectory, readJson } from "./reading.ts";

export interface Download {
  /** The whole package, whose files a module may read wherever in it they lie. */
  readonly package: string;
  readonly module: string;
}

const manifest = z.object({
  Modules: z.array(z.object({ Key: z.string(), Source: z.string(), Version: z.optional(z.string()), Dir: z.string() })),
});

/** The `//DIR` of a source, which is not the `//` of its URL. */
const SUBDIRECTORY = /(?<!:|:\/)\/\/[^?]*/;

/** Finds where `terraform init` has put the module of a call. A call's key is the names of the calls that lead to it, joined by dots. */
export function downloadedModules(root: string): (key: string) => Download | undefined {
  const store = path.join(root, ".terraform", "modules");
  const file = path.join(store, "modules.json");
  const entries = existsSync(file) ? (manifest.safeParse(readJson(file)).data?.Modules ?? []) : [];
  // Terraform downloads a release once for each call. The first copy serves them all.
  const releases = new Map<string, string>();
  return (key) => {
    const entry = entries.find(({ Key }) => Key === key);
    if (!entry || !isDirectory(path.resolve(root, entry.Dir))) return undefined;
    const directory = path.resolve(root, entry.Dir);
    const own = `${directory}${path.sep}`.startsWith(path.join(store, key, path.sep))
      ? path.join(store, key)
      : directory;
    const release = entry.Version ? `${entry.Source.replace(SUBDIRECTORY, "")} ${entry.Version}` : key;
    const first = releases.get(release) ?? realpathSync(own);
    releases.set(release, first);
    return { package: first, module: path.join(first, path.relative(own, directory)) };
  };
}
