// From places in the converted stack back to Terraform's files.
import path from "node:path";
import type { Findings } from "@ubx/compiler";
import { SourceFile, type Diagnostic, type Span } from "@ubx/diagnostics";
import type { Note } from "../api.ts";
import type { Draft } from "../editing/draft.ts";
import type { Configuration, Module } from "../terraform/configuration.ts";
import { readText } from "../terraform/reading.ts";
import type { Assignment } from "../values/variable-files.ts";

/** A place in a module, by its offset in the text that `body` of its file was parsed from. */
export interface Origin {
  readonly module: Module;
  readonly draft: Draft;
  readonly offset: number;
}

export class Originals {
  readonly #directory: string;
  /** By absolute path. */
  readonly #sources = new Map<string, SourceFile>();
  readonly #quotable = new Set<string>();
  readonly #drafts = new Map<string, { readonly module: Module; readonly draft: Draft }>();
  #values: ReadonlyMap<string, Assignment> = new Map();
  #converted: Findings | undefined;

  constructor(directory: string) {
    this.#directory = directory;
  }

  readonly source = (file: string): SourceFile | undefined => this.#sources.get(file) ?? this.#converted?.source(file);

  /** A file of values may hold secrets. */
  readonly mayQuote = ({ file }: Span): boolean => this.#quotable.has(file);

  /** `values` are by the file that gives each to the converted stack. */
  learn({ modules }: Configuration, converted: Findings, values: ReadonlyMap<string, Assignment>): void {
    [this.#converted, this.#values] = [converted, values];
    for (const module of modules)
      for (const { draft } of module.files) this.#drafts.set(draft.target, { module, draft });
  }

  originOf(span: Span | undefined): Origin | undefined {
    const found = span && this.#drafts.get(span.file);
    return span && found && { ...found, offset: found.draft.origin(span.start) };
  }

  spanOf({ file, position }: Omit<Note, "message">): Span {
    if (!position) return { file, start: 0, end: 0 };
    const source = this.#sources.get(file) ?? new SourceFile(file, readText(file));
    this.#sources.set(file, source);
    if (/\.(tf|tofu)$/.test(file)) this.#quotable.add(file);
    const above = source.text.split("\n", position.line - 1).reduce((length, line) => length + line.length + 1, 0);
    const start = above + [...source.line(position.line)].slice(0, position.column - 1).join("").length;
    return { file, start, end: start + 1 };
  }

  /** The diagnostic at Terraform's lines. A fix is dropped, because it is written for the converted text. */
  place({ fix: _, ...found }: Diagnostic): Diagnostic {
    const related = found.related?.map((other) => ({ ...other, span: this.#span(other.span) }));
    return { ...found, span: found.span && this.#span(found.span), related };
  }

  /** As `FILE:LINE`, from the configuration's directory. */
  lineOf(span: Span | undefined): string {
    const file = path.relative(this.#directory, path.resolve(this.#directory, span?.file ?? "")) || ".";
    const line = span && this.source(span.file)?.position(span.start).line;
    return line === undefined ? file : `${file}:${line}`;
  }

  #span(span: Span): Span {
    const value = this.#values.get(span.file);
    if (value) return this.spanOf(value.place);
    const { module, draft, offset: start = 0 } = this.originOf(span) ?? {};
    if (!module || !draft) return span;
    const { path: file, text } = draft.original;
    // JSON is converted to Terraform's own syntax first, which loses its positions.
    if (file === "" || file.endsWith(".json")) return { file: file || module.directory, start: 0, end: 0 };
    this.#sources.set(file, draft.original);
    this.#quotable.add(file);
    const word = /^[\w."-]*/.exec(text.slice(start, start + 200))?.[0] ?? "";
    const end = draft.origin(span.end);
    return { file, start, end: end > start ? end : start + word.length };
  }
}
