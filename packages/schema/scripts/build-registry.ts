// Writes registry/ from the pinned SDKs and Terraform providers. It installs what the options do not point at:
//   --sdks FOLDER            a node_modules folder that has the SDKs
//   --opentofu FOLDER        a conda environment that has OpenTofu and the providers
//   --terraform-schemas FILE the output of `tofu providers schema -json`, which is written there if it is missing
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { buildPackage } from "../src/extract/build-package.ts";
import { readSdk } from "../src/extract/read-sdk.ts";
import { writePackage } from "../src/storage/stored-package.ts";
import { installOpenTofu, PACKAGES, SMALL_PACKAGES } from "./providers.ts";
import { smallPackage } from "./small-package.ts";
import { askOpenTofu, parseSchemas } from "./terraform/ask-opentofu.ts";
import { joinTerraform } from "./terraform/join-types.ts";

const { values: options } = parseArgs({
  options: { sdks: { type: "string" }, opentofu: { type: "string" }, "terraform-schemas": { type: "string" } },
});
const scratch = mkdtempSync(path.join(tmpdir(), "ubx-registry-"));
const folderOf = (name: string): string => path.join(import.meta.dirname, "..", "registry", name);

function installSdks(): string {
  const specs = PACKAGES.map(({ npm }) => `${npm.name}@${npm.version}`);
  execFileSync("npm", ["install", "--ignore-scripts", "--prefix", scratch, ...specs], { stdio: "inherit" });
  return path.join(scratch, "node_modules");
}

function terraformSchemas(): string {
  const cache = options["terraform-schemas"];
  if (cache && existsSync(cache)) return readFileSync(cache, "utf8");
  const text = askOpenTofu(options.opentofu ?? installOpenTofu(scratch), scratch);
  if (cache) writeFileSync(cache, text);
  return text;
}

try {
  const schemaOf = parseSchemas(terraformSchemas());
  for (const info of SMALL_PACKAGES) writePackage(folderOf(info.name), smallPackage(info, schemaOf(info.name)));
  const sdks = options.sdks ?? installSdks();
  for (const info of PACKAGES) {
    const { npm, terraform } = info;
    const sdk = readSdk(path.join(sdks, npm.name));
    if (sdk?.npm.version !== npm.version) throw new Error(`${sdks} does not have ${npm.name}@${npm.version}`);
    const tables = buildPackage(sdk, joinTerraform(sdk, terraform, schemaOf(terraform)));
    writePackage(folderOf(sdk.name), { ...tables, info });
    console.log(`${sdk.name}: ${sdk.entries.length} types, ${tables.objects.size} objects`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
