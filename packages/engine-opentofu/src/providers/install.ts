// Has `tofu init` install one provider, in a folder that has no state and no other provider.
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { EngineError, type Call, type DiagnosticEvent } from "@ubx/plugin-sdk";
import { diagnosticEvent, parseMessage } from "../run/messages.ts";
import { inScratchFolder } from "../run/scratch.ts";
import { findTofu, runTofu, tofuVariables } from "../run/tofu.ts";
import type { Variables } from "../state/backend.ts";
import { addressOf } from "./address.ts";
import { installationError } from "./failures.ts";
import { readLockFile, writeLockFile, type Locked } from "./lock-file.ts";
import { routesTo, type Route } from "./routes.ts";
import { installationMethods } from "./settings.ts";

export interface ProviderRequest {
  readonly name: string;
  /** `NAMESPACE/TYPE` or `HOST/NAMESPACE/TYPE`. */
  readonly source: string;
  /** In Terraform's syntax. With `hashes`, it is an exact version. */
  readonly constraint: string | undefined;
  /** The package must match one of them. */
  readonly hashes?: readonly string[];
}

export interface Surroundings {
  readonly variables: Variables;
  readonly call: Call;
}

/** OpenTofu passes over a hash that it cannot check, and for an unpacked package that is every kind but `h1:`. */
function requireCheckable({ source, hashes = [] }: ProviderRequest): void {
  if (hashes.length > 0 && !hashes.some((hash) => hash.startsWith("h1:")))
    throw new EngineError(
      `ubx.lock has no h1: hash for provider ${source}, so tofu cannot always check its package`,
      "restore ubx.lock, or run `ubx schema sync --upgrade`",
    );
}

export const packageFolder = (directory: string, address: string): string =>
  path.join(directory, ".terraform", "providers", address);

export function writeRequirement(directory: string, { name, constraint }: ProviderRequest, address: string): void {
  const terraform = { required_providers: { [name]: { source: address, version: constraint } } };
  writeFileSync(path.join(directory, "main.tf.json"), JSON.stringify({ terraform }));
}

function diagnosticsIn(stdout: string): DiagnosticEvent[] {
  return stdout
    .split("\n")
    .map(parseMessage)
    .flatMap((message) => (message?.type === "diagnostic" && diagnosticEvent(message.diagnostic, "", new Map())) || []);
}

/** Gives what OpenTofu said, if it has failed. */
async function follow(
  { address, flags, settings }: Route,
  request: ProviderRequest,
  directory: string,
  { variables, call }: Surroundings,
): Promise<Locked | string> {
  const { constraint = "", hashes = [] } = request;
  writeRequirement(directory, request, address);
  writeLockFile(directory, hashes.length > 0 ? [{ address, version: constraint, hashes }] : []);
  const settingsFile = path.join(directory, "tofurc");
  if (settings !== undefined) writeFileSync(settingsFile, settings);
  const given = tofuVariables(settings === undefined ? variables : { ...variables, TF_CLI_CONFIG_FILE: settingsFile });
  const args = ["init", "-json", "-backend=false", ...flags];
  const { failed, stdout, stderr } = await runTofu(findTofu(variables), args, { directory, variables: given }, call);
  const diagnostics = diagnosticsIn(stdout);
  const locked = failed ? undefined : readLockFile(directory, address);
  if (locked) {
    // A registry may warn that a provider has moved, or is no longer maintained.
    for (const warning of diagnostics) call.report(warning);
    return locked;
  }
  const errors = diagnostics.filter(({ severity }) => severity === "error").map(({ message }) => message);
  return (errors.join(" ") || stderr).replace(/\s+/g, " ").trim();
}

/**
 * Puts the package where a configuration in `directory` looks for it. That is under the source's own address, whichever
 * name a mirror has it by, so that state and plans are the same on every machine.
 */
export async function installProvider(
  request: ProviderRequest,
  directory: string,
  surroundings: Surroundings,
): Promise<Locked> {
  requireCheckable(request);
  const address = addressOf(request.source);
  const target = packageFolder(directory, address);
  const parent = path.join(directory, ".terraform", "ubx-installing", request.name);
  // A run that was killed may have left a whole package there.
  rmSync(parent, { recursive: true, force: true });
  const said: string[] = [];
  for (const route of routesTo(request.source, installationMethods(surroundings.variables))) {
    const attempt = async (scratch: string): Promise<Locked | string> => {
      const outcome = await follow(route, request, scratch, surroundings);
      if (typeof outcome === "string") return outcome;
      rmSync(target, { recursive: true, force: true });
      mkdirSync(path.dirname(target), { recursive: true });
      renameSync(packageFolder(scratch, route.address), target);
      return { ...outcome, address };
    };
    const outcome = await inScratchFolder(attempt, parent);
    if (typeof outcome !== "string") return outcome;
    said.push(outcome);
  }
  throw installationError(request, said);
}
