import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";

export interface FileStatus {
  readonly kind: "file" | "directory" | "other";
  readonly size: number;
  /** Whether its owner may run it, where that is known. */
  readonly isExecutable?: boolean;
}

/** How the compiler reads a project. Paths are absolute. A method that fails throws an error with Node's `code`. */
export interface FileSystem {
  /** It follows links, and gives nothing where nothing is. */
  status(file: string): FileStatus | undefined;
  read(file: string): Uint8Array;
  /** The names in a directory, in any order. */
  list(directory: string): readonly string[];
  /** The one spelling of a path that exists. */
  realPath(file: string): string;
  /**
   * Present if the project must not be written to. It gives the place on disk of something under `.ubx/` that is
   * fetched, or is to be. `ubx.lock` is then left as it is.
   */
  storeFor?(directory: string): string;
}

export const disk: FileSystem = {
  status(file) {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) return undefined;
    const kind = stats.isFile() ? "file" : stats.isDirectory() ? "directory" : "other";
    return { kind, size: stats.size, isExecutable: (stats.mode & 0o100) !== 0 };
  },
  read: (file) => readFileSync(file),
  list: (directory) => readdirSync(directory),
  realPath: (file) => realpathSync.native(file),
};

/** Lays texts, by absolute path, over another file system: an editor's unsaved files, which need not be on disk yet. */
export function withTexts(base: FileSystem, texts: ReadonlyMap<string, string>): FileSystem {
  const namesIn = (directory: string): string[] => {
    const prefix = path.join(directory, path.sep);
    const inside = [...texts.keys()].filter((file) => file.startsWith(prefix));
    return inside.flatMap((file) => file.slice(prefix.length).split(path.sep, 1));
  };
  return {
    status(file) {
      const text = texts.get(file);
      if (text !== undefined) return { kind: "file", size: Buffer.byteLength(text) };
      return base.status(file) ?? (namesIn(file).length > 0 ? { kind: "directory", size: 0 } : undefined);
    },
    read(file) {
      const text = texts.get(file);
      return text === undefined ? base.read(file) : Buffer.from(text);
    },
    list: (directory) => [...new Set([...(base.status(directory) ? base.list(directory) : []), ...namesIn(directory)])],
    realPath: (file) => (base.status(file) ? base.realPath(file) : file),
  };
}

/** Whether `file` is `directory`, or lies below it. */
export function isInside(directory: string, file: string): boolean {
  const way = path.relative(directory, file);
  return way.split(path.sep)[0] !== ".." && !path.isAbsolute(way);
}

/** The way from a directory to a file, with `/`. To the directory itself it is `.`. */
export function relativePath(directory: string, file: string): string {
  return path.relative(directory, file).replaceAll(path.sep, "/") || ".";
}
