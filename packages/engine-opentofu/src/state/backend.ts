// Where state lies.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { EngineError, type StackMeta } from "@ubx/plugin-sdk";
import { checkProject, filesIn, otherEngineError, rememberedProject, stateFolder } from "@ubx/plugin-sdk/storage";
import type { Body } from "../configuration/writing.ts";
import { bucketAt, bucketSettings, type Bucket } from "./buckets.ts";
import { setting } from "./url-settings.ts";

export type Variables = Readonly<Record<string, string | undefined>>;

/** One environment's state. */
export type Place =
  { readonly file: string; readonly bucket?: undefined } | { readonly file?: undefined; readonly bucket: Bucket };

const SUFFIX = ".tfstate";

export const projectOf = (meta: StackMeta): string => rememberedProject(meta) ?? meta.stackName;

export function placeOf(meta: StackMeta, project: string = projectOf(meta), env: string = meta.env): Place {
  for (const name of [project, env])
    if (!/^\w[\w.-]*$/.test(name)) throw new EngineError(`"${name}" cannot be the name of a project or an environment`);
  const stem = `opentofu/${project}/${env}`;
  const folder = stateFolder(meta);
  if (folder !== undefined) return { file: path.join(folder, stem + SUFFIX) };
  const bucket = bucketAt(meta.backendUri, stem);
  if (bucket) return { bucket };
  throw new EngineError(
    `the OpenTofu engine cannot keep state in ${meta.backendUri}`,
    "use a file://, s3://, gs:// or azblob:// backend",
  );
}

/** For a configuration in `directory`. The path is relative, so that the folders above the project may have any name. */
export function backendBlock(place: Place, directory: string, variables: Variables): Body {
  if (place.bucket) return { [place.bucket.backend]: bucketSettings(place.bucket, variables) };
  return { local: { path: setting(path.relative(realpathSync(directory), place.file)) } };
}

export function checkProjectName(meta: StackMeta): void {
  const folder = stateFolder(meta);
  checkProject(meta, projectOf(meta), {
    names: () => (folder === undefined ? undefined : filesIn(path.join(folder, "opentofu"))),
    isDeployed: (project) => existsSync(placeOf(meta, project).file ?? ""),
  });
}

export function otherEnvironments({ file }: Place): string[] {
  const names = file === undefined ? [] : filesIn(path.dirname(file)).filter((name) => name !== path.basename(file));
  return names.filter((name) => name.endsWith(SUFFIX)).map((name) => name.slice(0, -SUFFIX.length));
}

/** Pulumi's file outlives a destroy, so it counts only while it names a resource. */
export function refusePulumiState(meta: StackMeta): void {
  const folder = stateFolder(meta);
  if (folder === undefined) return;
  const file = path.join(folder, ".pulumi", "stacks", projectOf(meta), `${meta.env}.json`);
  const namesResource = existsSync(file) && /"type":\s*"(?!pulumi:)[\w-]+:[^"]+"/.test(readFileSync(file, "utf8"));
  if (namesResource || existsSync(`${file}.gz`)) throw otherEngineError(meta, "pulumi");
}
