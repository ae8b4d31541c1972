import path from "node:path";
import { project, type Files } from "../../support/cli.ts";
import { deployingWith, type Deployable } from "../../support/deploy.ts";
import { installed } from "./programs.ts";

/** The variables that give ubx a `tofu` whose providers all come from this machine. */
export async function openTofuVariables(): Promise<Readonly<Record<string, string>>> {
  const prefix = await installed("opentofu");
  const mirror = JSON.stringify(path.join(prefix, "plugins"));
  const home = project({ tofurc: `provider_installation {\n  filesystem_mirror { path = ${mirror} }\n}\n` });
  return { UBX_TOFU: path.join(prefix, "bin", "tofu"), TF_CLI_CONFIG_FILE: home.path("tofurc") };
}

/** A project whose engine is OpenTofu, unless its own `ubx.yaml` says otherwise. It knows of no cluster. */
export async function onOpenTofu(
  files: Files,
  variables: Readonly<Record<string, string>> = {},
  name?: string,
): Promise<Deployable> {
  const plain = project({ "ubx.yaml": "engine: opentofu\n", ...files }, name);
  return deployingWith(plain, { ...(await openTofuVariables()), KUBECONFIG: "/dev/null", ...variables });
}

export async function outputsOf(stack: Deployable, ...flags: string[]): Promise<Record<string, unknown>> {
  return JSON.parse((await stack.succeed(["output", "--show-secrets", "--format", "json", ...flags])).stdout);
}
