// An editor, as far as `ubx lsp` can tell: it drives the built server over stdio.
import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import lsp, {
  type Diagnostic,
  type Position,
  type ProtocolConnection,
  type Range,
} from "vscode-languageserver/node.js";
import { TextDocument } from "vscode-languageserver-textdocument";

const executable = fileURLToPath(new URL("../../bin/ubx.cjs", import.meta.url));

export interface Place {
  readonly textDocument: { readonly uri: string };
  readonly position: Position;
}

export class Editor {
  readonly server: ChildProcessWithoutNullStreams;
  readonly connection: ProtocolConnection;
  /** What the server logged as its own failures. */
  readonly errors: string[] = [];
  readonly #directory: string;
  readonly #open = new Map<string, TextDocument>();
  readonly #diagnostics = new Map<string, readonly Diagnostic[]>();
  #onPublish = (_uri: string): void => undefined;

  constructor(directory: string, env: NodeJS.ProcessEnv) {
    this.#directory = directory;
    this.server = spawn(process.execPath, [executable, "lsp", "--stdio"], { cwd: directory, env });
    this.connection = lsp.createProtocolConnection(this.server.stdout, this.server.stdin);
    this.connection.onNotification(lsp.PublishDiagnosticsNotification.type, ({ uri, diagnostics }) => {
      this.#diagnostics.set(uri, diagnostics);
      this.#onPublish(uri);
    });
    this.connection.onNotification(lsp.LogMessageNotification.type, ({ message }) => void this.errors.push(message));
    this.connection.listen();
  }

  async start(): Promise<void> {
    const capabilities = { textDocument: { completion: { completionItem: { snippetSupport: true } } } };
    await this.connection.sendRequest("initialize", { processId: null, rootUri: this.uri("."), capabilities });
    await this.connection.sendNotification("initialized", {});
  }

  /** Gives the server's exit code. */
  async stop(): Promise<number | null> {
    await this.connection.sendRequest("shutdown");
    await Promise.all([once(this.server, "exit"), this.connection.sendNotification("exit")]);
    this.connection.dispose();
    return this.server.exitCode;
  }

  uri(file: string): string {
    return pathToFileURL(path.resolve(this.#directory, file)).href;
  }

  file(uri: string): string {
    return path.relative(this.#directory, fileURLToPath(uri)).replaceAll(path.sep, "/");
  }

  /** As an editor shows it: unsaved if it is open, and without a BOM. */
  document(file: string): TextDocument {
    const saved = (): string => readFileSync(path.resolve(this.#directory, file), "utf8").replace(/^\uFEFF/, "");
    return this.#open.get(file) ?? TextDocument.create(this.uri(file), "ubx", 0, saved());
  }

  /** Opens a file or replaces its text, and saves nothing. It resolves once the server has published for that text. */
  type(file: string, text = this.document(file).getText()): Promise<void> {
    const [uri, version] = [this.uri(file), (this.#open.get(file)?.version ?? 0) + 1];
    this.#open.set(file, TextDocument.create(uri, "ubx", version, text));
    if (version === 1) return this.tell("didOpen", { textDocument: { uri, languageId: "ubx", version, text } }, file);
    return this.tell("didChange", { textDocument: { uri, version }, contentChanges: [{ text }] }, file);
  }

  /** Changes a part of an open file, as a keystroke does. */
  edit(file: string, range: Range, text: string): Promise<void> {
    const old = this.document(file);
    const { uri, version } = TextDocument.update(old, [{ range, text }], old.version + 1);
    return this.tell("didChange", { textDocument: { uri, version }, contentChanges: [{ range, text }] }, file);
  }

  /** Resolves when the next diagnostics for a file arrive. */
  published(file: string): Promise<void> {
    return new Promise((resolve) => (this.#onPublish = (uri) => void (uri === this.uri(file) && resolve())));
  }

  /** Sends a notification about a document, and waits for the diagnostics of `file`. */
  async tell(event: string, params: object, file: string): Promise<void> {
    const published = this.published(file);
    await this.connection.sendNotification(`textDocument/${event}`, params);
    await published;
  }

  async diagnostics(file: string): Promise<readonly Diagnostic[]> {
    // The reply to any request comes after all that the server has published.
    await this.connection.sendRequest("textDocument/documentSymbol", { textDocument: { uri: "untitled:none" } });
    return this.#diagnostics.get(this.uri(file)) ?? [];
  }

  /** The place that `|` marks in a piece of a file's text. The file is opened if need be. */
  async place(file: string, marked: string): Promise<Place> {
    if (!this.#open.has(file)) await this.type(file);
    const document = this.document(file);
    const start = document.getText().indexOf(marked.replace("|", ""));
    if (start < 0) throw new Error(`${file} does not hold ${marked}`);
    return { textDocument: { uri: document.uri }, position: document.positionAt(start + marked.indexOf("|")) };
  }

  ask<Result>(feature: string, params: object): Promise<Result> {
    return this.connection.sendRequest(`textDocument/${feature}`, params);
  }
}
