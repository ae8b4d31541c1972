// It is in this package because the compiler and the engines both need it, and share no higher layer.
import { homedir } from "node:os";
import path from "node:path";

/** The folder for what ubx keeps on this machine: keys, plugins, synced schemas and tools. */
export function ubxHome(variables: Readonly<Record<string, string | undefined>>): string {
  return path.resolve(variables.UBX_HOME || path.join(homedir(), ".ubx"));
}
