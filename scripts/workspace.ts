import { readdirSync } from "node:fs";
import path from "node:path";

export const root: string = path.resolve(import.meta.dirname, "..");

/** The folder of each package, by its name without the scope. */
export const packageFolders: ReadonlyMap<string, string> = new Map(
  readdirSync(path.join(root, "packages")).map((name) => [name, path.join(root, "packages", name)]),
);
