// Builds each package's dist/. One compiler run serves them all, which is several times faster than one for each.
import { execFileSync } from "node:child_process";
import { renameSync, rmSync } from "node:fs";
import path from "node:path";
import { packageFolders, root } from "./workspace.ts";

const staging = path.join(root, ".build");
const compiler = path.join(root, "node_modules", "typescript-7", "bin", "tsc");

execFileSync(process.execPath, [compiler, "-p", "tsconfig.build.json"], { cwd: root, stdio: "inherit" });
for (const [name, folder] of packageFolders) {
  rmSync(path.join(folder, "dist"), { recursive: true, force: true });
  renameSync(path.join(staging, name, "src"), path.join(folder, "dist"));
}
rmSync(staging, { recursive: true });
