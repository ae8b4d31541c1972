import path from "node:path";
import { project } from "../../support/cli.ts";
import { installed } from "./programs.ts";

/** The variables that give ubx a `tofu` whose providers all come from this machine. */
export async function openTofuVariables(): Promise<Readonly<Record<string, string>>> {
  const prefix = await installed("opentofu");
  const mirror = JSON.stringify(path.join(prefix, "plugins"));
  const home = project({ tofurc: `provider_installation {\n  filesystem_mirror { path = ${mirror} }\n}\n` });
  return { UBX_TOFU: path.join(prefix, "bin", "tofu"), TF_CLI_CONFIG_FILE: home.path("tofurc") };
}
