import type { Compilation } from "@ubx/compiler";
import { checkForOpenTofu } from "@ubx/engine-opentofu/check";
import type { EngineCheck } from "@ubx/ir";

/** The shipped engines that have a check of their own. The bundle loads each when it is first called. */
export const engineChecks: ReadonlyMap<string, EngineCheck> = new Map<string, EngineCheck>([
  ["opentofu", (program, settings) => checkForOpenTofu(program, settings)],
]);

export function withEngineCheck(compilation: Compilation): Compilation {
  const diagnostics = compilation.diagnosticsToDeploy(engineChecks.get(compilation.settings.engine));
  return { ...compilation, diagnostics };
}
