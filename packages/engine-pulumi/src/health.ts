import { existsSync } from "node:fs";
import { EngineError } from "@ubx/plugin-sdk/engine";
import { givenPassphrase, localKeyFile } from "@ubx/plugin-sdk/storage";
import { execa } from "execa";
import { lastInstallation } from "./project/packages.ts";
import { askVersion, INSTALL_HELP, locatePulumi } from "./run/pulumi-cli.ts";
import type { Variables } from "./run/surroundings.ts";

export interface Finding {
  readonly name: string;
  /** `note`: it is absent or imperfect, and ubx works all the same. */
  readonly status: "ok" | "note" | "problem";
  readonly detail: string;
  readonly help?: string;
}

async function npm(variables: Variables): Promise<Finding> {
  const answer = await execa("npm", ["--version"], {
    env: variables,
    extendEnv: false,
    stdin: "ignore",
    reject: false,
  });
  if (!answer.failed) return { name: "npm", status: "ok", detail: answer.stdout };
  return {
    name: "npm",
    status: "problem",
    detail: "not on PATH",
    help: "install Node.js with npm: it installs the providers' SDKs",
  };
}

async function pulumi(variables: Variables): Promise<Finding> {
  const name = "pulumi";
  try {
    const command = locatePulumi(variables);
    if (command === undefined)
      return { name, status: "note", detail: "not found; the first plan downloads it", help: `or ${INSTALL_HELP}` };
    const { version } = await askVersion(command, variables);
    return { name, status: "ok", detail: `${version} at ${command}` };
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    return { name, status: "problem", detail: error.message, help: error.help };
  }
}

function key(variables: Variables): Finding {
  const file = localKeyFile(variables);
  const source = givenPassphrase(variables)?.source ?? (existsSync(file) ? file : undefined);
  if (source !== undefined) return { name: "key", status: "ok", detail: `from ${source}` };
  return {
    name: "key",
    status: "note",
    detail: "none yet; local state gets a random one",
    help: "a shared backend needs UBX_PASSPHRASE or secrets_provider",
  };
}

function packages(stackDir: string, variables: Variables): Finding {
  const last = lastInstallation(stackDir, variables);
  if (!last)
    return { name: "packages", status: "note", detail: "none for this stack yet; the first plan installs them" };
  const installed = Object.entries(last.packages).map(([name, version]) => `${name} ${version}`);
  return { name: "packages", status: "ok", detail: `${installed.join(", ")} in ${last.folder}` };
}

const WINDOWS: Finding = {
  name: "windows",
  status: "note",
  detail: "deploying from Windows is untested",
  help: "for a stack that matters, deploy from Linux or WSL",
};

export async function checkHealth(stackDir: string, variables: Variables): Promise<Finding[]> {
  const tools = await Promise.all([npm(variables), pulumi(variables)]);
  return [...tools, key(variables), packages(stackDir, variables), ...(process.platform === "win32" ? [WINDOWS] : [])];
}
