import { readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import * as z from "zod/mini";

export const LOCK_FILE = "ubx.lock";
const FORMAT = 1;

/** Fields that a later ubx may add are kept. */
function manifestDefinition() {
  const names = z.optional(z.array(z.string()));
  return z.looseObject({
    version: z.literal(1),
    binding: z.optional(z.enum(["pulumi", "terraform"])),
    types: names,
    backends: names,
    reserved_keys: names,
    logical_names: z.optional(z.boolean()),
    remote_backends: z.optional(z.boolean()),
  });
}

export type PluginManifest = z.infer<ReturnType<typeof manifestDefinition>>;

/** Reads the manifest that comes with a plugin. `problem` continues a sentence that starts with the file's name. */
export function parseManifest(text: string): { readonly manifest?: PluginManifest; readonly problem?: string } {
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    return { problem: "is not valid JSON" };
  }
  const { data: manifest, error } = manifestDefinition().safeParse(data);
  return manifest
    ? { manifest }
    : { problem: `has a wrong or missing value at ${error?.issues[0]?.path.join(".") || "its top"}` };
}

function lockDefinition() {
  const section = <Entry extends z.ZodMiniType>(entry: Entry) => z.optional(z.record(z.string(), entry));
  const exactVersion = z.string().check(z.regex(/^\d+\.\d+\.\d+([-+][\w.+-]+)?$/));
  const hash = z.string().check(z.regex(/^sha256:[\da-f]{64}$/));
  const module = z.looseObject({ hash, version: z.optional(z.string()), folder: z.optional(z.string()) });
  return z.looseObject({
    version: z.literal(FORMAT),
    /** By a Terraform module's address, then by constraint as written. `folder` is where the module lies in its package. */
    modules: section(z.record(z.string(), module)),
    /** By `URL?ref=REF`. One that holds a Terraform module also has the hash of its files. */
    components: section(
      z.looseObject({ commit: z.string().check(z.regex(/^([\da-f]{40}|[\da-f]{64})$/)), hash: z.optional(hash) }),
    ),
    /** Pulumi's, by provider, then by constraint as written, because two stacks of a workspace may ask for different versions. */
    providers: section(z.record(z.string(), exactVersion)),
    /** By a Terraform provider's source, then by constraint as written. The hashes are those that `tofu` checks. */
    terraform_providers: section(
      z.record(z.string(), z.looseObject({ version: exactVersion, hashes: z.optional(z.array(z.string())) })),
    ),
    /** By provider: the npm SDK that `ubx schema sync` read. */
    schemas: section(z.looseObject({ package: z.string(), version: exactVersion })),
    /** By plugin. */
    plugins: section(
      z.looseObject({
        source: z.string(),
        platform: z.string(),
        sha256: z.string(),
        manifest: z.optional(manifestDefinition()),
      }),
    ),
  });
}

/** Sections and fields that this version does not know are kept. */
export type Lock = Readonly<z.infer<ReturnType<typeof lockDefinition>>>;

/** A lock that cannot be used is never written over. `problem` is a whole message. */
export type LockResult = { readonly lock: Lock; readonly problem?: never } | { lock?: never; readonly problem: string };

/** `text` is absent where there is no file. */
export function parseLock(text: string | undefined): LockResult {
  if (text === undefined || text.trim() === "") return { lock: { version: FORMAT } };
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    const cause = /^<{7} /m.test(text) ? "holds an unresolved merge conflict" : "is not valid JSON";
    return { problem: `${LOCK_FILE} ${cause}` };
  }
  const result = lockDefinition().safeParse(data);
  if (result.success) return { lock: result.data };
  const place = result.error.issues[0]?.path.join(".");
  if (place === "version") return { problem: `${LOCK_FILE} is not in format ${FORMAT}, the one that this ubx reads` };
  return { problem: `${LOCK_FILE} has a wrong value${place ? ` at ${place}` : ""}` };
}

/** `root` is the `root` of a stack's settings. */
export function readLock(root: string): LockResult {
  try {
    return parseLock(readFileSync(path.join(root, LOCK_FILE), "utf8"));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return code === "ENOENT" ? parseLock(undefined) : { problem: `${LOCK_FILE} cannot be read: ${message}` };
  }
}

function sortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Reads the lock afresh, changes it, and replaces the file in one step. */
export function updateLock(root: string, change: (lock: Lock) => Lock): LockResult {
  const before = readLock(root);
  if (!before.lock) return before;
  const lock = change(before.lock);
  const file = path.join(root, LOCK_FILE);
  // Not write-file-atomic, which on a full disk puts a cut-off file in place and reports success.
  const draft = `${file}.${process.pid}.tmp`;
  writeFileSync(draft, `${JSON.stringify(lock, sortedKeys, 2)}\n`);
  renameSync(draft, file);
  return { lock };
}
