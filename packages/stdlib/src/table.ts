import { single, splat } from "./access.ts";

/** Every function by its ubx name. */
export const functions: ReadonlyMap<string, (args: readonly unknown[]) => unknown> = new Map([
  ["single", (args: readonly unknown[]) => single(args[0])],
  ["splat", (args: readonly unknown[]) => splat(args[0])],
]);
