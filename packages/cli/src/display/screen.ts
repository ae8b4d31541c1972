import type { CommandContext, Output } from "../context.ts";
import { LiveRegion } from "./live-region.ts";

/** The live lines of one stack. `room` is how many it may take. */
export type Frame = (tick: number, room: number) => readonly string[];

const MOST_LIVE_LINES = 16;

/** Standard error, as the stacks that are at work share it. */
export class Screen {
  readonly output: Output;
  readonly #live: LiveRegion | undefined;
  readonly #frames = new Set<Frame>();
  /** While the screen is lent: the lines that wait for it. */
  #waiting: string[] | undefined;
  #lastLoan: Promise<unknown> = Promise.resolve();

  constructor({ stderr, env }: Pick<CommandContext, "stderr" | "env">) {
    this.output = stderr;
    const isLive = stderr.isTerminal && env.TERM !== "dumb";
    this.#live = isLive ? new LiveRegion(stderr, (tick) => this.#liveLines(tick)) : undefined;
  }

  get isLive(): boolean {
    return this.#live !== undefined;
  }

  print(line: string): void {
    if (this.#waiting) this.#waiting.push(line);
    else if (this.#live) this.#live.printAbove(line);
    else this.output.line(line);
  }

  show(frame: Frame): void {
    this.#frames.add(frame);
    if (!this.#waiting) this.#live?.show();
  }

  hide(frame: Frame): void {
    this.#frames.delete(frame);
    if (this.#frames.size === 0) this.#live?.hide();
  }

  /** Holds all progress back while `work` prints or asks. Borrowers take turns. */
  lend(work: () => void | Promise<void>): Promise<void> {
    const loan = this.#lastLoan.then(async () => {
      const waiting: string[] = (this.#waiting = []);
      this.#live?.hide();
      try {
        await work();
      } finally {
        this.#waiting = undefined;
        for (const line of waiting) this.print(line);
        if (this.#frames.size > 0) this.#live?.show();
      }
    });
    this.#lastLoan = loan.catch(() => undefined);
    return loan;
  }

  #liveLines(tick: number): string[] {
    const room = Math.max(1, Math.floor(MOST_LIVE_LINES / this.#frames.size));
    return [...this.#frames].flatMap((frame) => frame(tick, room)).slice(0, MOST_LIVE_LINES);
  }
}
