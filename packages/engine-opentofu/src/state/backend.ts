// Where state lies, and the key that it is encrypted with.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { unescape } from "node:querystring";
import { EngineError, type Call, type StackMeta } from "@ubx/plugin-sdk";
import {
  checkProject,
  filesIn,
  givenPassphrase,
  localKey,
  otherEngineError,
  rememberedProject,
  stateFolder,
  type Passphrase,
} from "@ubx/plugin-sdk/storage";
import type { Body } from "../configuration/writing.ts";
import { embedText } from "../expressions/syntax.ts";

export type Variables = Readonly<Record<string, string | undefined>>;

/** One environment's state: a file, or the settings of OpenTofu's `s3` backend. */
export type Place = { readonly file: string } | { readonly file?: undefined; readonly s3: Body };

const SUFFIX = ".tfstate";

/** The parameters of an `s3://` URL, which are Pulumi's, as settings of OpenTofu's backend. */
const S3_PARAMETERS: Readonly<Record<string, (value: string) => Body>> = {
  region: (region) => ({ region }),
  profile: (profile) => ({ profile }),
  s3ForcePathStyle: (value) => ({ use_path_style: value === "true" }),
  use_path_style: (value) => ({ use_path_style: value === "true" }),
  // A store that is not AWS's has no STS to ask.
  endpoint: (s3) => ({ endpoints: { s3 }, skip_credentials_validation: true, skip_requesting_account_id: true }),
  awssdk: () => ({}),
};

function setting(text: string): string {
  if (text === text.normalize("NFC")) return embedText(text);
  throw new EngineError(
    `the path of the state, ${text}, is not in Unicode's normal form C, so OpenTofu would change it`,
    "rename the folder, or choose another backend",
  );
}

function bucket(uri: string, key: string): Body {
  const url = URL.parse(uri);
  if (!url) throw new EngineError("the backend is not a valid URL", "write s3://BUCKET/PREFIX");
  const settings = [...url.searchParams].map(([name, value]) => {
    const read = Object.hasOwn(S3_PARAMETERS, name) ? S3_PARAMETERS[name] : undefined;
    if (read) return read(setting(value));
    throw new EngineError(
      `the OpenTofu engine does not know the backend's parameter "${name}"`,
      `it takes ${Object.keys(S3_PARAMETERS).join(", ")}`,
    );
  });
  const full = path.posix.join(".", unescape(url.pathname), key);
  return Object.assign({ bucket: url.hostname, key: setting(full), use_lockfile: true }, ...settings) as Body;
}

export const projectOf = (meta: StackMeta): string => rememberedProject(meta) ?? meta.stackName;

export function placeOf(meta: StackMeta, project: string = projectOf(meta), env: string = meta.env): Place {
  for (const name of [project, env])
    if (!/^\w[\w.-]*$/.test(name)) throw new EngineError(`"${name}" cannot be the name of a project or an environment`);
  const key = `opentofu/${project}/${env}${SUFFIX}`;
  const folder = stateFolder(meta);
  if (folder !== undefined) return { file: path.join(folder, key) };
  if (meta.backendUri.startsWith("s3://")) return { s3: bucket(meta.backendUri, key) };
  throw new EngineError(
    `the OpenTofu engine cannot keep state in ${meta.backendUri}`,
    "use a file:// or an s3:// backend",
  );
}

/** For a configuration in `directory`. The path is relative, so that the folders above the project may have any name. */
export function backendBlock(place: Place, directory: string): Body {
  if (place.file === undefined) return { s3: place.s3 };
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

export function refuseSecretsProvider(meta: StackMeta): void {
  if (![undefined, "passphrase", "default"].includes(meta.secretsProvider))
    throw new EngineError(
      "the OpenTofu engine can encrypt state only with a passphrase",
      "remove secrets_provider, and set UBX_PASSPHRASE",
    );
}

export function passphraseFor(
  meta: StackMeta,
  place: Place,
  surroundings: { variables: Variables; call: Call },
): Passphrase {
  const given = givenPassphrase(surroundings.variables);
  if (given) return given;
  if (place.file !== undefined) return localKey(existsSync(place.file), surroundings);
  throw new EngineError(
    `the backend ${meta.backendUri} is shared, and no key for its secrets is set`,
    "set UBX_PASSPHRASE",
  );
}
