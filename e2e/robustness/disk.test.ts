import { chmodSync, cpSync, readdirSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { execa } from "execa";
import { project, repository } from "../support/cli.ts";
import { brief, deployable } from "../support/deploy.ts";

const NOBODY = 65534;

test("in a read-only folder, what only reads works, and what must write names the cause", async () => {
  const source = 'unit "ubx_password" "a" {length=8}\n';
  const stack = project({ "main.iac": source });
  // Root may write anywhere, and another user may not be able to reach the checkout.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  for (const entry of ["bin", "dist", "package.json"])
    cpSync(path.join(repository, entry), stack.path(`../ubx/${entry}`), { recursive: true });
  chmodSync(stack.path(".."), 0o755);
  chmodSync(stack.path("main.iac"), 0o444);
  chmodSync(stack.directory, 0o555);
  const run = (...args: string[]) =>
    execa(process.execPath, [stack.path("../ubx/bin/ubx.cjs"), ...args], {
      ...user,
      cwd: stack.directory,
      env: stack.env,
      extendEnv: false,
      reject: false,
    });

  try {
    expect(await run("validate")).toMatchObject({ exitCode: 0 });
    for (const args of [["fmt"], ["init", "new"], ["apply", "--yes"]]) {
      const { exitCode, stderr } = await run(...args);
      expect([exitCode, stderr]).toEqual([1, expect.stringMatching(/permission denied/)]);
      expect(stderr).toMatch(/main\.iac|demo\/(new|\.ubx)/);
      expect(stderr).not.toMatch(/^\s+at /m);
    }
    expect([readdirSync(stack.directory), stack.read("main.iac")]).toEqual([["main.iac"], source]);
  } finally {
    chmodSync(stack.directory, 0o755);
  }
});

test("a disk that will not take the next state leaves the last one whole, and the way on is told", async () => {
  const stack = await deployable({
    "main.iac": `input "more" { default = false }
      unit "ubx_file" "large" { path = "large"; content = format("%400000s", "") }
      unit "ubx_file" "more" { when = input.more; path = "more"; content = "" }`,
  });
  await stack.succeed(["apply", "--yes"]);
  // To Pulumi, a limit on the size of files is a disk that fills as it writes. Only state is over it.
  stack.write({ "../limited": `#!/bin/sh\n[ "$1" = up ] && ulimit -f 600\nexec "${stack.env.UBX_PULUMI}" "$@"\n` });
  chmodSync(stack.path("../limited"), 0o755);
  const args = ["apply", "--yes", "--input", "more=true", "--target", "unit.ubx_file.more"];
  const run = stack.start(args, { env: { UBX_PULUMI: stack.path("../limited") } });
  // Pulumi would try again for minutes.
  let printed = "";
  const stop = setInterval(() => printed.includes("cannot be written whole") && run.kill("SIGINT"), 200);
  run.stderr?.on("data", (chunk) => (printed += chunk));
  await run;
  clearInterval(stop);
  expect(printed).toMatch(/dev\.json could not be written whole, as when the disk is full.*was put back/);

  expect((await stack.succeed(["state", "list"])).stdout).toMatch("unit.ubx_file.large");
  await stack.succeed(["state", "unlock"]);
  expect(brief(await stack.changes(["plan", "--input", "more=true"]))).toEqual(["create unit.ubx_file.more"]);
});
