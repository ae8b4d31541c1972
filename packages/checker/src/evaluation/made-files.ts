// Files are read at compile time, so a file that the stack itself makes is missing then, or is that of an earlier run.
import { diagnostic, type Diagnostic } from "@ubx/diagnostics";
import { fileKey, type Evaluation, type FileRequest } from "@ubx/ir";
import type { Scope } from "../context.ts";
import { blockOf } from "./blocks-of-instances.ts";

/** By type: the attribute that holds the file's path from the stack's directory. */
const MAKERS: ReadonlyMap<string, string> = new Map([
  ["archive_file", "output_path"],
  ["local_file", "filename"],
  ["local_sensitive_file", "filename"],
  ["ubx_file", "path"],
]);

/** These do not need the file's content. */
const HARMLESS = ["abspath", "pathexpand", "localpath", "fileexists", "fileset"];

export const MADE_FILE_HELP =
  "read an attribute of the block that makes it, such as content or output_base64sha256, or give filearchive the folder itself";

function normalised(path: string): string {
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}

const pathOf = ({ directory, arguments: [written = ""] }: FileRequest): string =>
  normalised(written.startsWith("/") ? written : `${directory}/${written}`);

/** Both maps are those of `compileTimeWorld`. */
export function madeFileFindings(
  asked: ReadonlyMap<string, FileRequest>,
  read: ReadonlyMap<string, unknown>,
  { instances }: Evaluation,
  root: Scope,
): Diagnostic[] {
  const byPath = new Map(
    [...asked.values()].flatMap((request) => (HARMLESS.includes(request.function) ? [] : [[pathOf(request), request]])),
  );
  return instances.flatMap((instance) => {
    const { resource, props, address } = instance;
    const path = props[MAKERS.get(resource.type) ?? ""];
    const isMaker = typeof path === "string" && (resource.kind === "unit" || resource.type === "archive_file");
    const request = isMaker ? byPath.get(normalised(path)) : undefined;
    if (!request) return [];
    const outcome = read.has(fileKey(request)) ? "so it reads the file of an earlier run" : "so it finds none";
    const message = `${address} makes "${path}" only during apply, but ${request.function} reads it before, ${outcome}`;
    return [diagnostic("made-file", blockOf(instance, root)?.header, message, { help: MADE_FILE_HELP })];
  });
}
