// Bundles the command into dist/cli, split so that each command loads only what it uses.
import { cpSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { onDemand } from "./on-demand.ts";
import { packPluginTemplate } from "./pack-plugin-template.ts";
import { buildScript, escapeToAscii, onlyCommand, warmUp, withoutVersionSearch } from "./precompile.ts";
import { root } from "./workspace.ts";

/** Each lies beside its package's src/, and so beside dist/cli: `new URL("../NAME", import.meta.url)` finds both. */
const dataFolders: readonly string[] = ["packages/schema/registry", "packages/rules/tables"];

const main = "packages/cli/src/main.ts";
const plugins = {
  "ubx-plugin-opentofu": "packages/engine-opentofu/src/plugin.ts",
  "ubx-plugin-pulumi": "packages/cli/src/plugins/ubx-plugin-pulumi.ts",
};

/** gRPC wants it only for services that ubx does not use. */
const external = ["@grpc/proto-loader"];

const dist = path.join(root, "dist");
rmSync(dist, { recursive: true, force: true });

await build({
  absWorkingDir: root,
  entryPoints: { main, ...plugins },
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
  external,
  plugins: [onDemand],
  logLevel: "warning",
});

// ubx starts these files, and installed copies of bin/ubx-plugin-* look for them.
for (const name of Object.keys(plugins))
  writeFileSync(path.join(dist, "cli", `${name}.cjs`), `import("./${name}.js");\n`);

for (const folder of dataFolders)
  cpSync(path.join(root, folder), path.join(dist, path.basename(folder)), { recursive: true });

packPluginTemplate(path.join(dist, "plugin-template"));

for (const name of ["validate", "apply"])
  await buildScript(name, {
    entryPoints: [main],
    external,
    plugins: [onlyCommand(name), withoutVersionSearch, onDemand],
  });
escapeToAscii("validate");
warmUp("command.js", "validate");
warmUp("--import", "./ts-morph.js", "command.js", "apply", "--dry-run");
