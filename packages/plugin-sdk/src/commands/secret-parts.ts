// An engine knows that an argument is secret, but not which part made it so. That part may be a literal that was given to a
// sensitive input, a field of a secret, or a value that this apply has made, and a program may print it alone.
import { HIDDEN, textsIn } from "../secrets/scrubber.ts";

/** Shorter runs of characters are shared by chance too often. */
const RUN = 4;

const WORD = /[\p{L}\p{N}]+/gu;

/** Which characters of `text` belong to one of `pieces`. */
function covered(text: string, pieces: readonly string[]): Uint8Array {
  const marks = new Uint8Array(text.length);
  for (const piece of pieces.filter((one) => one !== ""))
    for (let at = text.indexOf(piece); at !== -1; at = text.indexOf(piece, at + piece.length))
      marks.fill(1, at, at + piece.length);
  return marks;
}

/** Hides what a command's output has in common with its secret arguments. */
export class SecretParts {
  readonly #runs = new Set<string>();

  /** `explained` is text in the arguments that needs no hiding here: the source's wording, and secrets that are known whole. */
  constructor(secretArguments: unknown, explained: unknown) {
    const pieces = textsIn(explained);
    for (const text of textsIn(secretArguments)) {
      const marks = covered(text, pieces);
      for (let at = 0; at + RUN <= text.length; at++) {
        const run = text.slice(at, at + RUN);
        if (marks.subarray(at, at + RUN).includes(0) && run.trim() !== "") this.#runs.add(run);
      }
    }
  }

  /** `text` has been scrubbed, so that no known secret is cut in two. `onHidden` is given each piece that is taken out. */
  hide(text: string, onHidden?: (piece: string) => void): string {
    if (this.#runs.size === 0) return text;
    const hideIn = (plain: string): string => {
      const marks = new Uint8Array(plain.length);
      for (let at = 0; at + RUN <= plain.length; at++)
        if (this.#runs.has(plain.slice(at, at + RUN))) marks.fill(1, at, at + RUN);
      // The rest of a word would tell which letters are missing.
      for (const { 0: word, index } of plain.matchAll(WORD))
        if (marks.subarray(index, index + word.length).includes(1)) marks.fill(1, index, index + word.length);
      let [result, from] = ["", 0];
      for (let start; (start = marks.indexOf(1, from)) !== -1;) {
        const next = marks.indexOf(0, start);
        const end = next === -1 ? plain.length : next;
        onHidden?.(plain.slice(start, end));
        [result, from] = [result + plain.slice(from, start) + HIDDEN, end];
      }
      return result + plain.slice(from);
    };
    return text.replace(/[^\n]+/g, (line) => line.split(HIDDEN).map(hideIn).join(HIDDEN));
  }
}
