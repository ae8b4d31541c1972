import path from "node:path";
import { ubxHome } from "@ubx/ir/home";
import type { CompileOptions } from "../api.ts";
import { disk, type FileSystem } from "../reading/file-system.ts";
import { confined, withStore } from "./confined.ts";
import type { Revision } from "./revision.ts";

/** The two file systems of a comparison. A compile writes nothing into the project through either. */
export interface Sides {
  readonly now: FileSystem;
  readonly then: FileSystem;
  /** What was asked for so far, and lies outside the repository. */
  readonly refused: ReadonlySet<string>;
}

export function sidesOf(
  revision: Revision,
  { variables = {}, inputFiles = [] }: Omit<CompileOptions, "directory">,
  mayLeave: boolean,
): Sides {
  const refused = new Set<string>();
  const store = path.join(ubxHome(variables), "cache", "fetched");
  const side = (base: FileSystem): FileSystem => {
    const stored = withStore(base, store);
    const bounds = { root: revision.root, allowed: inputFiles, refused: (file: string) => void refused.add(file) };
    return mayLeave ? stored : confined(stored, bounds);
  };
  // A file of inputs that is new, or that is a pipe, is given to both versions.
  const isGiven = (file: string): boolean => inputFiles.includes(file) && !revision.fileSystem.status(file);
  const given = (file: string): FileSystem => (isGiven(file) ? disk : revision.fileSystem);
  const then: FileSystem = {
    ...revision.fileSystem,
    status: (file) => given(file).status(file),
    read: (file) => given(file).read(file),
  };
  return { now: side(disk), then: side(then), refused };
}
