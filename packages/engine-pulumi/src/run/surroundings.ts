import { homedir } from "node:os";
import path from "node:path";
import type { Call } from "@ubx/plugin-sdk/engine";

export type Variables = Readonly<Record<string, string | undefined>>;

/** What one call knows of the world. Nothing reads or changes the process's own state, so calls can run side by side. */
export interface Surroundings {
  readonly variables: Variables;
  readonly call: Call;
}

export function ubxHome(variables: Variables): string {
  return path.resolve(variables.UBX_HOME || path.join(homedir(), ".ubx"));
}
