import { existsSync } from "node:fs";
import path from "node:path";
import { pulumiProjectName } from "@ubx/codegen-pulumi";
import type { StackMeta } from "@ubx/plugin-sdk/engine";
import { checkProject, otherEngineError, rememberedProject } from "@ubx/plugin-sdk/storage";
import { projectsIn, readFolder, type Backend } from "./backend.ts";
import { resourcesOf } from "./deployment.ts";

/** The name that Pulumi knows this stack by. */
export function projectNameOf(meta: StackMeta): string {
  return rememberedProject(meta) ?? pulumiProjectName(meta.stackName);
}

export function checkProjectName(meta: StackMeta, backend: Backend, project: string): void {
  checkProject(meta, project, {
    names: () => (backend.kind === "folder" ? projectsIn(backend) : undefined),
    isDeployed(earlier) {
      const state = backend.kind === "folder" ? readFolder(backend, earlier, meta.env) : "opaque";
      return state === "opaque" || (state !== "absent" && resourcesOf(state).length > 0);
    },
  });
}

/** The OpenTofu engine keeps its file only while something is deployed. */
export function refuseOpenTofuState(meta: StackMeta, backend: Backend, project: string): void {
  if (backend.kind === "folder" && existsSync(path.join(backend.directory, "opentofu", project, `${meta.env}.tfstate`)))
    throw otherEngineError(meta, "opentofu");
}
