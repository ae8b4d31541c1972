// The child and the built-in provider run from a stack's `.ubx/`, on the SDK that is linked there. The engine carries them as text.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";

const source = path.join(import.meta.dirname, "..", "src");

function script(entry: string): string {
  const { outputFiles } = buildSync({
    absWorkingDir: source,
    entryPoints: [entry],
    bundle: true,
    packages: "external",
    // No package of ubx is installed there.
    alias: {
      "@ubx/plugin-sdk/built-in": "../../plugin-sdk/src/built-in/index.ts",
      "@ubx/plugin-sdk/commands": "../../plugin-sdk/src/commands/index.ts",
      "@ubx/plugin-sdk/storage": "../../plugin-sdk/src/storage/disk.ts",
      "@ubx/plugin-sdk/rules": "../../plugin-sdk/src/rules/processes.ts",
      "@ubx/stdlib": "../../stdlib/src/encoding/zip.ts",
    },
    // The package says that it has no side effects, which is not so of these two programs.
    ignoreAnnotations: true,
    format: "cjs",
    platform: "node",
    target: "node20",
    write: false,
  });
  return JSON.stringify(outputFiles.map((file) => file.text).join(""));
}

writeFileSync(
  path.join(source, "scripts.built.ts"),
  `export const childScript: string = ${script("child/main.ts")};\n` +
    `export const providerScript: string = ${script("built-in/main.ts")};\n`,
);
