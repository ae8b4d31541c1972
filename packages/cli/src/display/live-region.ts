import type { Output } from "../context.ts";

const FRAME_MS = 100;
const [NO_WRAP, WRAP] = ["\x1b[?7l", "\x1b[?7h"];

/** Lines at the foot of a terminal that are drawn again and again, below those that stay. */
export class LiveRegion {
  readonly #output: Output;
  readonly #frame: (tick: number) => readonly string[];
  #timer: NodeJS.Timeout | undefined;
  #height = 0;
  #tick = 0;

  constructor(output: Output, frame: (tick: number) => readonly string[]) {
    this.#output = output;
    this.#frame = frame;
  }

  show(): void {
    if (this.#timer) return;
    this.#timer = setInterval(() => {
      this.#tick++;
      this.#draw("");
    }, FRAME_MS).unref();
    this.#draw("");
  }

  printAbove(line: string): void {
    this.#draw(`${line}\n`);
  }

  hide(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#draw("");
  }

  #draw(above: string): void {
    const erase = this.#height > 0 ? `\r\x1b[${this.#height}A\x1b[J` : "";
    const lines = this.#timer ? this.#frame(this.#tick) : [];
    this.#height = lines.length;
    // A line that wrapped would take more rows than are erased.
    const live = lines.map((line) => `${NO_WRAP}${this.#output.paint("dim", line)}${WRAP}\n`).join("");
    this.#output.write(erase + above + live);
  }
}
