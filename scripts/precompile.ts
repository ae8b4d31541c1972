// Builds the scripts and the bytecode that bin/precompiled.cjs runs.
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";
import { root } from "./workspace.ts";

/** Writes dist/cli/NAME.cjs. */
export async function buildScript(name: string, options: BuildOptions): Promise<void> {
  await build({
    absWorkingDir: root,
    outfile: `dist/cli/${name}.cjs`,
    bundle: true,
    format: "cjs",
    platform: "node",
    target: "node20",
    conditions: ["ubx-source"],
    banner: { js: '(function (module, require, __ubxUrl) { "use strict";' },
    footer: { js: "})" },
    // TypeScript, within ts-morph, asks where it lies.
    define: { "import.meta.url": "__ubxUrl", __filename: "process.execPath", __dirname: "process.execPath" },
    logLevel: "warning",
    ...options,
  });
}

/** Leaves out the other commands, and what the options in NEEDS_MODULES of bin/ubx.cjs load. */
export const onlyCommand = (name: string): Plugin => ({
  name: "only-command",
  setup(bundler) {
    const filter = /^\.\/(commands|command-line)\/|\/validate\/(type-check|watch)/;
    bundler.onResolve({ filter }, ({ kind, path: file }) =>
      kind === "dynamic-import" && file !== `./commands/${name}.ts` ? { path: file, external: true } : undefined,
    );
  },
});

/** Unasked, yargs searches the user's folders for a package.json to take a version from. It lets that search fail. */
export const withoutVersionSearch: Plugin = {
  name: "without-version-search",
  setup(bundler) {
    bundler.onLoad({ filter: /node_modules[\\/]escalade[\\/]sync[\\/]/ }, () => ({
      contents: 'export default () => { throw new Error("ubx gives its own version"); };',
    }));
  },
};

/** Node decodes ASCII several times faster. esbuild escapes strings, but not comments and regular expressions. */
export function escapeToAscii(name: string): void {
  const file = path.join(root, "dist", "cli", `${name}.cjs`);
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(file, readFileSync(file, "utf8").replace(/(?<!\\)[\u0080-\ud7ff]/g, escape));
}

/** Runs a file of scripts/warm-up, which stores the bytecode of the functions that it ran. A script also works without. */
export function warmUp(...args: string[]): void {
  const cwd = path.join(root, "scripts", "warm-up");
  spawnSync(process.execPath, args, { cwd, stdio: ["ignore", "ignore", "inherit"] });
  rmSync(path.join(cwd, ".ubx"), { recursive: true, force: true });
}
