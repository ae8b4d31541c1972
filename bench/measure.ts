import { spawnSync } from "node:child_process";
import { variables, type Command } from "./workbench.ts";

export interface Cost {
  readonly seconds: number;
  /** Of the process and of the children that it waited for. */
  readonly cpuSeconds: number;
  /** The peak resident size of the largest of those processes. */
  readonly megabytes: number;
}

export interface Contender {
  readonly command: Command;
  readonly directory: string;
  /** Laid over those that every process gets. */
  readonly variables?: NodeJS.ProcessEnv;
  /** Runs before each measurement, off the clock. */
  readonly reset?: () => void;
  /** In place of the usual number of runs. */
  readonly runs?: number;
}

/** Runs a command to its end under GNU time. A failure stops the benchmark: it would be fast for the wrong reason. */
export function runOnce({ command, directory, reset, variables: own }: Contender): Cost {
  reset?.();
  const began = performance.now();
  const { error, status, stdout, stderr } = spawnSync("time", ["--format=\\n%U %S %M", ...command], {
    cwd: directory,
    env: { ...variables, ...own },
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const seconds = (performance.now() - began) / 1000;
  if (error) throw new Error("GNU time is missing: apt-get install time", { cause: error });
  if (status !== 0) throw new Error(`${command.join(" ")} failed:\n${stdout.slice(0, 2000)}${stderr.slice(0, 2000)}`);
  const [user = NaN, system = NaN, kilobytes = NaN] = stderr.trim().split(/\s/).slice(-3).map(Number);
  return { seconds, cpuSeconds: user + system, megabytes: kilobytes / 1024 };
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? NaN) + (sorted[sorted.length >> 1] ?? NaN)) / 2;
}

const typical = (costs: readonly Cost[]): Cost => ({
  seconds: median(costs.map(({ seconds }) => seconds)),
  cpuSeconds: median(costs.map(({ cpuSeconds }) => cpuSeconds)),
  megabytes: median(costs.map(({ megabytes }) => megabytes)),
});

/** The median cost of each. They take turns, so that a slow moment of the machine is slow for all. */
export function sideBySide<const Contenders extends readonly Contender[]>(
  contenders: Contenders,
  runs: number,
): { [Index in keyof Contenders]: Cost } {
  const entries = contenders.map((contender) => ({ contender, costs: new Array<Cost>() }));
  for (let round = 0; round < runs; round++)
    for (const { contender, costs } of entries) if (round < (contender.runs ?? runs)) costs.push(runOnce(contender));
  return entries.map(({ costs }) => typical(costs)) as { [Index in keyof Contenders]: Cost };
}
