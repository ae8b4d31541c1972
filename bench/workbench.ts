// The folders and the programs that the rows work with.
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { OPENTOFU_PACKAGES } from "../packages/schema/scripts/providers.ts";
import { root } from "../scripts/workspace.ts";
import type { Files } from "./stacks/stack.ts";

const scratch = realpathSync(mkdtempSync(path.join(tmpdir(), "ubx-bench-")));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
process.on("SIGINT", () => process.exit(130));

export function folderWith(files: Files): string {
  const folder = path.join(mkdtempSync(path.join(scratch, "row-")), "stack");
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

const openTofu = path.join(root, ".tools", "opentofu");
const mirror = `provider_installation {\n  filesystem_mirror { path = ${JSON.stringify(path.join(openTofu, "plugins"))} }\n}\n`;

// Node reads all the extra certificates as it starts, which would hide the differences between short runs.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(NODE_EXTRA_CA_CERTS|NODE_OPTIONS|NODE_COMPILE_CACHE)$|^(UBX|PULUMI|TF|AWS)_/.test(name),
);

/** What every measured process gets. */
export const variables: NodeJS.ProcessEnv = {
  ...Object.fromEntries(inherited),
  PATH: [process.env.PATH, path.join(root, ".tools", "pulumi", "bin")].join(path.delimiter),
  UBX_HOME: path.join(scratch, "ubx-home"),
  PULUMI_HOME: path.join(scratch, "pulumi-home"),
  PULUMI_CONFIG_PASSPHRASE: "benchmark",
  PULUMI_SKIP_UPDATE_CHECK: "true",
  PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION: "true",
  TF_CLI_CONFIG_FILE: path.join(folderWith({ tofurc: mirror }), "tofurc"),
  CHECKPOINT_DISABLE: "1",
  AWS_EC2_METADATA_DISABLED: "true",
};

export type Command = readonly [file: string, ...args: string[]];

export const node = (...args: string[]): Command => [process.execPath, ...args];

export const ubx = (...args: string[]): Command => node(path.join(root, "bin", "ubx.cjs"), ...args);

export function tofu(...args: string[]): Command {
  const file = path.join(openTofu, "bin", "tofu");
  if (existsSync(file)) return [file, ...args];
  throw new Error(
    `OpenTofu is missing: micromamba create -y -p .tools/opentofu -c conda-forge ${OPENTOFU_PACKAGES.join(" ")}`,
  );
}
