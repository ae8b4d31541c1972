import type { Call, CompileRequest } from "@ubx/plugin-sdk/engine";
import type { Finding } from "./health.ts";
import type { TypeProblem } from "./project/type-check.ts";
import type { Variables } from "./run/surroundings.ts";

export { createPulumiEngine, type PulumiEngineOptions } from "./engine.ts";
export type { Finding, TypeProblem };

/** Writes `.ubx/`, installs what the generated program imports, and gives what `tsc --strict` finds wrong with it. */
export async function typeCheck(
  request: CompileRequest,
  call: Call,
  variables: Variables = process.env,
): Promise<TypeProblem[]> {
  return (await import("./project/type-check.ts")).typeCheck(request, { call, variables });
}

/** What the engine needs, and whether it is there. It installs and changes nothing. */
export async function checkHealth(stackDir: string, variables: Variables = process.env): Promise<Finding[]> {
  return (await import("./health.ts")).checkHealth(stackDir, variables);
}

/** The folder whose `node_modules` the stack's program last ran on, if that is still installed. */
export async function packagesFolder(
  stackDir: string,
  variables: Variables = process.env,
): Promise<string | undefined> {
  return (await import("./project/packages.ts")).lastInstallation(stackDir, variables)?.folder;
}
