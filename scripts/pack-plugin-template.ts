// What `ubx init --template plugin` copies: the TypeScript example, and the SDK as tarballs that npm installs.
import { cpSync } from "node:fs";
import path from "node:path";
import { packLibrary } from "./pack-library.ts";
import { root } from "./workspace.ts";

const EXAMPLE = path.join(root, "examples", "plugins", "typescript");
const COPIED = ["build.js", "main.iac", "main.test.iac", "package.json", "src", "test", "tsconfig.json"];

/** It takes each package's dist/ as `npm run libraries` left it. */
export function packPluginTemplate(folder: string): void {
  for (const entry of COPIED) cpSync(path.join(EXAMPLE, entry), path.join(folder, entry), { recursive: true });
  packLibrary("plugin-sdk", path.join(folder, "vendor"));
}
