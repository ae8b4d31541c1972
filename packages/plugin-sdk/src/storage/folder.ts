// A `file://` backend. State is filed under the project's name, so a name that changes with the checkout's would orphan it.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { EngineError, type StackMeta } from "../engine.ts";
import { filesIn, writeWhole } from "./disk.ts";

/** The directory of a `file://` backend. Nothing for any other. */
export function stateFolder({ backendUri, stackDir }: StackMeta): string | undefined {
  if (!backendUri.startsWith("file://")) return undefined;
  return path.resolve(stackDir, backendUri.slice("file://".length).replace(/^~(?=\/|$)/, homedir));
}

/** Only a folder within the stack's directory moves with it, and is surely no other stack's. */
function memoriesOf(meta: StackMeta): string | undefined {
  const folder = stateFolder(meta);
  return folder?.startsWith(path.join(meta.stackDir, path.sep)) ? path.join(folder, "projects") : undefined;
}

function recall(memories: string, name = ""): string | undefined {
  const file = path.join(memories, name);
  if (name === "" || !existsSync(file)) return undefined;
  try {
    const { version, project } = JSON.parse(readFileSync(file, "utf8")) as Record<string, unknown>;
    if (version === 1 && typeof project === "string") return project;
  } catch {
    // It is refused below.
  }
  throw new EngineError(`${file} is damaged, or was written by a newer ubx`, "restore it, upgrade ubx, or delete it");
}

/** The name that a stack without a written one was deployed under. */
export function rememberedProject(meta: StackMeta): string | undefined {
  const memories = meta.stackNameIsDefault ? memoriesOf(meta) : undefined;
  if (memories === undefined) return undefined;
  return (
    recall(memories, `${meta.env}.json`) ??
    recall(
      memories,
      filesIn(memories).find((name) => name.endsWith(".json")),
    )
  );
}

export function rememberProject(meta: StackMeta, project: string): void {
  const memories = memoriesOf(meta);
  if (memories === undefined || recall(memories, `${meta.env}.json`) === project) return;
  const file = path.join(memories, `${meta.env}.json`);
  writeWhole(file, `${JSON.stringify({ version: 1, project })}\n`, { mode: 0o644, overwrite: true });
}

/** What an engine knows of the projects in its backend. */
export interface Projects {
  /** Nothing if they cannot be listed. */
  names(): readonly string[] | undefined;
  /** Whether the stack's environment has resources under this name. */
  isDeployed(project: string): boolean;
}

/** Refuses a name under which this stack's state might not be found. */
export function checkProject(meta: StackMeta, project: string, projects: Projects): void {
  const memories = memoriesOf(meta);
  if (memories !== undefined) {
    const earlier = recall(memories, `${meta.env}.json`);
    if (earlier === undefined || earlier === project || !projects.isDeployed(earlier)) return;
    throw new EngineError(
      `environment "${meta.env}" was deployed as project "${earlier}", and the project is now called "${project}"`,
      `write \`project: ${earlier}\` in ubx.yaml. To rename a project, destroy it under the old name first`,
    );
  }
  if (!meta.stackNameIsDefault) return;
  const others = projects.names();
  if (others && (others.length === 0 || others.includes(project))) return;
  throw new EngineError(
    `the backend ${meta.backendUri} is shared, so the project's name must be written down`,
    `write \`project: ${project}\` in ubx.yaml${others ? `, or one of the names that it holds: ${others.join(", ")}` : ""}`,
  );
}

/** For an engine that has no state of this environment, and finds another engine's. */
export function otherEngineError({ env }: StackMeta, other: string): EngineError {
  return new EngineError(
    `environment "${env}" was deployed with the ${other} engine, and this engine would create all of it again`,
    `go on with --engine ${other}. To change engines, first destroy it with that one, or forget it with \`ubx state rm\` and import it`,
  );
}
