// Builds the scripts and the bytecode that bin/precompiled.cjs runs.
import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";
import { root } from "./workspace.ts";

/** The source of each plugin that ubx ships, by the name in `ubx-plugin-NAME`. */
const PLUGINS: Readonly<Record<string, string>> = {
  opentofu: "packages/engine-opentofu/src/plugin.ts",
  pulumi: "packages/cli/src/plugins/ubx-plugin-pulumi.ts",
};

/** Of all that the command loads on demand, the script holds only `validate`. */
const onlyValidate: Plugin = {
  name: "only-validate",
  setup(bundler) {
    bundler.onResolve({ filter: /\.ts$/ }, ({ kind, path: file }) =>
      kind === "dynamic-import" && file !== "./commands/validate.ts" ? { path: file, external: true } : undefined,
    );
  },
};

/** The script of `apply` holds all that it may load on demand, but no other command, and no help. */
const onlyApply: Plugin = {
  name: "only-apply",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/(commands\/|command-line\/help)/ }, ({ kind, path: file }) =>
      kind === "dynamic-import" && file !== "./commands/apply.ts" ? { path: file, external: true } : undefined,
    );
  },
};

/** Every launch of a plugin would parse it, and gRPC wants it only for services that ubx does not use. */
export const withoutProtoLoader: Plugin = {
  name: "without-proto-loader",
  setup(bundler) {
    bundler.onResolve({ filter: /^@grpc\/proto-loader$/ }, ({ importer }) =>
      importer.includes("grpc-js") ? { external: true } : undefined,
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

async function precompileScript(
  folder: string,
  name: string,
  warmUps: readonly (readonly string[])[],
  options: BuildOptions,
): Promise<void> {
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
  // Each run adds to the bytecode of the last. Whatever they find or fail at, the script works without it.
  const cwd = path.join(root, "scripts", "warm-up");
  for (const warmUp of warmUps) spawnSync(process.execPath, warmUp, { cwd });
  rmSync(path.join(cwd, ".ubx"), { recursive: true, force: true });
}

/** The files that ubx starts, and that installed copies of bin/ubx-plugin-* look for. `run` gets a call of its script. */
function writePluginStarters(folder: string, run: (call: string) => string): void {
  for (const name of Object.keys(PLUGINS)) {
    const call = `require("../../bin/precompiled.cjs").runPrecompiled("${name}-plugin")`;
    writeFileSync(path.join(folder, `ubx-plugin-${name}.cjs`), `${run(call)};\n`);
  }
}

export async function precompile(folder: string): Promise<void> {
  const fromSource = (entry: string, ...plugins: Plugin[]): BuildOptions => ({
    entryPoints: [entry],
    conditions: ["ubx-source"],
    define: { "import.meta.url": "__ubxUrl" },
    plugins,
  });
  const main = "packages/cli/src/main.ts";
  await precompileScript(
    folder,
    "validate",
    [["command.js", "validate"]],
    fromSource(main, onlyValidate, cryptoOnDemand),
  );
  await precompileScript(folder, "ts-morph", [["ts-morph.js"]], {
    stdin: {
      contents: 'module.exports = require("ts-morph");',
      resolveDir: path.join(root, "packages/codegen-pulumi"),
    },
    minify: true,
    // TypeScript, within ts-morph, asks where it lies.
    define: { __filename: "process.execPath", __dirname: "process.execPath" },
  });

  for (const [name, entry] of Object.entries(PLUGINS))
    await precompileScript(folder, `${name}-plugin`, [], fromSource(entry, precompiledTsMorph, withoutProtoLoader));
  // A plugin runs only under a host, so the runs that warm `apply` up warm the plugins too.
  writePluginStarters(folder, (call) => `process.on("exit", ${call}.storeBytecode)`);
  const dryRuns = ["pulumi", "pulumi-plugin", "opentofu"].map((engine) => [
    "command.js",
    "apply",
    "--dry-run",
    "--engine",
    engine,
  ]);
  await precompileScript(folder, "apply", dryRuns, fromSource(main, onlyApply, precompiledTsMorph, withoutProtoLoader));
  writePluginStarters(folder, (call) => call);
}
