// Runs each package's `scripts/generate.ts`, which writes the `*.built.ts` files that its source imports.
import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { packageFolders } from "./workspace.ts";

for (const folder of packageFolders.values()) {
  const script = path.join(folder, "scripts", "generate.ts");
  if (existsSync(script)) await import(pathToFileURL(script).href);
}
