// State is filed under the project's name, so a name that changes with the checkout's would orphan it.
import path from "node:path";
import { pulumiProjectName } from "@ubx/codegen-pulumi";
import { EngineError, type StackMeta } from "@ubx/plugin-sdk/engine";
import { z } from "zod";
import { writeWhole } from "../disk.ts";
import { filesIn, readRecord } from "../project/layout.ts";
import { projectsIn, readFolder, type Backend, type Folder } from "./backend.ts";
import { resourcesOf } from "./deployment.ts";

const memory = z.object({ version: z.literal(1), project: z.string() });
const memories = (folder: Folder): string => path.join(folder.directory, "projects");

/** Only a folder within the stack's directory moves with it, and is surely no other stack's. */
function ownFolder({ stackDir }: StackMeta, backend: Backend): Folder | undefined {
  return backend.kind === "folder" && backend.directory.startsWith(path.join(stackDir, path.sep)) ? backend : undefined;
}

function remembered(folder: Folder, file: string | undefined): string | undefined {
  return file === undefined ? undefined : readRecord(path.join(memories(folder), file), memory)?.project;
}

/** The name that Pulumi knows this stack by. */
export function projectNameOf(meta: StackMeta, backend: Backend): string {
  const folder = meta.stackNameIsDefault ? ownFolder(meta, backend) : undefined;
  const anyFile = folder && filesIn(memories(folder)).find((name) => name.endsWith(".json"));
  return (
    (folder && (remembered(folder, `${meta.env}.json`) ?? remembered(folder, anyFile))) ??
    pulumiProjectName(meta.stackName)
  );
}

/** Refuses a name under which this stack's state might not be found. */
export function checkProjectName(meta: StackMeta, backend: Backend, project: string): void {
  const folder = ownFolder(meta, backend);
  if (folder) {
    const earlier = remembered(folder, `${meta.env}.json`);
    if (earlier === undefined || earlier === project) return;
    const state = readFolder(folder, earlier, meta.env);
    if (state === "absent" || (state !== "opaque" && resourcesOf(state).length === 0)) return;
    throw new EngineError(
      `environment "${meta.env}" was deployed as project "${earlier}", and the project is now called "${project}"`,
      `write \`project: ${earlier}\` in ubx.yaml. To rename a project, destroy it under the old name first`,
    );
  }
  if (!meta.stackNameIsDefault) return;
  const others = backend.kind === "folder" ? projectsIn(backend) : undefined;
  if (others && (others.length === 0 || others.includes(project))) return;
  throw new EngineError(
    `the backend ${meta.backendUri} is shared, so the project's name must be written down`,
    `write \`project: ${project}\` in ubx.yaml${others ? `, or one of the names that it holds: ${others.join(", ")}` : ""}`,
  );
}

export function rememberProjectName(meta: StackMeta, backend: Backend, project: string): void {
  const folder = ownFolder(meta, backend);
  if (!folder || remembered(folder, `${meta.env}.json`) === project) return;
  const file = path.join(memories(folder), `${meta.env}.json`);
  writeWhole(file, `${JSON.stringify({ version: 1, project })}\n`, { mode: 0o644, overwrite: true });
}
