import { cpSync } from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { repository } from "../support/cli.ts";
import { deployable, filesHolding, lendPackages, type Deployable, type PlannedChange } from "../support/deploy.ts";

const LABELS = ["credentials", "database", "app"];
const USERS = "stacks/database/out/dev/users.txt";
const ENVIRONMENT = "stacks/app/out/dev/app.env";

// Each test goes on from the one before.
describe("the three-stack example", () => {
  let shop: Deployable;

  beforeAll(async () => {
    shop = await deployable({});
    cpSync(path.join(repository, "examples", "workspace"), shop.directory, {
      recursive: true,
      filter: (file) => ![".ubx", "out"].includes(path.basename(file)),
    });
    for (const label of LABELS) await lendPackages(shop.path(`stacks/${label}`));
  }, 300_000);

  test("has a first plan in which other stacks' outputs are unknown, and writes nothing", async () => {
    const { stdout } = await shop.succeed(["workspace", "plan", "--format", "json"]);
    const stacks: { name: string; changes: PlannedChange[] }[] = JSON.parse(stdout).stacks;
    expect(stacks.map(({ name }) => name)).toEqual(LABELS);
    const unknown = { path: "content", new: { kind: "unknown" }, forces_replacement: false };
    expect(stacks.slice(1).flatMap(({ changes }) => changes.map(({ attributes }) => attributes))).toEqual(
      Array(3).fill(expect.arrayContaining([unknown])),
    );
    expect([shop.exists(".ubx/state"), shop.exists(USERS)]).toEqual([false, false]);
  }, 300_000);

  test("applies no stand-in for a stack that is not deployed, even when a variable asks for one", async () => {
    const env = { UBX_UNDEPLOYED_STACKS: JSON.stringify(LABELS) };
    expect(await shop.fail(["apply", "--yes", "--stack", "app"], { env })).toContain(
      'stack "database" is not deployed in environment "dev"',
    );
    expect(shop.exists("stacks/app/out")).toBe(false);
  }, 300_000);

  test("applies in order, and passes a secret on that is never in clear", async () => {
    const { stdout } = await shop.succeed(["workspace", "apply", "--yes"]);
    expect(stdout).toMatch(
      /credentials +applied +1 created.*\n +database +applied +1 created.*\n +app +applied +2 created/,
    );
    const [, password = ""] = /^shop (\w{24})\n$/.exec(shop.read(USERS)) ?? [];
    expect(shop.read(ENVIRONMENT)).toBe(`DATABASE_URL=postgres://shop:${password}@localhost:5432/shop\n`);
    expect(filesHolding(shop.directory, password).sort()).toEqual([ENVIRONMENT, USERS].map(shop.path));
    expect(shop.printed.join("")).not.toContain(password);
  }, 300_000);

  test("is destroyed in reverse order, which state knows when the source is broken", async () => {
    for (const label of LABELS) shop.write({ [`stacks/${label}/main.iac`]: "unit {{ broken" });
    shop.write({
      "workspace.xcl": `workspace "shop" {\n${["database", "app", "credentials"]
        .map((label) => `stack "${label}" { path = "./stacks/${label}" }\n`)
        .join("")}}\n`,
    });
    const { stderr } = await shop.succeed(["workspace", "destroy", "--yes"]);
    const steps = [...stderr.matchAll(/^\[(\w+)\] +(?:destroying\.\.\.|- deleted)/gm)].map(([, label]) => label);
    expect(steps).toEqual(["app", "app", "app", "database", "database", "credentials", "credentials"]);
    expect([shop.exists(USERS), shop.exists(ENVIRONMENT)]).toEqual([false, false]);
  }, 300_000);
});

test("a failure stops only the stacks that need the failed one, and the summary says what ran", async () => {
  const file = (content: string): string => `unit "ubx_file" "a" { path = "made"; content = ${content} }\n`;
  const sources = {
    broken: `${file('secret("env", "NOT_SET")')}output "id" { value = ~unit.ubx_file.a.id }\n`,
    reader: file("~@broken.id"),
    apart: file('"text"'),
  };
  const labels = Object.keys(sources);
  const whole = await deployable({
    "workspace.xcl": `workspace "w" {\n${labels.map((label) => `stack "${label}" { path = "${label}" }\n`).join("")}}\n`,
    ...Object.fromEntries(Object.entries(sources).map(([label, source]) => [`${label}/main.iac`, source])),
  });
  for (const label of labels) await lendPackages(whole.path(label));

  const { code, stdout } = await whole.run(["workspace", "apply", "--yes"]);
  expect(code).toBe(1);
  expect(stdout).toMatch(/^ +broken +failed +secret\("env", "NOT_SET"\) does not exist$/m);
  expect(stdout).toMatch(/^ +reader +skipped +waits for broken$/m);
  expect(stdout).toMatch(/^ +apart +applied +1 created/m);
  expect(stdout).toContain("1 of 3 stacks applied.");
  expect(labels.filter((label) => whole.exists(`${label}/made`))).toEqual(["apart"]);
}, 300_000);
