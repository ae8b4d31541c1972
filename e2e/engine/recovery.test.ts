import { readdirSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { deployable, type Deployable } from "../support/deploy.ts";

const COUNT = 20;

/** A chain, so that an apply is always in the middle of it. */
const source = Array.from({ length: COUNT }, (_, index) => {
  const after = index === 0 ? "" : `depends_on = [unit.ubx_file.f${index - 1}]`;
  return `unit "ubx_file" "f${index}" {\n path = "out/${index}"\n content = "text"\n ${after}\n}\n`;
}).join("");

const made = (stack: Deployable): number =>
  stack.exists("out") ? readdirSync(stack.path("out")).filter((name) => /^\d+$/.test(name)).length : 0;
const listed = async (stack: Deployable): Promise<number> =>
  (await stack.succeed(["state", "list"])).stdout.split("\n").length - 1;

async function until(condition: () => boolean): Promise<void> {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 2));
}

/** The process of Pulumi's that holds the lock. */
function lockHolder(stack: Deployable): number {
  const folder = ".ubx/state/.pulumi/locks/organization/demo/dev";
  const lock = readdirSync(stack.path(folder)).find((name) => name.endsWith(".json"));
  return JSON.parse(stack.read(`${folder}/${lock}`)).pid;
}

test("after a Ctrl-C and then a kill, ubx's own advice ends with every resource there once", async () => {
  const stack = await deployable({ "main.iac": source });

  const interrupted = stack.start(["apply", "--yes"]);
  await until(() => made(stack) >= 2);
  interrupted.kill("SIGINT");
  expect(await interrupted).toMatchObject({
    exitCode: 130,
    stderr: expect.stringContaining("What had finished is in state"),
  });
  const saved = made(stack);
  expect(saved).toBeLessThan(COUNT);
  expect(await listed(stack)).toBe(saved);

  // The next run finds no lock. It is frozen in the middle, so that it surely still holds its own.
  const killed = stack.start(["apply", "--yes"]);
  await until(() => made(stack) > saved);
  const holder = lockHolder(stack);
  process.kill(holder, "SIGSTOP");
  try {
    const running = new RegExp(`is locked by .* \\(process ${holder}\\).*\\n.*still running`);
    expect(await stack.fail(["apply", "--yes"])).toMatch(running);
    expect(await stack.fail(["state", "unlock"])).toMatch(running);
  } finally {
    killed.kill("SIGINT");
    await new Promise((resolve) => setTimeout(resolve, 500));
    killed.kill("SIGINT");
  }
  expect(await killed).toMatchObject({ exitCode: 130, stderr: expect.stringContaining("stopped at once") });

  let result = await stack.run(["apply", "--yes"]);
  expect(result.stderr).toContain("has ended without freeing the lock");
  for (
    let advice;
    result.code !== 0 && (advice = /run `ubx (.*?)`/.exec(result.stderr)?.[1]);
    result = await stack.run(["apply", "--yes"])
  )
    await stack.succeed(advice.split(" "));
  expect(result).toMatchObject({ code: 0 });
  expect([made(stack), await listed(stack)]).toEqual([COUNT, COUNT]);
}, 300_000);

test("of two applies that start together, one runs and the other is told why it does not", async () => {
  const stack = await deployable({ "main.iac": 'unit "ubx_password" "a" { length = 8 }' });
  const results = await Promise.all([stack.run(["apply", "--yes"]), stack.run(["apply", "--yes"])]);
  const others = results.filter(({ stdout }) => !stdout.includes("1 created"));
  expect(others).toEqual([
    expect.objectContaining({
      code: 1,
      stderr: expect.stringMatching(/is locked by .*process \d+|has changed since the plan/),
    }),
  ]);
  expect(await listed(stack)).toBe(1);
});
