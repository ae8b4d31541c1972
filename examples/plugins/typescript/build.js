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

/** Few programs call `yamldecode`, so the SDK's YAML library starts when a name of it is first read. */
const yamlOnDemand = {
  name: "yaml-on-demand",
  setup(bundler) {
    const namespace = "on-demand";
    bundler.onResolve({ filter: /^yaml$/ }, ({ path, importer, resolveDir }) =>
      /stdlib.*yamldecode\.js$/.test(importer) ? { path, namespace, pluginData: resolveDir } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace }, ({ pluginData }) => ({
      contents: 'module.exports = Object.create(new Proxy({}, { get: (_, name) => require("yaml")[name] }));',
      resolveDir: pluginData,
    }));
  },
};

await build({
  entryPoints: ["src/main.ts"],
  outfile: `dist/${name}`,
  bundle: true,
  minify: true,
  plugins: [withoutProtoLoader, yamlOnDemand],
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
