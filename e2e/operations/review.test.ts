// What a plan tells its reviewer, and what a run that fails tells its user, on Pulumi.
import { chmodSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { execa } from "execa";
import { deployable, pulumiExecutable } from "../support/deploy.ts";
import { failingLate, LATE_ERRORS } from "../support/late-errors.ts";

const APPLY = ["apply", "--yes"];

test("each replacement says why and what becomes of the old object, also in a saved plan", async () => {
  const stack = await deployable({
    "main.iac": `input "v" { default = "one" }
      input "guarded" { default = false }
      unit "ubx_file" "kept" { path = input.v; content = "x"; lifecycle { retain_on_delete = true } }
      unit "ubx_file" "watched" {
        path    = "watched"
        content = input.v
        lifecycle { replace_on_changes = [content]; create_before_destroy = false }
      }
      unit "ubx_password" "forced" { length = 8; keepers = { __meta = input.v }; lifecycle { prevent_destroy = input.guarded } }
      unit "ubx_password" "asked" { length = 20 }
      policy "roomy" { severity = "warn"; rule { resource = "ubx_password"; condition = length > 16 } }`,
  });
  await stack.succeed(APPLY);
  const plan = ["plan", "--input", "v=two", "--replace", "ubx_password.asked"];
  expect(await stack.changes([...plan, "--out", "saved"])).toMatchObject([
    { address: "unit.ubx_file.kept", reason: "attribute", old_object: "kept" },
    { address: "unit.ubx_file.watched", reason: "trigger", old_object: "deleted-first" },
    { address: "unit.ubx_password.asked", reason: "requested", old_object: "deleted-after" },
    { address: "unit.ubx_password.forced", reason: "attribute", attributes: [{ path: 'keepers["__meta"]' }] },
  ]);
  for (const format of ["text", "json", "markdown"]) {
    const shown = await stack.succeed(["show", "saved", "--format", format]);
    expect(shown.stdout).toBe((await stack.succeed([...plan, "--format", format])).stdout);
    expect(format === "text" ? shown.stderr : shown.stdout).toContain("roomy");
  }
  expect(await stack.fail(["show", "main.iac"])).toContain("is not a plan");
  expect(await stack.fail([...plan, "--input", "guarded=true"])).toMatch(
    /prevent_destroy forbids[^]*because keepers cannot change in place[^]*"one" -> "two"/,
  );
});

test("a provider's error has its place, and the next plan says that the replacement is unfinished", async () => {
  const source = (name: string) =>
    `\nunit "ubx_file" "a" { path = "${name}"; content = "x"; lifecycle { create_before_destroy = false } }`;
  const stack = await deployable({ "main.iac": source("first"), taken: "" });
  await stack.succeed(APPLY);
  stack.write({ "main.iac": source("taken") });
  expect(await stack.fail(APPLY)).toContain("error: main.iac:2:1 unit.ubx_file.a: taken already exists");
  expect(await stack.changes(["plan"])).toMatchObject([{ action: "replace", reason: "unfinished" }]);
});

test("an expression that fails during a run is reported at its line, with its instance", async () => {
  const stack = await deployable(
    failingLate(
      { block: 'unit "ubx_file" "a" { path = "a"; content = "ab" }', value: "~unit.ubx_file.a.size" },
      { type: "ubx_file", start: 'path = "${input.name}${count.index}"', attribute: "content" },
    ),
  );
  for (const [failing, error] of LATE_ERRORS)
    expect(await stack.fail([...APPLY, "--input", `failing=${failing}`])).toMatch(error);
});

test("--verbose shows Pulumi's log without secrets, and a process that it leaves behind is not awaited", async () => {
  const stack = await deployable({
    "main.iac": 'input "key" { sensitive = true }\nunit "ubx_file" "a" { path = "a"; content = input.key }',
  });
  stack.write({
    wrapper: `#!/bin/sh\nsleep 500 &\necho $! >> "${stack.path("pids")}"
      [ "$1" = up ] && echo "the key is marker-key" >&2\nexec "${pulumiExecutable()}" "$@"\n`,
  });
  chmodSync(stack.path("wrapper"), 0o755);
  const env = { UBX_PULUMI: stack.path("wrapper"), UBX_INPUT_key: "marker-key" };
  const { stderr } = await stack.succeed([...APPLY, "--verbose"], { env });
  const { stdout: running } = await execa("ps", ["-o", "pid=", "-p", stack.read("pids").trim().replaceAll("\n", ",")]);
  for (const pid of running.split("\n")) process.kill(Number(pid));
  expect(stderr).toMatch(/^\| .*ubx:index:File a created/m);
  expect(stderr).toContain("| the key is [secret]");
  expect(stack.printed.join()).not.toContain("marker-key");
});
