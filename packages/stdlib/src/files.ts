// The functions that read files. They run at compile time only, so no generated project gets this file.
import { type FileAccess, fromFile, special } from "./definition.ts";
import { compareText } from "./order.ts";
import { expandhome, resolvepath } from "./strings/paths.ts";

function isFile(file: FileAccess): boolean {
  const kind = file.kind();
  if (kind === undefined || kind === "file") return kind === "file";
  throw file.failure(kind === "directory" ? "is a directory" : "is not a regular file");
}

function matchingFiles(directory: FileAccess, pattern: string): string[] {
  return [...directory.glob(pattern)].sort(compareText);
}

function assetPath(file: FileAccess): string {
  if (isFile(file)) return file.path;
  throw file.failure("does not exist");
}

function archivePath(file: FileAccess): string {
  if (file.kind() === "directory" || /\.(zip|jar|tar|tgz|tar\.gz)$/.test(assetPath(file))) return file.path;
  throw file.failure("is neither a directory nor a .zip, .jar, .tar, .tgz or .tar.gz file");
}

/** A glob, or a file that is made later, is local too. A bare name may be a chart's or a repository's. */
function localPath(file: FileAccess): string | null {
  const { written } = file;
  return written !== "" && !written.includes("://") && (/^\.\.?\/|\*/.test(written) || file.kind()) ? file.path : null;
}

export const fileFunctions = {
  file: fromFile((file) => file.text(), { path: "string" }, "string", {
    summary: "A file's text, which must be UTF-8.",
  }),
  fileexists: fromFile(isFile, { path: "string" }, "bool", { summary: "Whether there is a file at the path." }),
  fileset: fromFile(matchingFiles, { path: "string", pattern: "string" }, "set(string)", {
    summary: "The files under a directory that match a glob.",
  }),
  filebase64: fromFile((file) => Buffer.from(file.bytes()).toString("base64"), { path: "string" }, "string", {
    summary: "A file's bytes, in Base64.",
  }),
  filesha256: fromFile((file) => file.digest("sha256", "hex"), { path: "string" }, "string", {
    summary: "The SHA-256 digest of a file, in hexadecimal.",
  }),
  filebase64sha256: fromFile((file) => file.digest("sha256", "base64"), { path: "string" }, "string", {
    summary: "The SHA-256 digest of a file, in Base64.",
  }),
  filemd5: fromFile((file) => file.digest("md5", "hex"), { path: "string" }, "string", {
    summary: "The MD5 digest of a file, in hexadecimal.",
  }),
  filesha1: fromFile((file) => file.digest("sha1", "hex"), { path: "string" }, "string", {
    summary: "The SHA-1 digest of a file, in hexadecimal.",
  }),
  filesha512: fromFile((file) => file.digest("sha512", "hex"), { path: "string" }, "string", {
    summary: "The SHA-512 digest of a file, in hexadecimal.",
  }),
  filebase64sha512: fromFile((file) => file.digest("sha512", "base64"), { path: "string" }, "string", {
    summary: "The SHA-512 digest of a file, in Base64.",
  }),
  templatefile: special({ path: "string", variables: "map(any)" }, "string", {
    summary: "A file read as a template. The variables may be Pending.",
  }),
  fileasset: fromFile(assetPath, { path: "string" }, "asset", {
    summary: "A file, for an attribute that takes an asset.",
  }),
  filearchive: fromFile(archivePath, { path: "string" }, "archive", {
    summary: "A directory, or a zip or tar file, for an attribute that takes an archive.",
  }),
  abspath: fromFile((file) => resolvepath(file.stackDirectory(), file.written), { path: "string" }, "string", {
    summary: "The path made absolute. It starts from the stack's directory, in a component too.",
  }),
  pathexpand: fromFile((file) => expandhome(file.homeDirectory(), file.written), { path: "string" }, "string", {
    summary: "The path with the home directory in place of a leading `~`.",
  }),
};

export const localPathFunctions = {
  localpath: fromFile(localPath, { path: "string" }, "nullable(string)", {
    summary: "The path from the stack's directory, or null if it names no local file.",
  }),
};
