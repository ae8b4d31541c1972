// What a comparison may read and write, since its source may come from a stranger and its result be published.
import path from "node:path";
import { disk, isInside, type FileSystem } from "../reading/file-system.ts";
import { ReadFailure } from "../reading/read-failure.ts";

const FETCHED = `${path.sep}.ubx${path.sep}`;

/**
 * Lays one folder under every `.ubx/` that lacks something, and has what is fetched go there. All that ubx fetches is
 * named for its content, so projects can share it.
 */
export function withStore(base: FileSystem, store: string): FileSystem {
  const inStore = (file: string): string | undefined => {
    const at = file.lastIndexOf(FETCHED);
    return at < 0 || isInside(store, file) ? undefined : path.join(store, file.slice(at + FETCHED.length));
  };
  const standIn = (file: string): string | undefined => {
    const other = inStore(file);
    return other !== undefined && !base.status(file) && disk.status(other) ? other : undefined;
  };
  const either =
    <Result>(use: (system: FileSystem, file: string) => Result) =>
    (file: string): Result => {
      const other = standIn(file);
      return other === undefined ? use(base, file) : use(disk, other);
    };
  return {
    status: either((system, file) => system.status(file)),
    read: either((system, file) => system.read(file)),
    list: either((system, file) => system.list(file)),
    realPath(file) {
      const other = standIn(file);
      if (other === undefined) return base.realPath(file);
      const [real, realStore] = [disk.realPath(other), disk.realPath(store)];
      const home = file.slice(0, file.lastIndexOf(FETCHED) + FETCHED.length);
      return isInside(realStore, real) ? path.join(home, path.relative(realStore, real)) : real;
    },
    storeFor(directory) {
      const isFetched = path.basename(path.dirname(directory)) !== ".ubx" && disk.status(directory);
      return (isFetched ? undefined : inStore(directory)) ?? directory;
    },
  };
}

export interface Bounds {
  readonly root: string;
  /** Files that the command line names. */
  readonly allowed: readonly string[];
  /** Told of each read that is refused. */
  refused(file: string): void;
}

/** Refuses to read or list what lies outside the repository, or in `.git`, where a checkout may keep its token. */
export function confined(base: FileSystem, { root, allowed, refused }: Bounds): FileSystem {
  function check(file: string): string {
    if (allowed.includes(file)) return file;
    const real = base.realPath(file);
    const names = path.relative(root, real).toLowerCase().split(path.sep);
    if (isInside(root, real) && !names.includes(".git")) return file;
    // The search for a workspace lists each directory above the stack.
    if (!isInside(real, root)) refused(file);
    throw new ReadFailure("is not among the repository's files");
  }
  return { ...base, read: (file) => base.read(check(file)), list: (directory) => base.list(check(directory)) };
}
