import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { disk, withTexts, type FileSystem } from "@ubx/compiler";
import { limits, type Span } from "@ubx/diagnostics";
import { parse, type File } from "@ubx/parser";
import type { Location, Range } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";

/** Asks the disk, which may refuse: a file may be gone, unreadable, or a link that leads nowhere. */
export function unlessRefused<Result>(ask: () => Result): Result | undefined {
  try {
    return ask();
  } catch (error) {
    if (error instanceof Error && "syscall" in error) return undefined;
    throw error;
  }
}

export const isSource = (file: string): boolean => file.endsWith(".iac") || path.basename(file) === "workspace.xcl";

export const rangeIn = (document: TextDocument, { start, end }: Omit<Span, "file">): Range => ({
  start: document.positionAt(start),
  end: document.positionAt(end),
});

export const lineEndOf = (text: string): string => /\r?\n/.exec(text)?.[0] ?? "\n";

/** An editor hides a file's BOM, and does not count it in positions. */
const diskAsShown: FileSystem = {
  ...disk,
  read(file) {
    const bytes = disk.read(file);
    const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    return marked && (isSource(file) || /\b(ubx|inputs)\.yaml$/.test(file)) ? bytes.subarray(3) : bytes;
  },
};

/** The text of every file, saved or not. A file is named by its absolute path, with its directory's links followed. */
export class Texts {
  readonly #open = new Map<string, TextDocument>();
  readonly #unsaved = new Map<string, string>();
  readonly #parsed = new Map<string, { readonly text: string; readonly tree: File }>();
  /** How the editor spells directories that it reaches through a link. */
  readonly #spellings = new Map<string, string>();
  readonly fileSystem: FileSystem = withTexts(diskAsShown, this.#unsaved);

  realDirectory(directory: string): string {
    const parent = path.dirname(directory);
    const real = unlessRefused(() => disk.realPath(directory));
    return real ?? (parent === directory ? directory : path.join(this.realDirectory(parent), path.basename(directory)));
  }

  /** Nothing for a document that is no file, such as an untitled one. */
  fileOf(uri: string): string | undefined {
    const shown = uri.startsWith("file:") ? fileURLToPath(uri) : undefined;
    return shown && path.join(this.enter(path.dirname(shown)), path.basename(shown));
  }

  /** Notes a directory as the editor spells it, and gives its real path. */
  enter(directory: string): string {
    const real = this.realDirectory(directory);
    if (real !== directory) this.#spellings.set(real, directory);
    return real;
  }

  uriOf(file: string): string {
    const link = [...this.#spellings].find(([real]) => file.startsWith(real + path.sep));
    return this.#open.get(file)?.uri ?? pathToFileURL(link ? link[1] + file.slice(link[0].length) : file).href;
  }

  openFiles(): readonly string[] {
    return [...this.#open.keys()];
  }

  versionOf(file: string): number | undefined {
    return this.#open.get(file)?.version;
  }

  set(file: string, document: TextDocument): void {
    this.#open.set(file, document);
    this.#unsaved.set(file, document.getText());
  }

  close(file: string): void {
    this.#open.delete(file);
    this.#unsaved.delete(file);
  }

  /** What cannot be read is empty here; the compiler says why. */
  text(file: string): string {
    const read = (): string | undefined => {
      const status = disk.status(file);
      if (status?.kind !== "file" || status.size > limits.fileBytes) return undefined;
      return Buffer.from(diskAsShown.read(file)).toString();
    };
    return this.#unsaved.get(file) ?? unlessRefused(read) ?? "";
  }

  tree(file: string): File {
    const text = this.text(file);
    const known = this.#parsed.get(file);
    const tree = known?.text === text ? known.tree : parse(text, file).file;
    this.#parsed.set(file, { text, tree });
    return tree;
  }

  /** Gives the way from spans to the editor's places. It reads each file once, so it serves one answer. */
  locator(): (span: Span) => Location {
    const documents = new Map<string, TextDocument>();
    return (span) => {
      const document = documents.get(span.file) ?? this.#document(span.file);
      documents.set(span.file, document);
      return { uri: document.uri, range: rangeIn(document, span) };
    };
  }

  #document(file: string): TextDocument {
    return this.#open.get(file) ?? TextDocument.create(this.uriOf(file), "ubx", 0, this.text(file));
  }
}
