import { nearest } from "@ubx/diagnostics";

/** It goes on from the name of an environment that has no state. */
export function nearNames(env: string, existing: readonly string[]): string {
  const near = nearest(env, existing) ?? existing.find((name) => name.startsWith(env) || env.startsWith(name));
  if (near !== undefined) return `. Did you mean --env ${near}?`;
  return existing.length > 0 ? `; there is state for ${existing.join(", ")}` : "";
}
