import path from "node:path";
import type { ModuleRequest } from "@ubx/compiler";
import { SourceFile } from "@ubx/diagnostics";
import type { Draft } from "../editing/draft.ts";
import type { ModuleFiles } from "../terraform/configuration.ts";
import { Refusal } from "../terraform/reading.ts";

/** What the converter does not read of a file: a BOM, and the CR of each line end. */
export const UNREAD = /^\uFEFF|\r(?=\n)/g;

/** A module's files as the compiler sees them, which may be those of another revision than the disk's. */
export class SavedFiles implements ModuleFiles {
  readonly #request: ModuleRequest;
  readonly #texts = new Map<string, string>();

  constructor(request: ModuleRequest) {
    this.#request = request;
  }

  list(directory: string): readonly string[] {
    return this.#request.list(this.#fromStack(directory));
  }

  text(file: string): string {
    const result = this.#request.read(this.#fromStack(file));
    if ("problem" in result) throw new Refusal({ file, message: `the file ${result.problem}` });
    this.#texts.set(file, result.text);
    return result.text.replace(UNREAD, "");
  }

  /** A file as it was saved, under its path from the stack. */
  source(file: string): SourceFile {
    return new SourceFile(this.#fromStack(file), this.#texts.get(file) ?? "");
  }

  /** JSON is first written in Terraform's own syntax, and places in it are places in that. */
  originalOf({ original: { path: file, text } }: Draft): SourceFile {
    return file.endsWith(".json") ? new SourceFile(this.#fromStack(file), text) : this.source(file);
  }

  #fromStack(file: string): string {
    return path.relative(this.#request.stack, file).replaceAll(path.sep, "/") || ".";
  }
}
