import { renameSync, rmSync } from "node:fs";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { brief, deployable, type Deployable } from "../support/deploy.ts";

const source = `
input "text" { default = "one" }
unit "ubx_password" "key" { length = 8 }
unit "ubx_file" "jobs" {
  for_each = ["eu", "us"]
  path     = "jobs-\${each.key}"
  content  = input.text
}
unit "ubx_file" "jobs-asia" {
  path    = "jobs-asia"
  content = "\${input.text} \${~unit.ubx_password.key.result}"
}
`;
const addresses = [
  "unit.ubx_file.jobs-asia",
  'unit.ubx_file.jobs["eu"]',
  'unit.ubx_file.jobs["us"]',
  "unit.ubx_password.key",
];

// The tests share one deployment, and all but the last leave it as they found it.
describe("a deployed stack", () => {
  let stack: Deployable;
  const listed = async (cwd?: string): Promise<string[]> =>
    (await stack.succeed(["state", "list"], { cwd })).stdout.trimEnd().split("\n");

  beforeAll(async () => {
    stack = await deployable({ "main.iac": source }, "my café");
    await stack.succeed(["apply", "--yes", "--env", "dev"]);
  }, 300_000);

  test("is known by its addresses after the checkout is renamed and its source is gone", async () => {
    renameSync(stack.directory, stack.path("../renamed"));
    try {
      expect(await stack.changes(["plan"], { cwd: "../renamed" })).toEqual([]);
      rmSync(stack.path("../renamed/main.iac"));
      expect(await listed("../renamed")).toEqual(addresses);
    } finally {
      renameSync(stack.path("../renamed"), stack.directory);
      stack.write({ "main.iac": source });
    }
  });

  test("is not orphaned by a new project name", async () => {
    stack.write({ "ubx.yaml": "project: other\n" });
    const refusal = await stack.fail(["plan"]);
    rmSync(stack.path("ubx.yaml"));
    expect(refusal).toContain("write `project: my-cafe` in ubx.yaml");
  });

  test("names the near match of a new environment", async () => {
    expect((await stack.succeed(["plan", "--env", "dve"])).stderr).toContain(
      'this starts a new environment, "dve". Did you mean --env dev?',
    );
  });

  test("refuses a wrong or a missing key", async () => {
    expect(await stack.fail(["plan"], { env: { UBX_PASSPHRASE: "wrong" } })).toContain(
      "the key in UBX_PASSPHRASE is not the one",
    );
    const other = await deployable({});
    expect(await stack.fail(["plan"], { env: { UBX_HOME: other.env.UBX_HOME } })).toContain("there is no key here");
  });

  test("plans only its targets, and refuses one that matches nothing", async () => {
    const targeted = await stack.run([
      "plan",
      "--input",
      "text=two",
      "--target",
      'unit.ubx_file.jobs["us"]',
      "--detailed-exitcode",
    ]);
    expect(targeted).toMatchObject({
      code: 2,
      stdout: '~ update unit.ubx_file.jobs["us"]\n    content = "one" -> "two"\n\nPlan: 1 to update.\n',
    });
    expect(await stack.fail(["plan", "--target", 'unit.ubx_file.jobs["asia"]'])).toContain(
      'unit.ubx_file.jobs["asia"] matches nothing',
    );
  });

  test("reports drift, and repairs it with --refresh", async () => {
    stack.write({ "jobs-eu": "edited" });
    rmSync(stack.path("jobs-us"));
    expect(await stack.run(["drift"])).toMatchObject({
      code: 2,
      stdout:
        '~ changed unit.ubx_file.jobs["eu"]\n    content = "one" -> "edited"\n- gone unit.ubx_file.jobs["us"]\n\nDrift in 2 resources.\n',
    });
    expect(brief(await stack.changes(["apply", "--yes", "--refresh"]))).toEqual([
      'update unit.ubx_file.jobs["eu"]',
      'create unit.ubx_file.jobs["us"]',
    ]);
    expect([stack.read("jobs-eu"), stack.read("jobs-us")]).toEqual(["one", "one"]);
  });

  test("is edited by address, makes a saved plan stale, and comes back from the backup", async () => {
    await stack.succeed(["plan", "--input", "text=two", "--out", "saved.plan"]);
    expect(await stack.fail(["apply", "--plan", "saved.plan"])).toContain("these inputs differ: text");

    const { backup } = JSON.parse(
      (await stack.succeed(["state", "mv", "unit.ubx_file.jobs", "component.c.unit.ubx_file.work", "--format", "json"]))
        .stdout,
    );
    await stack.succeed(["state", "rm", "unit.ubx_password.key"]);
    expect(await listed()).toEqual([
      'component.c.unit.ubx_file.work["eu"]',
      'component.c.unit.ubx_file.work["us"]',
      "unit.ubx_file.jobs-asia",
    ]);
    expect(await stack.fail(["apply", "--plan", "saved.plan", "--input", "text=two"])).toContain(
      "the saved plan is stale: the state has changed",
    );
    expect(stack.read("jobs-eu")).toBe("one");

    await stack.succeed(["state", "import", backup]);
    expect(await listed()).toEqual(addresses);
  });

  test("destroys a target together with what depends on it", async () => {
    const destroyed = await stack.changes(["destroy", "--yes", "--target", "unit.ubx_password.key"]);
    expect(brief(destroyed)).toEqual(["delete unit.ubx_file.jobs-asia", "delete unit.ubx_password.key"]);
    expect([stack.exists("jobs-asia"), stack.exists("jobs-eu")]).toEqual([false, true]);
  });
});

test("a backend that holds other projects needs the project to be named", async () => {
  const stack = await deployable({
    "main.iac": source,
    "ubx.yaml": "backend: file://../shared\n",
    "../shared/.pulumi/stacks/theirs/dev.json": "",
  });
  expect(await stack.fail(["plan"])).toContain("is shared, so the project's name must be written down");
});
