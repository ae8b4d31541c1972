// What OpenTofu's CLI configuration says of a registry's host.
import { existsSync } from "node:fs";
import path from "node:path";
import { filesIn } from "@ubx/plugin-sdk/storage";
import { execaSync } from "execa";
import type { Variables } from "../state/backend.ts";
import { blocksIn, labelledIn, stringsIn, type Item } from "./settings-syntax.ts";
import { pluginFolders, readSettings } from "./settings.ts";

export interface HostSettings {
  readonly token: string | undefined;
  /** From a `host` block, which takes the place of service discovery. */
  readonly modulesUrl: string | undefined;
  /** Why the credentials helper gave no token. */
  readonly problem?: string;
}

const TOKEN_PREFIX = "TF_TOKEN_";
const PLATFORM = `${process.platform === "win32" ? "windows" : process.platform}_${process.arch === "x64" ? "amd64" : process.arch}`;

const comparable = (host: string): string => host.toLowerCase().replace(/:443$/, "");

/** A shell takes neither dots nor hyphens in a name, so `_` stands for a dot, and `__` for a hyphen. */
function tokenInVariables(host: string, variables: Variables): string | undefined {
  const hostOf = (name: string): string => name.slice(TOKEN_PREFIX.length).replaceAll("__", "-").replaceAll("_", ".");
  const name = Object.keys(variables).find((one) => one.startsWith(TOKEN_PREFIX) && comparable(hostOf(one)) === host);
  return (name && variables[name]) || undefined;
}

function askHelper(
  [name, body]: readonly [string, readonly Item[]],
  host: string,
  variables: Variables,
): Pick<HostSettings, "token" | "problem"> {
  const failed = (why: string) => ({ token: undefined, problem: `the credentials helper "${name}" ${why}` });
  const program = pluginFolders(variables)
    .flatMap((folder) => [folder, path.join(folder, PLATFORM)])
    .filter(existsSync)
    .flatMap((folder) => filesIn(folder).map((file) => path.join(folder, file)))
    .findLast((file) => path.basename(file).replace(/(_v\d.*|\.exe)$/, "") === `terraform-credentials-${name}`);
  if (program === undefined) return failed("is not installed");
  const options = { env: variables, extendEnv: false, stdin: "ignore", reject: false, timeout: 60_000 } as const;
  const run = execaSync(program, [...stringsIn(body, "args"), "get", host], options);
  if (run.failed) return failed(`failed: ${run.stderr?.trim().split("\n")[0] || "it gave no reason"}`);
  try {
    const { token } = JSON.parse(run.stdout);
    return { token: typeof token === "string" ? token : undefined };
  } catch {
    return failed("did not answer with a JSON object");
  }
}

/** `host` is in lower case. Of the tokens, a variable wins over a `credentials` block, and that over the helper. */
export function hostSettings(host: string, variables: Variables): HostSettings {
  const bodies = readSettings(variables);
  const labelled = (keyword: string) => bodies.flatMap((body) => labelledIn(body, keyword));
  const ofHost = (keyword: string): (readonly Item[])[] =>
    labelled(keyword).flatMap(([label, body]) => (comparable(label) === host ? [body] : []));
  const services = ofHost("host").flatMap((body) => blocksIn(body, "services"));
  const modulesUrl = services.flatMap((body) => stringsIn(body, "modules.v1")).at(-1);
  const written = ofHost("credentials").flatMap((body) => stringsIn(body, "token"));
  const token = tokenInVariables(host, variables) ?? written.at(-1);
  const [helper] = labelled("credentials_helper");
  return { modulesUrl, ...(token === undefined && helper ? askHelper(helper, host, variables) : { token }) };
}
