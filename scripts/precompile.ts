// Builds the script and the bytecode that bin/precompiled.js runs.
import { spawnSync } from "node:child_process";
import path from "node:path";
import { build, type Plugin } from "esbuild";
import { root } from "./workspace.ts";

/** Of all that the command loads on demand, the script holds only `validate`. */
const onlyValidate: Plugin = {
  name: "only-validate",
  setup(bundler) {
    bundler.onResolve({ filter: /\.ts$/ }, ({ kind, path: file }) =>
      kind === "dynamic-import" && file !== "./commands/validate.ts" ? { path: file, external: true } : undefined,
    );
  },
};

export async function precompileValidate(folder: string): Promise<void> {
  await build({
    absWorkingDir: root,
    entryPoints: ["packages/cli/src/main.ts"],
    outfile: path.join(folder, "validate.cjs"),
    bundle: true,
    format: "cjs",
    platform: "node",
    target: "node20",
    conditions: ["ubx-source"],
    plugins: [onlyValidate],
    define: { "import.meta.url": "__ubxUrl" },
    banner: { js: '(function (require, __ubxUrl) { "use strict";' },
    footer: { js: "})" },
    logLevel: "warning",
  });
  // Whatever this run finds or fails at, `validate` works without its bytecode.
  spawnSync(process.execPath, ["run.js", "validate"], { cwd: path.join(root, "scripts", "warm-up") });
}
