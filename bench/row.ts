// What a row of the table is, and the kinds of goal that it can have.
import type { Cost } from "./measure.ts";

/** How often to run a command, by how long it takes. */
export interface Runs {
  /** Under a second. */
  readonly short: number;
  /** Several seconds. */
  readonly long: number;
  /** A peer that takes a quarter of a minute. */
  readonly slowPeer: number;
}

export interface Verdict {
  readonly result: string;
  readonly goal: string;
  readonly isReached: boolean;
}

export interface Line extends Verdict {
  readonly work: string;
  readonly ours: string;
  readonly peer: string;
}

export interface Row {
  /** What `--only` chooses by. */
  readonly name: string;
  /** It takes so long that it runs only if `--only` gives its whole name. */
  readonly isOnRequest?: boolean;
  measure(runs: Runs): readonly Line[] | Promise<readonly Line[]>;
}

export type Goal = (ours: Cost, peer: Cost) => Verdict;

const figure = (value: number): string => String(Number(value.toPrecision(3)));

export const describe = ({ seconds, cpuSeconds, megabytes }: Cost): string =>
  `${figure(seconds)} s (${figure(cpuSeconds)} s CPU, ${megabytes.toFixed(0)} MB)`;

export const fasterBy =
  (factor: number): Goal =>
  (ours, peer) => ({
    result: `${figure(peer.seconds / ours.seconds)} times faster`,
    goal: factor === 1 ? "faster" : `${factor} times faster`,
    isReached: peer.seconds >= factor * ours.seconds,
  });

export const atMost =
  (factor: number, clock: "seconds" | "cpuSeconds" = "seconds"): Goal =>
  (ours, peer) => ({
    result: `${figure(ours[clock] / peer[clock])} times`,
    goal: `at most ${factor} times`,
    isReached: ours[clock] <= factor * peer[clock],
  });

export const inLessMemory =
  (other: Goal): Goal =>
  (ours, peer) => {
    const { result, goal, isReached } = other(ours, peer);
    return { result, goal: `${goal}, in less memory`, isReached: isReached && ours.megabytes < peer.megabytes };
  };

export function compared(work: string, peerName: string, [ours, peer]: readonly [Cost, Cost], goal: Goal): Line {
  return { work, ours: describe(ours), peer: `${peerName}: ${describe(peer)}`, ...goal(ours, peer) };
}
