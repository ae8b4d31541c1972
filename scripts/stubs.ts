// Writes the committed files that come from a definition: the gRPC stubs, and the IR's JSON Schema.
// With --check it writes nothing, and fails if one of them is stale.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { programJsonSchema } from "../packages/ir/src/definition/json-schema.ts";
import { root } from "./workspace.ts";

const STUBS = "packages/plugin-sdk/src/generated/ubx/plugin/v1/plugin.ts";
const PROVIDER_STUBS = "packages/engine-opentofu/src/generated/tfplugin6.ts";
const PLAN_FILE_STUBS = "packages/engine-opentofu/src/generated/planfile.ts";
const SCHEMA = "packages/plugin-sdk/ir.schema.json";

function buf(...args: string[]): void {
  const command = path.join(root, "node_modules", "@bufbuild", "buf", "bin", "buf");
  execFileSync(process.execPath, [command, ...args], { cwd: root, stdio: "inherit" });
}

const fresh = mkdtempSync(path.join(tmpdir(), "ubx-stubs-"));
try {
  buf("lint", "proto");
  buf("generate", "--template", "proto/buf.gen.yaml", "--output", fresh);
  buf("generate", "--template", "packages/engine-opentofu/proto/buf.gen.yaml", "--output", fresh);
  writeFileSync(path.join(fresh, SCHEMA), `${JSON.stringify(programJsonSchema(), null, 2)}\n`);

  for (const file of [STUBS, PROVIDER_STUBS, PLAN_FILE_STUBS, SCHEMA]) {
    const [made, committed] = [path.join(fresh, file), path.join(root, file)];
    if (!process.argv.includes("--check")) cpSync(made, committed);
    else if (!existsSync(committed) || !readFileSync(made).equals(readFileSync(committed))) {
      console.error(`${file} is stale: run \`npm run stubs\``);
      process.exitCode = 1;
    }
  }
} finally {
  rmSync(fresh, { recursive: true });
}
