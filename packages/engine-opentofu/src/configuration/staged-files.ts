// Assets and archives. Terraform's providers take a file's path, so each is put in `.ubx/opentofu/.files` under a name that
// comes from its content. The attribute then changes exactly when the content does, and an apply uploads what was planned.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, realpathSync, rmSync, statSync, utimesSync } from "node:fs";
import path from "node:path";
import { EngineError } from "@ubx/plugin-sdk";
import { filesIn, writeWhole } from "@ubx/plugin-sdk/storage";
import { zip, type ZipEntry } from "@ubx/stdlib";
import { list } from "tar";

/** From a run's directory. */
export const STAGED = "../.files/";

const KEPT_FOR_MS = 24 * 60 * 60 * 1000;

/** ubx's and Pulumi's own folders, which hold state. */
const LEFT_OUT = [".ubx", ".pulumi"];

/** Only whether it can be run counts, so that the umask of a checkout does not. */
const modeOf = (mode: number): number => (mode & 0o100 ? 0o755 : 0o644);

/** Links are followed. `above` are the real paths of the folders that lead here. */
function folderEntries(folder: string, prefix: string, above: readonly string[]): ZipEntry[] {
  const real = realpathSync(folder);
  if (above.includes(real))
    throw new EngineError(`${folder} is a link to a folder that holds it, so it cannot be archived`);
  return readdirSync(folder).flatMap((name): ZipEntry[] => {
    const file = path.join(folder, name);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) throw new EngineError(`${file} is a dead link, so it cannot be archived`);
    if (stats.isDirectory())
      return LEFT_OUT.includes(name) ? [] : folderEntries(file, `${prefix}${name}/`, [...above, real]);
    return stats.isFile() ? [{ name: prefix + name, bytes: readFileSync(file), mode: modeOf(stats.mode) }] : [];
  });
}

function tarEntries(file: string): ZipEntry[] {
  const entries: ZipEntry[] = [];
  list({
    file,
    sync: true,
    strict: true,
    onReadEntry(entry) {
      if (entry.type === "Directory") return;
      if (entry.type !== "File") throw new EngineError(`${entry.path} in ${file} is not a regular file`);
      const chunks: Buffer[] = [];
      const [name, mode] = [path.posix.normalize(entry.path), modeOf(entry.mode ?? 0)];
      entry.on("data", (chunk) => chunks.push(chunk));
      entry.on("end", () => entries.push({ name, mode, bytes: Buffer.concat(chunks) }));
    },
  });
  return entries;
}

interface Content {
  readonly digest: string;
  readonly extension: string;
  bytes(): Buffer;
}

function contentOf(kind: "asset" | "archive", file: string): Content {
  const isFolder = statSync(file).isDirectory();
  const hash = createHash("sha256");
  if (kind === "asset" || (!isFolder && /\.(zip|jar)$/.test(file))) {
    const bytes = readFileSync(file);
    return { digest: hash.update(bytes).digest("hex"), extension: /\.\w+$/.exec(file)?.[0] ?? "", bytes: () => bytes };
  }
  const entries = (isFolder ? folderEntries(file, "", []) : tarEntries(file)).sort((a, b) =>
    a.name < b.name ? -1 : 1,
  );
  for (const { name, mode, bytes } of entries) hash.update(JSON.stringify([name, mode, bytes.length])).update(bytes);
  return { digest: hash.digest("hex"), extension: ".zip", bytes: () => zip(entries) };
}

/** Given a path from the stack's directory, it gives the path to hand to a provider. */
export type Stage = (kind: "asset" | "archive", file: string) => string;

export function stagingIn(stackDir: string): Stage {
  const folder = path.join(stackDir, ".ubx", "opentofu", ".files");
  const staged = new Map<string, string>();
  for (const file of filesIn(folder).map((name) => path.join(folder, name)))
    if (Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) > KEPT_FOR_MS)
      rmSync(file, { force: true });

  function stage(kind: "asset" | "archive", file: string): string {
    const { digest, extension, bytes } = contentOf(kind, path.resolve(stackDir, file));
    const name = digest.slice(0, 32) + extension;
    const target = path.join(folder, name);
    if (existsSync(target)) utimesSync(target, new Date(), new Date());
    else writeWhole(target, bytes(), { mode: 0o600, overwrite: true });
    return STAGED + name;
  }

  return (kind, file) => {
    const key = `${kind} ${file}`;
    const found = staged.get(key) ?? stage(kind, file);
    staged.set(key, found);
    return found;
  };
}
