import { paletteFor, type Palette } from "./terminal/palette.ts";

export type Variables = Readonly<Record<string, string | undefined>>;

export interface Output {
  write(text: string): void;
  /** Writes the text and a newline. */
  line(text?: string): void;
  /** Live progress is only for a terminal. */
  readonly isTerminal: boolean;
  readonly columns: number;
  /** It leaves text plain where colour is not wanted. */
  readonly paint: Palette;
  /** For libraries that want a stream. */
  readonly stream: NodeJS.WritableStream;
}

/** All that a command knows of its process. Results go to `stdout`; progress and logs go to `stderr`. */
export interface CommandContext {
  readonly cwd: string;
  readonly env: Variables;
  readonly stdin: NodeJS.ReadableStream & { readonly isTTY?: boolean };
  readonly stdout: Output;
  readonly stderr: Output;
}

function outputTo(stream: NodeJS.WriteStream, env: Variables): Output {
  // A reader that has left, as `head` does, is no failure, and must not stop a deployment halfway.
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
  const isTerminal = stream.isTTY === true;
  const write = (text: string): void => {
    if (stream.writable) stream.write(text);
  };
  return {
    write,
    line: (text = "") => write(`${text}\n`),
    isTerminal,
    get columns() {
      return stream.columns || 100;
    },
    paint: paletteFor(isTerminal && !env.NO_COLOR && env.TERM !== "dumb"),
    stream,
  };
}

export function processContext(): CommandContext {
  return {
    cwd: process.cwd(),
    env: process.env,
    // Node opens standard input when it is first touched, and most commands never need it.
    get stdin() {
      return process.stdin;
    },
    stdout: outputTo(process.stdout, process.env),
    stderr: outputTo(process.stderr, process.env),
  };
}
