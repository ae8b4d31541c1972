import { existsSync } from "node:fs";
import path from "node:path";
import * as z from "zod/mini";
import { readJson } from "./reading.ts";

/** Finds where `terraform init` has put the module that a call of this name and source uses. */
export function downloadedModules(root: string): (name: string, source: string) => string | undefined {
  const file = path.join(root, ".terraform", "modules", "modules.json");
  const manifest = z.object({ Modules: z.array(z.object({ Key: z.string(), Source: z.string(), Dir: z.string() })) });
  const entries = existsSync(file) ? (manifest.safeParse(readJson(file)).data?.Modules ?? []) : [];
  return (name, source) => {
    // The manifest adds the registry's host to a source that has none.
    const [entry, rival] = entries.filter(
      ({ Key, Source }) => Key.split(".").at(-1) === name && (Source === source || Source.endsWith(`/${source}`)),
    );
    return entry && !rival ? path.resolve(root, entry.Dir) : undefined;
  };
}
