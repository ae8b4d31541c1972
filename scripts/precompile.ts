// Builds the scripts and the bytecode that bin/precompiled.cjs runs.
import { spawnSync } from "node:child_process";
import path from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";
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

/** Few stacks hash anything, and loading Node's crypto takes a twentieth of a short run. */
const cryptoOnDemand: Plugin = {
  name: "crypto-on-demand",
  setup(bundler) {
    const namespace = "on-demand";
    bundler.onResolve({ filter: /^node:crypto$/ }, ({ path: name }) => ({ path: name, namespace }));
    bundler.onLoad({ filter: /./, namespace }, () => ({
      contents: 'export const createHash = (name) => process.getBuiltinModule("node:crypto").createHash(name);',
    }));
  },
};

/** For the command's bundle: takes ts-morph from its script. Importing a name that is not listed here fails the build. */
export const precompiledTsMorph: Plugin = {
  name: "precompiled-ts-morph",
  setup(bundler) {
    const namespace = "precompiled";
    bundler.onResolve({ filter: /^ts-morph$/ }, ({ path: name }) => ({ path: name, namespace }));
    bundler.onResolve({ filter: /./, namespace }, ({ path: file }) => ({ path: file, external: true }));
    bundler.onLoad({ filter: /./, namespace }, () => ({
      contents: `import { runPrecompiled } from "../../bin/precompiled.cjs";
        export const { Project, StructureKind, ts } = runPrecompiled("ts-morph").exports;`,
    }));
  },
};

async function precompileScript(folder: string, name: string, options: BuildOptions): Promise<void> {
  await build({
    absWorkingDir: root,
    outfile: path.join(folder, `${name}.cjs`),
    bundle: true,
    format: "cjs",
    platform: "node",
    target: "node20",
    banner: { js: '(function (module, require, __ubxUrl) { "use strict";' },
    footer: { js: "})" },
    logLevel: "warning",
    ...options,
  });
  // Whatever this run finds or fails at, the script works without its bytecode.
  spawnSync(process.execPath, [`${name}.js`, name], { cwd: path.join(root, "scripts", "warm-up") });
}

export async function precompile(folder: string): Promise<void> {
  await precompileScript(folder, "validate", {
    entryPoints: ["packages/cli/src/main.ts"],
    conditions: ["ubx-source"],
    plugins: [onlyValidate, cryptoOnDemand],
    define: { "import.meta.url": "__ubxUrl" },
  });
  await precompileScript(folder, "ts-morph", {
    stdin: {
      contents: 'module.exports = require("ts-morph");',
      resolveDir: path.join(root, "packages/codegen-pulumi"),
    },
    minify: true,
    // TypeScript, within ts-morph, asks where it lies.
    define: { __filename: "process.execPath", __dirname: "process.execPath" },
  });
}
