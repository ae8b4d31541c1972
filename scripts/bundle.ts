// Bundles the command into dist/cli, split so that each command loads only what it uses.
import { cpSync, rmSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { packPluginTemplate } from "./pack-plugin-template.ts";
import { precompile, precompiledTsMorph, withoutProtoLoader } from "./precompile.ts";
import { root } from "./workspace.ts";

/** Each lies beside its package's src/, and so beside dist/cli: `new URL("../NAME", import.meta.url)` finds both. */
const dataFolders: readonly string[] = ["packages/schema/registry", "packages/rules/tables"];

const dist = path.join(root, "dist");
rmSync(dist, { recursive: true, force: true });

await build({
  absWorkingDir: root,
  entryPoints: ["packages/cli/src/main.ts"],
  outdir: path.join(dist, "cli"),
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  conditions: ["ubx-source"],
  // CommonJS dependencies call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as __ubxRequire } from "node:module"; const require = __ubxRequire(import.meta.url);',
  },
  define: { __filename: "import.meta.filename", __dirname: "import.meta.dirname" },
  plugins: [precompiledTsMorph, withoutProtoLoader],
  logLevel: "warning",
});

for (const folder of dataFolders)
  cpSync(path.join(root, folder), path.join(dist, path.basename(folder)), { recursive: true });

packPluginTemplate(path.join(dist, "plugin-template"));
await precompile(path.join(dist, "cli"));
