import type { FileHome } from "@ubx/compiler";
import type { Diagnostic } from "@ubx/diagnostics";
import type { Connection } from "vscode-languageserver";
import { diagnose, published } from "./features/diagnostics.ts";
import type { Project } from "./project/project.ts";
import { isSource } from "./project/texts.ts";

/** The milliseconds of quiet before each pass. */
const PAUSES = {
  /** Long enough for the completion that follows a keystroke to arrive. */
  first: 4,
  /** It follows a first pass that only sketched, once the typing has stopped. */
  whole: 300,
};

type Pass = keyof typeof PAUSES;

/** Keeps the editor's diagnostics in step with the text, in files that are open and in those that they touch. */
export class Publisher {
  readonly #project: Project;
  readonly #connection: Connection;
  /** What was last sent for each file. */
  readonly #sent = new Map<string, { readonly uri: string; readonly content: string }>();
  #due: { readonly pass: Pass; readonly cancel: () => void } | undefined;

  constructor(project: Project, connection: Connection) {
    this.#project = project;
    this.#connection = connection;
  }

  schedule(pass: Pass = "first"): void {
    this.#due?.cancel();
    let turn: NodeJS.Immediate | undefined;
    // A timer runs before the messages that wait, so the compile gives way for one more turn of the event loop.
    const timer = setTimeout(() => (turn = setImmediate(() => this.#publishOrLog(pass))), PAUSES[pass]);
    const cancel = (): void => {
      clearTimeout(timer);
      clearImmediate(turn);
    };
    this.#due = { pass, cancel };
  }

  /** Starts the pause again, if one is running: a compile would hold back the answer that has just been made. */
  postpone(): void {
    if (this.#due) this.schedule(this.#due.pass);
  }

  #publishOrLog(pass: Pass): void {
    this.#due = undefined;
    try {
      this.#publish(pass);
    } catch (error) {
      this.#connection.console.error(`this is a bug in ubx: ${error instanceof Error ? error.stack : String(error)}`);
    }
  }

  #sketch(home: FileHome): readonly Diagnostic[] | undefined {
    const sketched = this.#project.analyses.sketchOf(home);
    if (sketched) this.schedule("whole");
    return sketched;
  }

  #publish(pass: Pass): void {
    const { texts } = this.#project;
    const open = texts.openFiles().filter(isSource);
    const found = diagnose(this.#project, open, pass === "first" ? (home) => this.#sketch(home) : undefined);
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
