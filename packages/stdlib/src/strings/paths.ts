import { posix } from "node:path";
import { asString } from "../arguments.ts";
import { define } from "../definition.ts";

// Only "/" separates, on every system, so that a program means the same wherever it runs.

export function basename(value: unknown): string {
  const path = asString(value, "basename: the path");
  return path === "" ? "." : posix.basename(path) || "/";
}

/** All that stands before the last "/", normalised. */
export function dirname(value: unknown): string {
  const path = asString(value, "dirname: the path");
  const directory = posix.normalize(path.slice(0, path.lastIndexOf("/") + 1));
  return directory === "/" ? directory : directory.replace(/\/$/, "");
}

export const pathFunctions = {
  basename: define(basename, { path: "string" }, "string", { summary: "The last part of a path." }),
  dirname: define(dirname, { path: "string" }, "string", { summary: "A path without its last part." }),
};
