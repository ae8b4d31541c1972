// A converted module, as the components that the checker asks for.
import path from "node:path";
import type { ComponentSource } from "@ubx/checker";
import { diagnostic, type Code, type Span } from "@ubx/diagnostics";
import { mergeBlocks, type Surroundings } from "../project/load-blocks.ts";
import type { ParsedFile } from "../reading/cache.ts";
import { relativePath } from "../reading/file-system.ts";
import { parseAsOriginal } from "./original-spans.ts";
import type { ConvertedFile, ModuleConversion, ModuleNote } from "./support.ts";

const CODES: Readonly<Record<ModuleNote["kind"], Code>> = {
  unreadable: "invalid-source",
  unsupported: "module-unsupported",
  difference: "module-difference",
};

/** An editor compiles the same conversion again and again. */
const trees = new WeakMap<ConvertedFile, ParsedFile>();

export class LoadedModule {
  /** By the directory that each really has. The module's own comes first. */
  readonly components: ReadonlyMap<string, ComponentSource>;
  readonly conversion: ModuleConversion;
  readonly #surroundings: Surroundings;

  constructor(conversion: ModuleConversion, surroundings: Surroundings) {
    this.conversion = conversion;
    this.#surroundings = surroundings;
    const { reader } = surroundings;
    const [entry] = conversion.directories;
    this.components = new Map(
      conversion.directories.map(({ directory, files }) => {
        const blocks = mergeBlocks(
          surroundings,
          files.map((file) => this.#parse(file)),
        );
        if (!entry || directory === entry.directory)
          return [directory, { directory, ...blocks, variables: conversion.variables }];
        // It was converted for these callers, so it is another component than the same directory is for others.
        const way = relativePath(reader.absolute(entry.directory), reader.absolute(directory));
        return [directory, { directory: `${entry.directory}/./${way}`, ...blocks }];
      }),
    );
    // A syntax error quotes its line. A note about a whole file has none.
    for (const { kind, span } of conversion.notes) if (kind === "unreadable" && span.end > 0) reader.text(span.file);
  }

  /** The module that one of these components calls, if it was converted with it. */
  inner(from: string, source: string): ComponentSource | undefined {
    return this.components.get(this.#surroundings.reader.relative(path.join(from, source)));
  }

  /** A fetched module cannot be edited, so each note also has the place of the call, where it can be ignored. */
  reportNotes(call: Span): void {
    const related = [{ span: call, message: "the module is used here" }];
    for (const { kind, span, message } of this.conversion.notes)
      this.#surroundings.reader.report(diagnostic(CODES[kind], span, message, { related }));
  }

  #parse(file: ConvertedFile): ParsedFile {
    const { reader } = this.#surroundings;
    const parsed = trees.get(file) ?? parseAsOriginal(file);
    trees.set(file, parsed);
    reader.add(parsed.source);
    // One file may be in several conversions, each with the comments that ignore what it must.
    reader.parsed.set(reader.parsed.has(file.path) ? `${file.path}#${reader.parsed.size}` : file.path, parsed);
    return parsed;
  }
}
