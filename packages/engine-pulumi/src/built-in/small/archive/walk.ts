import { lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { byBytes } from "../system.ts";

export interface Selection {
  readonly excludes: readonly RegExp[];
  readonly skipsLinkedFolders: boolean;
}

/** The files in a folder, in the provider's order: each name in the archive, and the path to read it from. */
export function filesUnder(folder: string, { excludes, skipsLinkedFolders }: Selection): Map<string, string> {
  const files = new Map<string, string>();

  /** `around` are the real paths of the folders that it is in. */
  function visit(file: string, name: string, around: readonly string[]): "go on" | "leave the folder" {
    if (excludes.some((pattern) => pattern.test(name))) return "go on";
    if (!statSync(file).isDirectory()) {
      files.set(name, file);
      return "go on";
    }
    // The provider also leaves out whatever follows such a link in its folder, and the archives must be the same.
    if (skipsLinkedFolders && lstatSync(file).isSymbolicLink()) return "leave the folder";
    const real = realpathSync(file);
    if (around.includes(real)) throw new Error(`${name} links to a folder that holds it`);
    for (const entry of readdirSync(real).sort(byBytes))
      if (visit(path.join(real, entry), path.posix.join(name, entry), [...around, real]) === "leave the folder") break;
    return "go on";
  }

  visit(folder, ".", []);
  return files;
}
