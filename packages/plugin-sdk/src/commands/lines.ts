import { StringDecoder } from "node:string_decoder";

const LONGEST_LINE = 64 * 1024;

/** A part of a line could end in the middle of a secret, so none of it is shown. */
const TOO_LONG = `(a line of more than ${LONGEST_LINE} characters is not shown)`;

/** Joins the chunks of one stream into whole lines, in which a secret can be found wherever a chunk has ended. */
export class Lines {
  readonly #decoder = new StringDecoder("utf8");
  #unfinished = "";

  /** Gives the lines that this chunk finishes. */
  add(chunk: Buffer): string[] {
    const lines = (this.#unfinished + this.#decoder.write(chunk)).split("\n");
    this.#unfinished = (lines.pop() ?? "").slice(0, LONGEST_LINE + 1);
    return lines.map((line) => (line.length > LONGEST_LINE ? TOO_LONG : line.replace(/\r$/, "")));
  }

  /** Gives the last line, if no newline has ended it. */
  end(): string[] {
    this.#unfinished += this.#decoder.end();
    return this.#unfinished === "" ? [] : this.add(Buffer.from("\n"));
  }
}

/** Commands run side by side, so each line of progress says whose it is. */
export function labelled(address: string, text: string): string {
  return text
    .split("\n")
    .map((line) => `${address}: ${line}`)
    .join("\n");
}
