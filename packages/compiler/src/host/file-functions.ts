import { isUtf8 } from "node:buffer";
import path from "node:path";
import type { FileRequest, Value } from "@ubx/ir";
import { compareText, EvaluationError, LimitError } from "@ubx/stdlib";
import { asReadFailure, ReadFailure } from "../reading/read-failure.ts";
import { decode, type Reader } from "../reading/reader.ts";
import { glob } from "./glob.ts";

/** A file that is only hashed, such as a function's bundle, may be larger than one whose content becomes a value. */
const HASH_LIMIT = 2 ** 30;
const ARCHIVE = /\.(zip|jar|tar|tgz|tar\.gz)$/;

/** The path from the stack's directory. As in Terraform, `~/` is the home directory. */
export function locate(reader: Reader, directory: string, written: string): string {
  const expanded = written.replace(/^~(?=\/|$)/, () => process.getBuiltinModule("node:os").homedir());
  return reader.relative(path.resolve(reader.absolute(directory), expanded));
}

/** Runs a read, and turns its failure into the error that `try` catches. */
export function reading<Result>(written: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const { message, tooLarge } = asReadFailure(error);
    throw new (tooLarge ? LimitError : EvaluationError)(`${JSON.stringify(written)} ${message}`);
  }
}

/** Byte for byte, a BOM and CRs included. */
export function fileText(reader: Reader, file: string): string {
  const bytes = reader.bytes(file);
  if (!isUtf8(bytes)) throw new ReadFailure("is not UTF-8 text; filebase64 reads any file");
  return decode(bytes);
}

function sha256(reader: Reader, file: string, encoding: "hex" | "base64"): string {
  const bytes = reader.bytes(file, { limit: HASH_LIMIT });
  return process.getBuiltinModule("node:crypto").createHash("sha256").update(bytes).digest(encoding);
}

function isFile(reader: Reader, file: string): boolean {
  const kind = reader.kind(file);
  if (kind === undefined || kind === "file") return kind === "file";
  throw new ReadFailure(kind === "directory" ? "is a directory" : "is not a regular file");
}

function answer(reader: Reader, request: FileRequest, file: string): Value {
  const [written = "", pattern = ""] = request.arguments;
  switch (request.function) {
    case "file":
      return fileText(reader, file);
    case "filebase64":
      return Buffer.from(reader.bytes(file)).toString("base64");
    case "filesha256":
      return sha256(reader, file, "hex");
    case "filebase64sha256":
      return sha256(reader, file, "base64");
    case "fileexists":
      return isFile(reader, file);
    case "fileset":
      return [...glob(reader, reader.absolute(file), pattern)].sort(compareText);
    case "fileasset":
      if (!isFile(reader, file)) throw new ReadFailure("does not exist");
      return file;
    case "filearchive":
      if (reader.kind(file) === "directory") return file;
      if (!isFile(reader, file)) throw new ReadFailure("does not exist");
      if (!ARCHIVE.test(file))
        throw new ReadFailure("is neither a directory nor a .zip, .jar, .tar, .tgz or .tar.gz file");
      return file;
    case "localpath": {
      // A glob, or a file that is made later, is local too. A bare name may be a chart's or a repository's.
      const looksLocal = /^\.\.?\/|\*/.test(written);
      return written !== "" && !written.includes("://") && (looksLocal || reader.kind(file)) ? file : null;
    }
  }
}

/** Answers the file functions. Each request is read once, so a compile sees one version of a file. */
export function fileFunctions(reader: Reader): (request: FileRequest) => Value {
  const answers = new Map<string, Value>();
  return (request) => {
    const key = JSON.stringify([request.function, request.directory, request.arguments]);
    let result = answers.get(key);
    if (result === undefined) {
      const [written = ""] = request.arguments;
      result = reading(written, () => answer(reader, request, locate(reader, request.directory, written)));
      answers.set(key, result);
    }
    return result;
  };
}
