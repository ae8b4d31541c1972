// Installs the programs that these tests need from conda-forge, each into .tools/NAME, when it is first asked for.
import path from "node:path";
import { OPENTOFU_PACKAGES } from "../../../packages/schema/scripts/providers.ts";
import { fromConda } from "../../support/tools.ts";

const PACKAGES = {
  opentofu: OPENTOFU_PACKAGES,
  moto: ["moto=5.1.22", "flask", "flask-cors"],
  kubernetes: ["kubernetes-server", "etcd"],
  kubectl: ["kubernetes-client"],
  vault: ["vault"],
  consul: ["consul"],
  "other-providers": ["vault=5.9.0", "consul=2.23.0", "restapi=3.0.0", "random=3.1.0"].map(
    (one) => `terraform-provider-${one}`,
  ),
} as const;

export type Tool = keyof typeof PACKAGES;

/** Long enough for a `beforeAll` that installs a tool and starts it. */
export const SETUP_TIMEOUT = 600_000;

/** The folder of a tool's conda environment. */
export function installed(tool: Tool): Promise<string> {
  return fromConda(tool, PACKAGES[tool]);
}

export async function program(tool: Tool, name: string): Promise<string> {
  return path.join(await installed(tool), "bin", name);
}
