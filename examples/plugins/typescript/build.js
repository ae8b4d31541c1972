// Bundles the plugin into one executable in dist/, named as the package is.
import { chmodSync, readFileSync } from "node:fs";
import { build } from "esbuild";

const { name } = JSON.parse(readFileSync("package.json", "utf8"));

/** Every launch would parse it, and gRPC wants it only for services that a plugin does not serve. */
const withoutProtoLoader = {
  name: "without-proto-loader",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^@grpc\/proto-loader$/ }, ({ importer }) =>
      importer.includes("grpc-js") ? { external: true } : undefined,
    ),
};

await build({
  entryPoints: ["src/main.ts"],
  outfile: `dist/${name}`,
  bundle: true,
  minify: true,
  plugins: [withoutProtoLoader],
  platform: "node",
  target: "node20",
  // The file has no extension, so where it lies decides whether Node reads it as CommonJS or ESM. This runs as either.
  format: "iife",
  banner: {
    js: '#!/usr/bin/env node\nvar require = process.getBuiltinModule("node:module").createRequire(process.execPath);',
  },
  logLevel: "info",
});
chmodSync(`dist/${name}`, 0o755);
