import { posix } from "node:path";
import { asString } from "../arguments.ts";
import { define } from "../definition.ts";
import { badValue } from "../errors.ts";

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

function cleaned(path: string): string {
  return posix.normalize(path).replace(/(?<=.)\/$/s, "");
}

/** `abspath`, given the stack's directory. */
export function resolvepath(directory: unknown, value: unknown): string {
  const path = asString(value, "abspath: the path");
  return cleaned(path.startsWith("/") ? path : `${asString(directory, "abspath: the directory")}/${path}`);
}

/** `pathexpand`, given the home directory. */
export function expandhome(home: unknown, value: unknown): string {
  const path = asString(value, "pathexpand: the path");
  if (!path.startsWith("~")) return path;
  if (/^~[^/\\]/.test(path)) throw badValue("pathexpand: another user's home directory cannot be expanded", path);
  return cleaned(`${asString(home, "pathexpand: the home directory")}/${path.slice(1)}`);
}

export const pathFunctions = {
  basename: define(basename, { path: "string" }, "string", { summary: "The last part of a path." }),
  dirname: define(dirname, { path: "string" }, "string", { summary: "A path without its last part." }),
};

export const pendingPathFunctions = {
  resolvepath: define(resolvepath, { directory: "string", path: "string" }, "string", {
    summary: "`abspath` of a Pending path.",
  }),
  expandhome: define(expandhome, { home: "string", path: "string" }, "string", {
    summary: "`pathexpand` of a Pending path.",
  }),
};
