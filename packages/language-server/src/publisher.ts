import type { Connection } from "vscode-languageserver";
import { diagnose, published } from "./features/diagnostics.ts";
import type { Project } from "./project/project.ts";
import { isSource } from "./project/texts.ts";

/** Long enough for the completion that follows a keystroke to arrive. */
const PAUSE_MILLISECONDS = 4;

/** Keeps the editor's diagnostics in step with the text, in files that are open and in those that they touch. */
export class Publisher {
  readonly #project: Project;
  readonly #connection: Connection;
  /** What was last sent for each file. */
  readonly #sent = new Map<string, { readonly uri: string; readonly content: string }>();
  /** Set while a publication is due. */
  #cancel: (() => void) | undefined;

  constructor(project: Project, connection: Connection) {
    this.#project = project;
    this.#connection = connection;
  }

  schedule(): void {
    this.#cancel?.();
    let turn: NodeJS.Immediate | undefined;
    // A timer runs before the messages that wait, so the compile gives way for one more turn of the event loop.
    const timer = setTimeout(() => (turn = setImmediate(() => this.#publishOrLog())), PAUSE_MILLISECONDS);
    this.#cancel = () => {
      clearTimeout(timer);
      clearImmediate(turn);
    };
  }

  /** Starts the pause again, if one is running: a compile would hold back the answer that has just been made. */
  postpone(): void {
    if (this.#cancel) this.schedule();
  }

  #publishOrLog(): void {
    this.#cancel = undefined;
    try {
      this.#publish();
    } catch (error) {
      this.#connection.console.error(`this is a bug in ubx: ${error instanceof Error ? error.stack : String(error)}`);
    }
  }

  #publish(): void {
    const { texts } = this.#project;
    const open = texts.openFiles().filter(isSource);
    const found = diagnose(this.#project, open);
    const locate = texts.locator();
    for (const file of new Set([...open, ...found.keys(), ...this.#sent.keys()])) {
      const last = this.#sent.get(file);
      const version = texts.versionOf(file);
      const uri = version === undefined && last ? last.uri : texts.uriOf(file);
      const params = { uri, version, diagnostics: (found.get(file) ?? []).map((one) => published(one, locate)) };
      const content = JSON.stringify(params);
      if (content !== last?.content) void this.#connection.sendDiagnostics(params);
      if (version === undefined && !found.has(file)) this.#sent.delete(file);
      else this.#sent.set(file, { uri, content });
    }
  }
}
