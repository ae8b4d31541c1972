import { watch, type FSWatcher } from "node:fs";
import path from "node:path";
import { disk, type FileSystem } from "@ubx/compiler";

/** Editors save in several steps. */
const SETTLE_MS = 50;

/** The disk, which remembers what was asked of it and watches just that. */
class WatchedDisk {
  readonly #asked = new Set<string>();
  readonly #listed = new Set<string>();
  readonly #watchers = new Map<string, FSWatcher>();
  readonly #stack: string;
  readonly #onChange: () => void;

  constructor(stack: string, onChange: () => void) {
    this.#stack = stack;
    this.#onChange = onChange;
  }

  readonly fileSystem: FileSystem = {
    ...disk,
    status: (file) => {
      this.#note(file);
      return disk.status(file);
    },
    list: (directory) => {
      this.#listed.add(directory);
      this.#watch(directory);
      return disk.list(directory);
    },
  };

  close(): void {
    for (const watcher of this.#watchers.values()) watcher.close();
  }

  /** For a path that does not exist yet, the nearest directory that does is watched. */
  #note(file: string): void {
    this.#asked.add(file);
    const parent = path.dirname(file);
    if (!this.#watch(parent) && parent !== file) this.#note(parent);
  }

  #watch(directory: string): boolean {
    if (this.#watchers.has(directory)) return true;
    try {
      const watcher = watch(directory, (event, name) => {
        if (name === null || this.#matters(directory, name, event === "rename")) this.#onChange();
      });
      this.#watchers.set(directory, watcher.on("error", this.#onChange));
      return true;
    } catch (error) {
      if (["ENOENT", "ENOTDIR", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "")) return false;
      throw error;
    }
  }

  #matters(directory: string, name: string, cameOrWent: boolean): boolean {
    if (this.#asked.has(path.join(directory, name))) return true;
    if (!cameOrWent || name.startsWith(".") || !this.#listed.has(directory)) return false;
    // The directories above a stack were only searched for a workspace.
    return /\.(iac|xcl)$/.test(name) || !this.#stack.startsWith(path.join(directory, path.sep));
  }
}

/** Runs `work` now, and again whenever something that it read changes, until Ctrl-C. */
export async function onEveryChange(
  directory: string,
  work: (fileSystem: FileSystem) => Promise<unknown>,
): Promise<void> {
  let interrupted = false;
  let wake = (): void => undefined;
  process.once("SIGINT", () => {
    interrupted = true;
    wake();
  });
  while (!interrupted) {
    const changed = new Promise<void>((resolve) => (wake = resolve));
    const watched = new WatchedDisk(directory, () => wake());
    try {
      await work(watched.fileSystem);
      await changed;
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    } finally {
      watched.close();
    }
  }
}
