import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { EngineError, type StackMeta } from "@ubx/plugin-sdk/engine";
import { filesIn, stateFolder, writeWhole } from "@ubx/plugin-sdk/storage";
import { parseCheckpoint, type Deployment } from "./deployment.ts";

/** A folder is read directly, which spares a process for each question. Only Pulumi writes state into it. */
export interface Folder {
  readonly kind: "folder";
  readonly url: string;
  readonly directory: string;
}

export type Backend = Folder | { readonly kind: "bucket" | "service"; readonly url: string };

/** Pulumi takes all that follows `file://` as a path, and on Windows `/C:/state` is none. */
export const folderUrl = (href: string, platform: NodeJS.Platform): string =>
  platform === "win32" ? href.replace(/^file:\/\/\/(?=[a-z]:)/i, "file://") : href;

export function folderAt(directory: string): Folder {
  return { kind: "folder", url: folderUrl(pathToFileURL(directory).href, process.platform), directory };
}

export function backendOf(meta: StackMeta): Backend {
  const url = meta.backendUri;
  const directory = stateFolder(meta);
  if (/^https?:\/\//.test(url)) return { kind: "service", url };
  if (/^(s3|gs|azblob):\/\//.test(url)) return { kind: "bucket", url };
  if (directory === undefined)
    throw new EngineError(
      `${url} is not a backend that Pulumi has`,
      "use file://, s3://, gs://, azblob:// or https://",
    );
  return folderAt(directory);
}

/** As it is written in `directory`'s Pulumi.yaml, so that it stays right when the checkout moves. */
export function portableUrl(backend: Backend, directory: string): string {
  if (backend.kind !== "folder") return backend.url;
  return `file://./${path.relative(directory, backend.directory).split(path.sep).map(encodeURIComponent).join("/")}`;
}

export const locksOf = (folder: Folder, project: string, env: string): string =>
  path.join(folder.directory, ".pulumi", "locks", "organization", project, env);
export const stacksIn = (folder: Folder): string => path.join(folder.directory, ".pulumi", "stacks");
export const checkpointFile = (folder: Folder, project: string, env: string): string =>
  path.join(stacksIn(folder), project, `${env}.json`);

export function projectsIn(folder: Folder): string[] {
  return filesIn(stacksIn(folder));
}

/** A checkpoint may be compressed, and has a backup and attributes beside it. */
export function environmentsIn(folder: Folder, project: string): string[] {
  return filesIn(path.join(stacksIn(folder), project)).flatMap(
    (name) => /^(.+)\.json(?:\.(?!bak$|attrs$)\w+)?$/.exec(name)?.[1] ?? [],
  );
}

/** `opaque`: it is there, but compressed, damaged or laid out as by an old Pulumi, so Pulumi must be asked. */
export function readFolder(folder: Folder, project: string, env: string): Deployment | "absent" | "opaque" {
  const file = checkpointFile(folder, project, env);
  if (existsSync(file)) return parseCheckpoint(readFileSync(file, "utf8")) ?? "opaque";
  return environmentsIn(folder, project).includes(env) || environmentsIn(folder, "").includes(env)
    ? "opaque"
    : "absent";
}

/** Only for a throw-away folder, where a preview can run on state that exists nowhere else. */
export function seedFolder(folder: Folder, project: string, env: string, deployment: Deployment | undefined): void {
  const options = { mode: 0o600, overwrite: true };
  const checkpoint = { stack: `organization/${project}/${env}`, latest: deployment };
  writeWhole(path.join(folder.directory, ".pulumi", "meta.yaml"), "version: 1\n", options);
  writeWhole(checkpointFile(folder, project, env), JSON.stringify({ version: 3, checkpoint }), options);
}
