// Lets the bundle load a library when it is first used, even by synchronous code. The source imports it as usual.
import path from "node:path";
import type { Plugin } from "esbuild";
import { runPrecompiled } from "../bin/precompiled.cjs";
import { buildScript } from "./precompile.ts";
import { root } from "./workspace.ts";

/** A default import of one of these must be a function. Using an import at a module's top level loads it at once. */
const ON_DEMAND: readonly string[] = [
  "@ubx/convert/modules",
  "@ubx/engine-opentofu/check",
  "@ubx/engine-opentofu/hosts",
  "bcryptjs",
  "csv-parse/sync",
  "execa",
  "fflate",
  "tar",
  "ts-morph",
  // yargs needs these two only to lay out help, and they are slow to load.
  "string-width",
  "wrap-ansi",
];

/** By the library's file, so that each is built once for all the bundles. */
const loaders = new Map<string, Promise<string>>();

/** Builds the library's own script, and gives a module with the same exports, which runs that script on first use. */
async function loader(file: string): Promise<string> {
  // pnpm's folder is NAME@VERSION, which tells two versions of a library apart. Our own are packages/NAME/src/ENTRY.
  const [, owner, entry] = /(?:\.pnpm|^packages)[\\/]([^\\/]+)(?:[\\/]src[\\/](\w+))?/.exec(file) ?? [];
  const name = ["library", owner, entry ?? []].flat().join("-");
  const contents = `module.exports = require(${JSON.stringify(path.join(root, file))});`;
  await buildScript(name, { stdin: { contents, resolveDir: root }, minify: true });
  return `const { runPrecompiled } = require("../../bin/precompiled.cjs");
    const load = () => runPrecompiled("${name}").exports;
    module.exports = (...args) => (load().default ?? load())(...args);
    for (const name of ${JSON.stringify(Object.keys(runPrecompiled(name).exports))})
      if (name !== "default") Object.defineProperty(module.exports, name, { enumerable: true, get: () => load()[name] });`;
}

export const onDemand: Plugin = {
  name: "on-demand",
  setup(bundler) {
    const namespace = "on-demand";
    bundler.onResolve({ filter: new RegExp(`^(${ON_DEMAND.join("|")})$`) }, async (request) => {
      if (request.kind !== "import-statement" || request.pluginData) return undefined;
      const { kind, resolveDir } = request;
      const { path: file, errors } = await bundler.resolve(request.path, { kind, resolveDir, pluginData: true });
      // esbuild goes by the ending, and the loader is CommonJS whatever the library is.
      return { path: `${path.relative(root, file)}.cjs`, errors, namespace, sideEffects: false };
    });
    bundler.onResolve({ filter: /./, namespace }, ({ path: file }) => ({ path: file, external: true }));
    bundler.onLoad({ filter: /./, namespace }, async ({ path: name }) => {
      const file = name.slice(0, -".cjs".length);
      if (!loaders.has(file)) loaders.set(file, loader(file));
      return { contents: await loaders.get(file) };
    });
  },
};
