const KEPT_CHARACTERS = 65_536;
const [SHOWN_LINES, SHOWN_COLUMNS] = [12, 300];

/** The end of a stream of text, however long the stream. */
export class Tail {
  #text = "";
  #isCut = false;

  add(text: string): void {
    this.#text += text;
    if (this.#text.length <= 2 * KEPT_CHARACTERS) return;
    this.#text = this.#text.slice(-KEPT_CHARACTERS);
    this.#isCut = true;
  }

  get isEmpty(): boolean {
    return this.#text.trim() === "";
  }

  /** The last lines. Half a secret would not be found, so text is scrubbed before it is clipped, and a cut line goes. */
  lines(scrub: (text: string) => string): string[] {
    return scrub(this.#text)
      .split(/\r?\n/)
      .slice(this.#isCut ? 1 : 0)
      .filter((line) => line.trim() !== "")
      .slice(-SHOWN_LINES)
      .map((line) => (line.length > SHOWN_COLUMNS ? `${line.slice(0, SHOWN_COLUMNS)}...` : line));
  }
}
