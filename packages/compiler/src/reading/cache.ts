import type { Diagnostic, SourceFile } from "@ubx/diagnostics";
import type { SchemaSource } from "@ubx/ir";
import type { File } from "@ubx/parser";

export interface ParsedFile {
  readonly source: SourceFile;
  readonly file: File;
  readonly diagnostics: readonly Diagnostic[];
}

/** Give one to several compiles, and they parse a file again only when its text has changed. */
export class CompileCache {
  /** By the stack's directory and the file's path from there, which its spans hold. */
  readonly parsed = new Map<string, ParsedFile>();
  /** By the folders of synced schemas. */
  readonly registries = new Map<string, SchemaSource>();
  /** A pipe, such as `--input-file <(...)`, can be read only once. */
  readonly pipes = new Map<string, Uint8Array>();
}
