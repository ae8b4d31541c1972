import { isUtf8 } from "node:buffer";
import path from "node:path";
import { diagnostic, limits, SourceFile, type Diagnostic, type Reporter, type Span } from "@ubx/diagnostics";
import { parse } from "@ubx/parser";
import { compareText } from "@ubx/stdlib";
import type { Findings, ReadOptions } from "../api.ts";
import { CompileCache, type ParsedFile } from "./cache.ts";
import { disk, relativePath, type FileStatus, type FileSystem } from "./file-system.ts";
import { inOrder } from "./order.ts";
import { asReadFailure, ReadFailure } from "./read-failure.ts";

/** A BOM stays in the text. Bytes that are not UTF-8 become U+FFFD. */
export function decode(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString();
}

/** Reads files by their paths from one directory, and collects their text and what is wrong with them. */
export class Reader {
  readonly directory: string;
  readonly fileSystem: FileSystem;
  readonly cache: CompileCache;
  readonly diagnostics: Diagnostic[] = [];
  /** The files that were parsed, by path. */
  readonly parsed = new Map<string, ParsedFile>();
  /** The absolute paths of the files that were read. */
  readonly opened = new Set<string>();
  readonly #sources = new Map<string, SourceFile>();
  readonly #private: Span[] = [];

  constructor({ directory, fileSystem = disk, cache = new CompileCache() }: ReadOptions) {
    this.fileSystem = fileSystem;
    this.cache = cache;
    this.directory = directory;
    if (this.kind(".")) this.directory = fileSystem.realPath(directory);
  }

  readonly report: Reporter = (found) => void this.diagnostics.push(found);

  absolute(file: string): string {
    return path.resolve(this.directory, file);
  }

  /** Where on disk a path under `.ubx/` lies, or is to be written, for what is fetched. */
  fetched(file: string): string {
    return this.fileSystem.storeFor?.(this.absolute(file)) ?? this.absolute(file);
  }

  relative(file: string): string {
    return relativePath(this.directory, this.absolute(file));
  }

  /** Nothing where there is nothing, or where the system will not say. */
  kind(file: string): FileStatus["kind"] | undefined {
    try {
      return this.fileSystem.status(this.absolute(file))?.kind;
    } catch (error) {
      asReadFailure(error);
      return undefined;
    }
  }

  /** The names in a directory, sorted. It throws a `ReadFailure`. */
  list(directory: string): readonly string[] {
    try {
      return this.fileSystem.list(this.absolute(directory)).toSorted(compareText);
    } catch (error) {
      throw asReadFailure(error);
    }
  }

  /** It throws a `ReadFailure`. */
  bytes(file: string, { limit = limits.fileBytes, pipe = false } = {}): Uint8Array {
    const absolute = this.absolute(file);
    this.opened.add(absolute);
    const tooLarge = (): ReadFailure => new ReadFailure(`is larger than ${limit / 2 ** 20} MiB`, true);
    try {
      const status = this.fileSystem.status(absolute);
      if (!status) throw new ReadFailure("does not exist");
      if (status.kind === "directory") throw new ReadFailure("is a directory");
      if (status.size > limit) throw tooLarge();
      if (status.kind === "file") return this.fileSystem.read(absolute);
      if (!pipe) throw new ReadFailure("is not a regular file");
      const piped = this.cache.pipes.get(absolute) ?? this.fileSystem.read(absolute);
      this.cache.pipes.set(absolute, piped);
      if (piped.length > limit) throw tooLarge();
      return piped;
    } catch (error) {
      throw asReadFailure(error);
    }
  }

  /** A file's text. Where there is none, it reports why. */
  text(file: string, { pipe = false } = {}): SourceFile | undefined {
    try {
      const bytes = this.bytes(file, { pipe });
      const source = this.add(new SourceFile(file, decode(bytes)));
      if (isUtf8(bytes)) return source;
      const start = source.text.indexOf("\uFFFD");
      const help = "save it with the encoding UTF-8";
      this.report(
        diagnostic("unreadable-file", { file, start, end: start + 1 }, "the file is not UTF-8 text", { help }),
      );
    } catch (error) {
      const { message, tooLarge } = asReadFailure(error);
      this.add(new SourceFile(file, ""));
      const code = tooLarge ? "limit-exceeded" : "unreadable-file";
      this.report(diagnostic(code, { file, start: 0, end: 0 }, `the file ${message}`));
    }
    return undefined;
  }

  /** It leaves the syntax errors for the caller to report. */
  parse(source: SourceFile): ParsedFile {
    const key = `${this.directory}\0${source.path}`;
    let parsed = this.cache.parsed.get(key);
    if (parsed?.source.text !== source.text) {
      parsed = { source, ...parse(source.text, source.path) };
      this.cache.parsed.set(key, parsed);
    }
    this.add(parsed.source);
    this.parsed.set(source.path, parsed);
    return parsed;
  }

  /** Makes a text known, so that spans can point into it. */
  add(source: SourceFile): SourceFile {
    this.#sources.set(source.path, source);
    return source;
  }

  source(file: string): SourceFile | undefined {
    return this.#sources.get(file);
  }

  /** No line of this stretch, or of this whole file, will be quoted: it may hold a secret. */
  keepPrivate(where: Span | string): void {
    this.#private.push(typeof where === "string" ? { file: where, start: 0, end: Infinity } : where);
  }

  findings(diagnostics: readonly Diagnostic[] = this.diagnostics): Findings {
    return {
      directory: this.directory,
      diagnostics: inOrder(diagnostics),
      source: (file) => this.source(file),
      mayQuote: ({ file, start }) => {
        const line = (offset: number): number => this.source(file)?.position(offset).line ?? 0;
        return !this.#private.some(
          (span) => span.file === file && line(span.start) <= line(start) && line(start) <= line(span.end),
        );
      },
    };
  }
}
