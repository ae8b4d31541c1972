// An apply on Pulumi takes the steps of its plan, whatever changes while the question is open.
import { rmSync, statSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { applyAfter, expectRandomEditsToFollowTheirPlans } from "../support/approved-plan.ts";
import { brief, deployable } from "../support/deploy.ts";

const APPLY = ["apply", "--yes"];
const file = (name: string, content: string, more = ""): string =>
  `unit "ubx_file" "${name}" { path = "${name}"; content = ${content}; ${more} }\n`;

test("after random edits, each apply's steps are those of its plan", async () => {
  await expectRandomEditsToFollowTheirPlans(await deployable({}), {
    type: "ubx_file",
    body: ({ identity, setting, reads }) => `path = "${identity}"; content = "${setting} ${reads}"`,
  });
});

test("an update keeps an ignored attribute as it is at that moment, and leaves other drift alone", async () => {
  const source = (mode: string): string =>
    file("a", '"seed"', `mode = "${mode}"; lifecycle { ignore_changes = [content] }`) + file("other", '"x"');
  const stack = await deployable({ "main.iac": source("0644") });
  await stack.succeed(APPLY);
  stack.write({ "main.iac": source("0600"), a: "edited", other: "by hand" });
  const { taken } = await applyAfter(stack, () => stack.write({ a: "edited again" }));
  expect(taken).toEqual(["update unit.ubx_file.a"]);
  expect([stack.read("a"), statSync(stack.path("a")).mode & 0o777]).toEqual(["edited again", 0o600]);
  expect(stack.read("other")).toBe("by hand");
});

test("drift that comes after a plan with refresh is either left alone or stops the apply", async () => {
  const stack = await deployable({ "ubx.yaml": "refresh: true", "main.iac": file("a", '"x"') + file("b", '"x"') });
  await stack.succeed([...APPLY, "--parallelism", "1"]);
  stack.write({ a: "by hand" });
  const { taken } = await applyAfter(stack, () => rmSync(stack.path("b")));
  expect([taken, stack.read("a"), stack.exists("b")]).toEqual([["update unit.ubx_file.a"], "x", false]);

  stack.write({ a: "by hand" });
  await expect(applyAfter(stack, () => rmSync(stack.path("a")))).rejects.toThrow(
    "would now also create unit.ubx_file.a",
  );
  expect([stack.exists("a"), stack.exists("b")]).toEqual([false, false]);
});

test("a value that cannot be read once stops the apply before its unit, and before any delete", async () => {
  const kept = file("name", '"secret.txt"') + file("a", 'secret("file", ~unit.ubx_file.name.content)');
  const stack = await deployable({ "main.iac": kept + file("old", '"x"'), "secret.txt": "one" });
  await stack.succeed(APPLY);
  stack.write({ "main.iac": kept });
  await expect(applyAfter(stack, () => stack.write({ "secret.txt": "two" }))).rejects.toThrow(
    "unit.ubx_file.a would get other values than the plan gave it",
  );
  expect([stack.read("a"), stack.exists("old")]).toEqual(["one", true]);
  await stack.succeed(APPLY);
  expect([stack.read("a"), stack.exists("old")]).toEqual(["two", false]);
});

test("an apply uses the outputs that another stack had when the plan was made", async () => {
  const producer = (text: string) => ({ "net/main.iac": `output "text" { value = "${text}" }` });
  const whole = await deployable({
    "workspace.xcl": 'workspace "w" {\nstack "net" { path = "net" }\nstack "app" { path = "app" }\n}\n',
    "app/main.iac": file("a", "~@net.text"),
    ...producer("one"),
  });
  await whole.succeed([...APPLY, "net"]);
  await applyAfter({ ...whole, directory: whole.path("app") }, () => {
    whole.write(producer("two"));
    return whole.succeed([...APPLY, "net"]);
  });
  expect(whole.read("app/a")).toBe("one");
});

test("a target works beside a removed unit and a reversed dependency, and state keeps both dependencies", async () => {
  const idOf = (name: string): string => `~unit.ubx_file.${name}.id`;
  const stack = await deployable({
    "main.iac": file("a", '"a"') + file("b", idOf("a")) + file("c", '"c"') + file("d", idOf("c")) + file("z", '"one"'),
  });
  await stack.succeed(APPLY);
  stack.write({ "main.iac": file("b", '"b"') + file("c", idOf("d")) + file("d", '"d"') + file("z", '"two"') });
  expect(brief(await stack.changes([...APPLY, "--target", "ubx_file.z"]))).toEqual(["update unit.ubx_file.z"]);
  const doomed = await stack.changes(["destroy", "--yes", "--target", "ubx_file.a", "--target", "ubx_file.c"]);
  expect(brief(doomed)).toEqual(["a", "b", "c", "d"].map((name) => `delete unit.ubx_file.${name}`));
});

test("a policy is decided on a deployed attribute, and one that is not is listed in each format", async () => {
  const reader = file("b", '"size ${~unit.ubx_file.a.size}"');
  const policy = 'policy "not_three" { rule { resource = "ubx_file"; condition = content != "size 3" } }';
  const stack = await deployable({ "main.iac": file("a", '"abc"') });
  await stack.succeed(APPLY);
  stack.write({ "more.iac": reader + policy });
  expect(await stack.fail(APPLY)).toMatch(/more.iac:1:1 error policy-violation.*not_three/);
  expect(stack.exists("b")).toBe(false);

  stack.write({
    "more.iac": `unit "ubx_password" "p" { length = 8 }\n${file("b", "~unit.ubx_password.p.result")}${policy}`,
  });
  for (const format of ["text", "json", "markdown"])
    expect((await stack.succeed(["plan", "--format", format])).stdout).toMatch(/undecided.*not_three/s);
});
