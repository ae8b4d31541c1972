// Breaks an apply of 100 resources at a seeded point, and then does only what ubx advises.
import { readdirSync, rmSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { expect } from "@jest/globals";
import { execa } from "execa";
import fc from "fast-check";
import { deployable, type Deployable } from "./deploy.ts";

const [CHAINS, FILES_IN_CHAIN] = [10, 9];
const FILES = CHAINS * FILES_IN_CHAIN;
const SEED = 20;
const MOST_STEPS = 60;

const FAULTS = [
  "Ctrl-C",
  "SIGKILL of every process",
  "a failing resource",
  "SIGKILL of ubx",
  "SIGKILL of its group",
] as const;

export interface FaultPoint {
  readonly fault: (typeof FAULTS)[number];
  /** A second apply updates half of the files, and replaces the others. */
  readonly apply: "first" | "second";
  /** How far the apply has come with its new files. */
  readonly percent: number;
}

/** Each fault comes twice in a first apply, and twice in a second. */
export const faultPoints: readonly FaultPoint[] = fc
  .sample(fc.noBias(fc.integer({ min: 1, max: 75 })), { seed: SEED, numRuns: 20 })
  .map((percent, index) => ({
    fault: FAULTS[index % FAULTS.length] ?? "Ctrl-C",
    apply: index < 10 ? "first" : "second",
    percent,
  }));

/** The files' names, level by level, which is about the order in which they are made. */
function fileNames(revision: number): string[] {
  return Array.from({ length: FILES }, (_, index) => `${index % 2 === 0 ? revision : 1}-${index}`);
}

/** Chains that run side by side: a password, and then files that each hold a secret made from the one before. */
function source(revision: number): string {
  const passwords = Array.from({ length: CHAINS }, (_, index) => `unit "ubx_password" "p${index}" { length = 12 }`);
  const files = fileNames(revision).map((name, index) => {
    const before = index < CHAINS ? `ubx_password.p${index}.result` : `ubx_file.f${index - CHAINS}.sha256`;
    return `unit "ubx_file" "f${index}" { path = "out/${name}"; content = "${revision} \${~unit.${before}}" }`;
  });
  return [...passwords, ...files].join("\n");
}

/** A draft, which a file is while it is written, starts with a dot. */
const onDisk = (stack: Deployable): string[] =>
  stack.exists("out") ? readdirSync(stack.path("out")).filter((name) => !name.startsWith(".")) : [];

async function withDescendants(root: number): Promise<Set<number>> {
  const { stdout } = await execa("ps", ["-A", "-o", "pid=", "-o", "ppid="]);
  const rows = stdout.split("\n").map((row) => row.trim().split(/\s+/).map(Number));
  const family = new Set([root]);
  for (const member of family) for (const [pid = root, parent] of rows) if (parent === member) family.add(pid);
  return family;
}

function killIfAlive(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It had ended with its parent.
  }
}

async function breakApply(stack: Deployable, { fault, percent }: FaultPoint, fresh: readonly string[]): Promise<void> {
  const reached = Math.ceil((fresh.length * percent) / 100);
  if (fault === "a failing resource") {
    const obstacle = `out/${fresh[reached]}`;
    stack.write({ [obstacle]: "in the way" });
    expect(await stack.fail(["apply", "--yes"])).toMatch(/^error: .*already exists/m);
    return rmSync(stack.path(obstacle));
  }

  const made = (): number => onDisk(stack).filter((name) => fresh.includes(name)).length;
  const before = made();
  const run = stack.start(["apply", "--yes"], { ownGroup: true });
  const { pid } = run;
  if (pid === undefined) throw new Error("ubx did not start");
  const until = async (count: number): Promise<void> => {
    while (made() < count) {
      if (run.exitCode !== null) throw new Error(`the apply ended before the fault:\n${String((await run).stderr)}`);
      await delay(2);
    }
  };
  await until(before + 1);
  const family = fault === "SIGKILL of every process" ? await withDescendants(pid) : [pid];
  await until(reached);
  if (fault === "Ctrl-C") process.kill(-pid, "SIGINT");
  else if (fault === "SIGKILL of its group") process.kill(-pid, "SIGKILL");
  else family.forEach(killIfAlive);
  expect(await run).toMatchObject(fault === "Ctrl-C" ? { exitCode: 130 } : { signal: "SIGKILL" });
}

/** Applies until it works, and gives the advice that it followed on the way. */
async function followAdvice(stack: Deployable): Promise<string[]> {
  const followed: string[] = [];
  while (followed.length < MOST_STEPS) {
    const { code, stderr } = await stack.run(["apply", "--yes"]);
    if (code === 0) return followed;
    const help = /help: (.*)/.exec(stderr)?.[1] ?? "";
    const command = /run `ubx (.*?)`/.exec(help)?.[1];
    if (help.includes("wait until")) await delay(500);
    else if (command !== undefined) await stack.succeed(command.split(" "));
    else if (!/(Plan|Try) again/.test(help)) throw new Error(`there is no advice to follow in:\n${stderr}`);
    followed.push(command ?? help);
  }
  throw new Error(`the advice leads nowhere: ${followed.join("\n")}`);
}

/** Several points are taken in one deployment, each apply going on from the last. Only the last may need mending. */
export async function survive(...points: readonly FaultPoint[]): Promise<void> {
  const revision = points.some(({ apply }) => apply === "second") ? 2 : 1;
  const stack = await deployable({ "main.iac": source(1) });
  if (revision === 2) await stack.succeed(["apply", "--yes"]);
  stack.write({ "main.iac": source(revision) });
  const names = fileNames(revision);
  const earlier = onDisk(stack);
  const fresh = names.filter((name) => !earlier.includes(name));

  for (const point of points) {
    await breakApply(stack, point, fresh);
    await stack.succeed(["state", "list"]);
  }
  const followed = await followAdvice(stack);
  // Only a run that nobody could wind down leaves anything to mend.
  expect(followed.includes("state unlock --env dev")).toBe(points.at(-1)?.fault === "SIGKILL of every process");

  const { resources }: { resources: { type: string; urn: string }[] } = JSON.parse(
    (await stack.succeed(["state", "export"])).stdout,
  ).deployment;
  const urns = resources.filter(({ type }) => type.startsWith("ubx:")).map(({ urn }) => urn);
  expect([urns.length, new Set(urns).size]).toEqual([FILES + CHAINS, FILES + CHAINS]);
  expect(onDisk(stack).sort()).toEqual(names.sort());
  expect((await stack.succeed(["plan", "--refresh"])).stdout).toBe("No changes.\n");
}
