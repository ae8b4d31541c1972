// What `ubx init --template plugin` copies: the TypeScript example, and the SDK as tarballs that npm installs.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { create } from "tar";
import { root } from "./workspace.ts";

const EXAMPLE = path.join(root, "examples", "plugins", "typescript");
const COPIED = ["build.js", "main.iac", "main.test.iac", "package.json", "src", "test", "tsconfig.json"];
/** The SDK, and the packages of ours that it needs. */
const PACKED = ["plugin-sdk", "ir", "stdlib"];

/** It takes each package's dist/ as `npm run libraries` left it. */
export function packPluginTemplate(folder: string): void {
  for (const entry of COPIED) cpSync(path.join(EXAMPLE, entry), path.join(folder, entry), { recursive: true });
  const [vendor, staging] = [path.join(folder, "vendor"), path.join(folder, "package")];
  mkdirSync(vendor);

  for (const name of PACKED) {
    const source = path.join(root, "packages", name);
    const text = readFileSync(path.join(source, "package.json"), "utf8");
    const { version, files } = JSON.parse(text) as { version: string; files: string[] };
    for (const entry of files) cpSync(path.join(source, entry), path.join(staging, entry), { recursive: true });
    cpSync(path.join(root, "LICENSE"), path.join(staging, "LICENSE"));
    writeFileSync(path.join(staging, "package.json"), text.replaceAll("workspace:^", version));
    const file = path.join(vendor, `${name}.tgz`);
    create({ file, cwd: folder, gzip: true, portable: true, noMtime: true, sync: true }, ["package"]);
    rmSync(staging, { recursive: true });
  }
}
