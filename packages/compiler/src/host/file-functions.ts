import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import path from "node:path";
import type { Host } from "@ubx/checker";
import { hasErrors, SourceFile } from "@ubx/diagnostics";
import type { FileRequest, Value } from "@ubx/ir";
import { parseTemplate, type Expression } from "@ubx/parser";
import { definitions, EvaluationError, LimitError, type FileAccess } from "@ubx/stdlib";
import { asReadFailure, ReadFailure } from "../reading/read-failure.ts";
import { decode, type Reader } from "../reading/reader.ts";
import { glob } from "./glob.ts";

/** A file that is only hashed, such as a function's bundle, may be larger than one whose content becomes a value. */
const HASH_LIMIT = 2 ** 30;

const homeDirectory = (): string => process.getBuiltinModule("node:os").homedir();
const withSlashes = (directory: string): string => directory.replaceAll(path.sep, "/");

/** The path from the stack's directory. As in Terraform, `~/` is the home directory. */
export function locate(reader: Reader, directory: string, written: string): string {
  const expanded = written.replace(/^~(?=\/|$)/, homeDirectory);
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

function answer(reader: Reader, request: FileRequest, file: string): Value {
  const definition = definitions.get(request.function);
  if (definition?.kind !== "file") throw new Error(`${request.function} is no file function`);
  const [written = "", ...others] = request.arguments;
  const access: FileAccess = {
    written,
    path: file,
    stackDirectory: () => withSlashes(reader.absolute(".")),
    homeDirectory: () => withSlashes(homeDirectory()),
    kind: () => reader.kind(file),
    text: () => fileText(reader, file),
    bytes: () => reader.bytes(file),
    digest: (algorithm, encoding) =>
      createHash(algorithm)
        .update(reader.bytes(file, { limit: HASH_LIMIT }))
        .digest(encoding),
    glob: (pattern) => glob(reader, reader.absolute(file), pattern),
    failure: (problem) => new ReadFailure(problem),
  };
  return definition.read(access, ...others);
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

export function templateLoader(reader: Reader): Host["template"] {
  const templates = new Map<string, Expression | undefined>();
  return (directory, written) => {
    const file = locate(reader, directory, written);
    if (!templates.has(file)) {
      const { text } = reader.add(
        new SourceFile(
          file,
          reading(written, () => fileText(reader, file)),
        ),
      );
      const { expression, diagnostics } = parseTemplate(text, { path: file });
      diagnostics.forEach(reader.report);
      templates.set(file, hasErrors(diagnostics) ? undefined : expression);
    }
    return templates.get(file);
  };
}
