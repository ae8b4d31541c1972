import { diagnostic, type Diagnostic } from "@ubx/diagnostics";
import type { SchemaSource } from "@ubx/ir";
import { openRegistry, syncedFolder } from "@ubx/schema";
import type { LoadedSchemas, SettingsOptions } from "../api.ts";
import { LOCK_FILE, type Lock } from "../lock/lock-file.ts";
import { loadLock } from "../lock/stack-lock.ts";
import type { Reader } from "../reading/reader.ts";
import { placeInWorkspace } from "../workspace/placement.ts";

interface StackSchemas {
  readonly schemas: SchemaSource;
  /** An error for each SDK that the lock names and this machine has not synced. `schemas` is without those. */
  readonly unsynced: readonly Diagnostic[];
}

/** The shipped schemas, with the synced ones that the lock names laid over them. */
export function openSchemas(reader: Reader, lock: Lock | undefined, { variables = {} }: SettingsOptions): StackSchemas {
  const folders: string[] = [];
  const unsynced: Diagnostic[] = [];
  for (const { package: name, version } of Object.values(lock?.schemas ?? {})) {
    const folder = syncedFolder({ name, version }, variables);
    if (reader.kind(folder) === "directory") {
      folders.push(folder);
      continue;
    }
    const message = `${LOCK_FILE} names the schemas of ${name}@${version}, which are not on this machine`;
    unsynced.push(
      diagnostic("invalid-config", undefined, message, { help: `run \`ubx schema sync ${name}@${version}\`` }),
    );
  }
  const key = folders.join("\0");
  const schemas = reader.cache.registries.get(key) ?? openRegistry({ folders });
  reader.cache.registries.set(key, schemas);
  return { schemas, unsynced };
}

/** The schemas for a directory, which may be a stack's, a workspace's or neither. One that is not synced is a warning. */
export function loadSchemas(options: SettingsOptions): LoadedSchemas {
  const { reader, workspace } = placeInWorkspace({ ...options, allowEmpty: true });
  const root = workspace?.directory ?? reader.directory;
  const { schemas, unsynced } = openSchemas(reader, loadLock(reader, root), options);
  for (const found of unsynced) reader.report({ ...found, severity: "warning" });
  return { ...reader.findings(), root, schemas };
}
