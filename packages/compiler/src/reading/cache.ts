import type { Diagnostic, SourceFile } from "@ubx/diagnostics";
import type { SchemaSource } from "@ubx/ir";
import type { File } from "@ubx/parser";
import type { ModuleCall, ModuleConversion } from "../modules/support.ts";

export interface ParsedFile {
  readonly source: SourceFile;
  readonly file: File;
  readonly diagnostics: readonly Diagnostic[];
}

/** A Terraform module's conversion, with all that it was made from. */
export interface StoredConversion {
  readonly build: string;
  readonly digests: readonly (readonly [path: string, digest: string])[];
  readonly calls: readonly (readonly [call: ModuleCall, directory: string | null])[];
  readonly conversion: ModuleConversion;
}

/** Give one to several compiles, and they parse a file again only when its text has changed. */
export class CompileCache {
  /** By the stack's directory and the file's path from there, which its spans hold. */
  readonly parsed = new Map<string, ParsedFile>();
  /** By the folders of synced schemas. */
  readonly registries = new Map<string, SchemaSource>();
  /** By the stack, the module's directory, the engine and the schemas. */
  readonly conversions = new Map<string, StoredConversion>();
  /** A pipe, such as `--input-file <(...)`, can be read only once. */
  readonly pipes = new Map<string, Uint8Array>();
}
