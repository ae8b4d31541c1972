// Stores a release's own validator and evaluator of the IR, as one module. The libraries that they use stay imports.
import path from "node:path";
import { build } from "esbuild";

export async function recordSdk(checkout: string, folder: string): Promise<void> {
  await build({
    stdin: {
      contents: `export { evaluate, IR_SCHEMA_VERSION, Unknown } from "@ubx/ir";
        export { parseProgram } from "@ubx/ir/validation";`,
      resolveDir: path.join(checkout, "packages", "plugin-sdk"),
    },
    absWorkingDir: checkout,
    outfile: path.join(folder, "sdk.mjs"),
    bundle: true,
    format: "esm",
    platform: "node",
    conditions: ["ubx-source"],
    external: ["ipaddr.js", "yaml", "zod"],
  });
}
