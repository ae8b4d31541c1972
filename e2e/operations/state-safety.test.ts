import { expect, test } from "@jest/globals";
import { deployable } from "../support/deploy.ts";
import { testStateSafety } from "../support/state-safety.ts";

testStateSafety(deployable, "ubx_password", "");

test("no file of the backend that a kill can cut short stops the next run", async () => {
  const stack = await deployable({ "main.iac": 'unit "ubx_password" "a" { length = 8 }' });
  await stack.succeed(["apply", "--yes"]);
  const cut = [
    "meta.yaml.attrs",
    "stacks/demo/dev.json.attrs",
    "stacks/demo/dev.json.bak.attrs",
    "stacks/demo/dev.json.1f.tmp",
  ];
  const lock = "locks/organization/demo/dev/1.json";
  const files = [...cut, `${lock}.1f.tmp`, `${lock}.attrs`].map((file) => [`.ubx/state/.pulumi/${file}`, ""]);
  stack.write({ ...Object.fromEntries(files), ".ubx/applied/dev.json": "" });
  expect(await stack.changes(["apply", "--yes", "--replace", "ubx_password.a"])).toMatchObject([{ action: "replace" }]);

  const holder = { pid: 7, username: "runner", hostname: "ci", timestamp: "2025-01-01T00:00:00Z" };
  stack.write({ [`.ubx/state/.pulumi/${lock}.1f.tmp`]: JSON.stringify(holder) });
  expect(await stack.fail(["plan", "--lock-timeout", "1s"])).toMatch(
    /so this run waits\n[^]*error: .*locked by runner@ci/,
  );
  await stack.succeed(["state", "unlock"]);
  await stack.succeed(["plan", "--detailed-exitcode"]);
});
