// Breaks an apply at a seeded point, and then does only what ubx advises.
import { existsSync, readdirSync, statSync, truncateSync, watch } from "node:fs";
import path from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { expect, test } from "@jest/globals";
import { execa } from "execa";
import fc from "fast-check";
import type { Deployable } from "./deploy.ts";

const SEED = 20;
const POINTS = 100;
const MOST_STEPS = 60;

const FAULTS = [
  "Ctrl-C",
  "SIGKILL of every process",
  "a failing resource",
  "SIGKILL as a file is written",
  "SIGKILL that cuts a file short",
  "SIGKILL of ubx",
  "SIGKILL that cuts a file short",
  "SIGKILL of its group",
  "SIGKILL as a file is written",
  "SIGKILL that cuts a file short",
] as const;

export interface FaultPoint {
  readonly fault: (typeof FAULTS)[number];
  /** A second apply updates half of the objects, and replaces the others. */
  readonly apply: "first" | "second";
  /** How far the apply has come with its new objects. */
  readonly percent: number;
  /** Which kind of file a kill waits for. */
  readonly aim: number;
}

/** Each fault comes as often in a first apply as in a second. */
const faultPoints: readonly FaultPoint[] = fc
  .sample(fc.noBias(fc.tuple(fc.integer({ min: 1, max: 60 }), fc.nat(59))), { seed: SEED, numRuns: POINTS })
  .map(([percent, aim], index) => ({
    fault: FAULTS[index % FAULTS.length] ?? "Ctrl-C",
    apply: Math.floor(index / FAULTS.length) % 2 === 0 ? "first" : "second",
    percent,
    aim,
  }));

/** A stack of real objects on one engine. */
export interface Subject {
  readonly stack: Deployable;
  /** Writes the source, and gives its objects' names in about the order in which they are made. */
  write(revision: number): string[];
  /** The names of the objects that really exist. */
  existing(): Promise<string[]>;
  /** Puts something in the way of an object, and gives the function that removes it. */
  obstruct(name: string): Promise<() => unknown>;
  /** The kinds of file under `.ubx/state` that an apply writes. */
  readonly written: readonly RegExp[];
  /** The length that a kill may leave a file with, if it is not renamed into place. */
  cut(file: string, size: number): number | undefined;
  /** Does what a refusal asks of a person, besides running a command. */
  mendByHand?(said: string): Promise<void>;
  /** How many units the source declares. */
  readonly units: number;
}

async function withDescendants(root: number): Promise<Set<number>> {
  const { stdout } = await execa("ps", ["-A", "-o", "pid=", "-o", "ppid="]);
  const rows = stdout.split("\n").map((row) => row.trim().split(/\s+/).map(Number));
  const family = new Set([root]);
  for (const member of family) for (const [pid = root, parent] of rows) if (parent === member) family.add(pid);
  return family;
}

function signalAll(pids: Iterable<number>, signal: NodeJS.Signals): void {
  for (const pid of pids)
    try {
      process.kill(pid, signal);
    } catch {
      // It has ended.
    }
}

/** Stops the processes at the next write to a file of this kind, and gives that file. */
function stopAtWrite(folder: string, kind: RegExp, family: Set<number>, ended: Promise<unknown>): Promise<string> {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isDirectory());
  const done = new AbortController();
  return new Promise<string>((resolve, reject) => {
    for (const directory of [folder, ...entries.map(({ parentPath, name }) => path.join(parentPath, name))])
      watch(directory, { signal: done.signal }, (_, name) => {
        if (!kind.test(name ?? "")) return;
        signalAll([...family].reverse(), "SIGSTOP");
        resolve(path.join(directory, name ?? ""));
      });
    void ended.then(() => reject(new Error(`the apply ended before it wrote ${kind}`)));
  }).finally(() => done.abort());
}

async function breakApply(subject: Subject, { fault, percent, aim }: FaultPoint, fresh: string[]): Promise<void> {
  const { stack } = subject;
  const reached = Math.ceil((fresh.length * percent) / 100);
  if (fault === "a failing resource") {
    const clear = await subject.obstruct(fresh[reached] ?? "");
    expect(await stack.fail(["apply", "--yes"])).toMatch(/^error: .*already exists/m);
    return void (await clear());
  }

  const made = async (): Promise<number> => (await subject.existing()).filter((name) => fresh.includes(name)).length;
  const before = await made();
  const run = stack.start(["apply", "--yes"], { ownGroup: true });
  const { pid } = run;
  if (pid === undefined) throw new Error("ubx did not start");
  const until = async (count: number): Promise<void> => {
    while ((await made()) < count) {
      if (run.exitCode !== null) throw new Error(`the apply ended before the fault:\n${String((await run).stderr)}`);
      await delay(2);
    }
  };
  await until(before + 1);
  const family = await withDescendants(pid);
  await until(reached);
  if (fault === "Ctrl-C") process.kill(-pid, "SIGINT");
  else if (fault === "SIGKILL of its group") process.kill(-pid, "SIGKILL");
  else if (fault === "SIGKILL of ubx") process.kill(pid, "SIGKILL");
  else if (fault === "SIGKILL of every process") signalAll([...family].reverse(), "SIGKILL");
  else {
    const kind = subject.written[aim % subject.written.length] ?? /./;
    const file = await stopAtWrite(stack.path(".ubx/state"), kind, family, run);
    signalAll(await withDescendants(pid), "SIGKILL");
    await run;
    // A signal seldom lands within a write, which takes microseconds. So this leaves the file as such a kill would.
    const length =
      fault === "SIGKILL that cuts a file short" && existsSync(file) && subject.cut(file, statSync(file).size);
    if (typeof length === "number") truncateSync(file, length);
  }
  expect(await run).toMatchObject(fault === "Ctrl-C" ? { exitCode: 130 } : { signal: "SIGKILL" });
}

/** Applies until it works, and gives the commands that it was advised to run on the way. */
async function followAdvice({ stack, mendByHand }: Subject): Promise<string[]> {
  const followed: string[] = [];
  for (let step = 0; step < MOST_STEPS; step++) {
    const { code, stderr } = await stack.run(["apply", "--yes", "--lock-timeout", "1m"]);
    if (code === 0) return followed;
    const help = /help: (.*)/.exec(stderr)?.[1] ?? "";
    const command = /run `ubx (.*?)`/.exec(help)?.[1];
    if (command === undefined || help.includes("wait until"))
      throw new Error(`there is no advice to follow in:\n${stderr}`);
    await mendByHand?.(stderr);
    await stack.succeed([...command.split(" "), ...(command.startsWith("refresh") ? ["--lock-timeout", "1m"] : [])]);
    followed.push(command);
  }
  throw new Error(`the advice leads nowhere: ${followed.join("\n")}`);
}

const ORDERLY: readonly FaultPoint["fault"][] = [
  "Ctrl-C",
  "a failing resource",
  "SIGKILL of ubx",
  "SIGKILL of its group",
];

/** Several points are taken in one deployment, each apply going on from the last. Only the last may need mending. */
async function survive(subject: Subject, points: readonly FaultPoint[]): Promise<void> {
  const { stack } = subject;
  let names = subject.write(1);
  if (points.some(({ apply }) => apply === "second")) {
    await stack.succeed(["apply", "--yes"]);
    names = subject.write(2);
  }
  const earlier = await subject.existing();
  const fresh = names.filter((name) => !earlier.includes(name));

  for (const point of points) {
    await breakApply(subject, point, fresh);
    await stack.succeed(["state", "list"]);
  }
  const followed = await followAdvice(subject);
  // Only a run that nobody could wind down leaves anything to mend.
  if (points.every(({ fault }) => ORDERLY.includes(fault))) expect(followed).toEqual([]);

  const addresses = (await stack.succeed(["state", "list"])).stdout.trim().split("\n");
  expect([addresses.length, new Set(addresses).size]).toEqual([subject.units, subject.units]);
  expect((await subject.existing()).sort()).toEqual(names.sort());
  expect((await stack.succeed(["plan", "--refresh"])).stdout).toBe("No changes.\n");
}

const ENDING = "ubx's advice ends with every object there once";

/** `npm run test:faults` takes every point, each in a deployment of its own. */
export function testFaults(makeSubject: () => Promise<Subject>): void {
  if (process.env.ALL_FAULT_POINTS)
    test.each(faultPoints)(
      `%#: after $fault, $percent percent into a $apply apply, ${ENDING}`,
      async (point) => survive(await makeSubject(), [point]),
      900_000,
    );
  else
    test(
      `after a failing resource, a Ctrl-C and a kill that cuts a file short, ${ENDING}`,
      async () =>
        survive(await makeSubject(), [
          { fault: "a failing resource", apply: "first", percent: 5, aim: 0 },
          { fault: "Ctrl-C", apply: "first", percent: 20, aim: 0 },
          { fault: "SIGKILL that cuts a file short", apply: "first", percent: 1, aim: 0 },
        ]),
      900_000,
    );
}
