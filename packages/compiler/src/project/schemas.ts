import { diagnostic, type Diagnostic } from "@ubx/diagnostics";
import type { SchemaSource } from "@ubx/ir";
import { openRegistry, syncedFolder } from "@ubx/schema";
import type { LoadedSchemas, SettingsOptions } from "../api.ts";
import { LOCK_FILE, type Lock } from "../lock/lock-file.ts";
import { loadLock } from "../lock/stack-lock.ts";
import type { Reader } from "../reading/reader.ts";
import { syncedProvider } from "../versions/chosen-providers.ts";
import type { Requirement } from "../versions/requirements.ts";
import { placeInWorkspace } from "../workspace/placement.ts";
import { providersNamed } from "./providers-named.ts";

interface StackSchemas {
  readonly schemas: SchemaSource;
  /** An error for each SDK and each Terraform provider that is named and not synced. `schemas` is without those. */
  readonly unsynced: readonly Diagnostic[];
}

/** The shipped schemas, with the SDKs that the lock names and then the chosen providers laid over them. */
export function openSchemas(
  reader: Reader,
  lock: Lock | undefined,
  options: SettingsOptions,
  requirements: readonly Requirement[] = [],
): StackSchemas {
  const folders: string[] = [];
  const found = requirements.map((requirement) => syncedProvider(requirement, reader, lock, options));
  const providers = found.filter((one) => "folder" in one);
  const unsynced = found.filter((one) => "code" in one);
  for (const { package: name, version } of Object.values(lock?.schemas ?? {})) {
    const folder = syncedFolder({ name, version }, options.variables ?? {});
    if (reader.kind(folder) === "directory") {
      folders.push(folder);
      continue;
    }
    const message = `${LOCK_FILE} names the schemas of ${name}@${version}, which are not on this machine`;
    unsynced.push(
      diagnostic("invalid-config", undefined, message, { help: `run \`ubx schema sync ${name}@${version}\`` }),
    );
  }
  const key = [...folders, ...providers.map((provider) => JSON.stringify(provider))].join("\0");
  const schemas = reader.cache.registries.get(key) ?? openRegistry({ folders, providers });
  reader.cache.registries.set(key, schemas);
  return { schemas, unsynced };
}

/** The schemas for a directory, which may be a stack's, a workspace's or neither. One that is not synced is a warning. */
export function loadSchemas(options: SettingsOptions): LoadedSchemas {
  const { reader, workspace } = placeInWorkspace({ ...options, allowEmpty: true });
  const root = workspace?.directory ?? reader.directory;
  const lock = loadLock(reader, root);
  const named = providersNamed(options, lock, openSchemas(reader, lock, options).schemas, "own").requirements;
  // Of several versions, that of the directory's own stack and environment comes first.
  const requirements = named.filter((one) => named.find(({ name }) => name === one.name) === one);
  const { schemas, unsynced } = openSchemas(reader, lock, options, requirements);
  for (const found of unsynced) reader.report({ ...found, span: undefined, severity: "warning" });
  return { ...reader.findings(), root, schemas };
}
