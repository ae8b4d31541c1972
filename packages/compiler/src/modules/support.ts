// What the compiler needs from the layers above it, to use a Terraform module as a component.
import type { CheckResult } from "@ubx/checker";
import type { SourceFile, Span } from "@ubx/diagnostics";
import type { SchemaSource } from "@ubx/ir";

/** A `module` block, in the directory that holds it. */
export interface ModuleCall {
  readonly from: string;
  readonly source: string;
  readonly version: string | undefined;
}

/** Directories and files are relative to the stack's directory, with `/`. */
export interface ModuleRequest {
  /** Absolute. */
  readonly stack: string;
  readonly directory: string;
  readonly schemas: SchemaSource;
  readonly engine: "pulumi" | "opentofu";
  /** The names of the Terraform files in a directory. */
  list(directory: string): readonly string[];
  /** A file's text as it was saved. `problem` goes on from "the file". */
  read(file: string): { readonly text: string } | { readonly problem: string };
  /** The directory of the module that a block calls, fetched if need be. */
  locate(call: ModuleCall): string | undefined;
  /** Checks these `.iac` texts as the module and those that it calls, with arguments that are not known. Other texts are templates. */
  check(
    texts: ReadonlyMap<string, string>,
    variables: ModuleVariables,
  ): { readonly checked: CheckResult; source(file: string): SourceFile | undefined };
}

/** By the name of its input. */
export type ModuleVariables = Readonly<Record<string, { readonly name: string; readonly keepsNull: boolean }>>;

export interface ConvertedFile {
  readonly path: string;
  /** Terraform's text. */
  readonly original: string;
  readonly text: string;
  /**
   * Where each stretch of `text` came from, in order. It starts at `offset`, and stands for `start` to `end` of the
   * original. If the two have one length, they agree character by character.
   */
  readonly stretches: readonly (readonly [offset: number, start: number, end: number])[];
}

/** A place where the converted module does not do what Terraform would. Its span is in the original. */
export interface ModuleNote {
  readonly kind: "unreadable" | "unsupported" | "difference";
  readonly span: Span;
  readonly message: string;
}

/** It is plain data, which the compiler stores. */
export interface ModuleConversion {
  /** The module's own first, then those that it calls, however deep. There are none if a file cannot be read. */
  readonly directories: readonly { readonly directory: string; readonly files: readonly ConvertedFile[] }[];
  readonly variables: ModuleVariables;
  readonly notes: readonly ModuleNote[];
}

export interface ModuleSupport {
  /** It changes whenever `convert` may give another result. Conversions are stored under it. */
  build(): string;
  convert(request: ModuleRequest): ModuleConversion;
  /** What Terraform's CLI configuration says of a registry's host. `problem` is why a token is lacking. */
  host(
    host: string,
    variables: Readonly<Record<string, string | undefined>>,
  ): { readonly token?: string; readonly modulesUrl?: string; readonly problem?: string };
}
