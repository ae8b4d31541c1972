// Installs the programs that these tests need from conda-forge, each into .tools/NAME, when it is first asked for.
import { existsSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { OPENTOFU_PACKAGES } from "../../../packages/schema/scripts/providers.ts";
import { repository } from "../../support/cli.ts";

const PACKAGES = {
  opentofu: [...OPENTOFU_PACKAGES, "terraform-provider-helm=3.1.2"],
  moto: ["moto=5.1.22", "flask", "flask-cors"],
  kubernetes: ["kubernetes-server", "etcd"],
  vault: ["vault"],
} as const;

export type Tool = keyof typeof PACKAGES;

/** Long enough for a `beforeAll` that installs a tool and starts it. */
export const SETUP_TIMEOUT = 600_000;

/** The folder of a tool's conda environment. */
export async function installed(tool: Tool): Promise<string> {
  const prefix = path.join(repository, ".tools", tool);
  if (existsSync(path.join(prefix, "bin"))) return prefix;
  const args = ["create", "--yes", "--quiet", "--prefix", prefix, "-c", "conda-forge", ...PACKAGES[tool]];
  const { failed, all } = await execa("micromamba", args, { reject: false, all: true });
  if (failed) throw new Error(`These tests need ${tool}. Install it with: micromamba ${args.join(" ")}\n${all ?? ""}`);
  return prefix;
}

export async function program(tool: Tool, name: string): Promise<string> {
  return path.join(await installed(tool), "bin", name);
}
