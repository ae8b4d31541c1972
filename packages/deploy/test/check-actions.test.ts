import { rmSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { compile, loadSettings } from "@ubx/compiler";
import type { Change } from "@ubx/plugin-sdk";
import { stackToDestroy, withStack, type PlanOptions } from "../src/index.ts";
import { brief, file, project } from "./support.ts";

const keep = (actions = '"replace", "delete"', more = ""): string =>
  `policy "keep" {\n${more}\nrule { resource = "ubx_file"; forbid = [${actions}] }\n}\n`;
const [A, B] = [file("a", '"a"'), file("b", '"b"')];

async function deployed(rules = keep()) {
  const demo = project({ "main.iac": A + B, "ubx.yaml": "policies: [./rules]", "rules/main.iac": rules });
  await withStack(await demo.stack(), demo.context, async (run) => run.apply(await run.plan()));
  const toDestroy = () => stackToDestroy(loadSettings(demo.options).settings, compile(demo.options));
  return {
    ...demo,
    plan: async (options?: PlanOptions) =>
      (await withStack(await demo.stack(), demo.context, (run) => run.plan(options))).plan,
    planDestroy: () => withStack(toDestroy(), demo.context, (run) => run.planDestroy()),
  };
}

test("a plan is judged by what it does, so targets that leave a forbidden step out let it through", async () => {
  const demo = await deployed();
  demo.write({ "main.iac": file("a", '"new"') });
  await expect(demo.plan()).rejects.toThrow(/^rules\/main.iac:3:\d+ policy-violation: .* to delete unit.ubx_file.b/);
  expect(brief((await demo.plan({ targets: ["ubx_file.a"] })).changes)).toEqual(["update unit.ubx_file.a"]);
  await expect(demo.plan({ targets: ["ubx_file.a"], replace: ["ubx_file.a"] })).rejects.toThrow("to replace");
});

test("a saved plan is judged by the policies of the moment at which it is applied", async () => {
  const demo = await deployed(keep('"replace"'));
  demo.write({ "main.iac": A });
  const { saved } = await withStack(await demo.stack(), demo.context, (run) => run.planToSave());
  demo.write({ "rules/main.iac": keep() });
  await expect(withStack(await demo.stack(), demo.context, (run) => run.planAgain(saved))).rejects.toThrow("forbids");
});

test("a policy that only warns is among the plan's warnings", async () => {
  const demo = await deployed(keep(undefined, 'severity = "warn"'));
  demo.write({ "main.iac": A });
  expect((await demo.plan()).warnings).toEqual([expect.stringContaining("to delete unit.ubx_file.b")]);
});

test("a pack holds for a destroy, even if the stack's source is broken or gone", async () => {
  const demo = await deployed();
  await expect(demo.planDestroy()).rejects.toThrow("forbids a plan to delete");
  demo.write({ "main.iac": 'unit "ubx_file" {{' });
  await expect(demo.planDestroy()).rejects.toThrow("forbids a plan to delete");
  rmSync(path.join(demo.directory, "main.iac"));
  await expect(demo.planDestroy()).rejects.toThrow("forbids a plan to delete");
  demo.write({ "rules/main.iac": keep('"replace"') });
  expect((await demo.planDestroy()).plan?.changes).toHaveLength(2);
});

test("a destroy does not go ahead without a pack that cannot be read", async () => {
  const demo = await deployed();
  demo.write({ "rules/main.iac": keep('"delte"') });
  await expect(demo.planDestroy()).rejects.toThrow('"delte" is not an action');
  rmSync(path.join(demo.directory, "rules"), { recursive: true });
  await expect(demo.planDestroy()).rejects.toThrow('there is no directory "./rules"');
  // Commands that take no action, such as drift, still use the source.
  expect(stackToDestroy(loadSettings(demo.options).settings, compile(demo.options)).checked).toBeDefined();
});

test("the rest of an earlier replacement is judged by whether it ends an object", async () => {
  const demo = await deployed(keep('"replace"'));
  const planOf = (change: Omit<Change, "address">) => {
    demo.engine.plan = async () => ({ changes: [{ address: "unit.ubx_file.a", ...change }] });
    return demo.plan();
  };
  expect((await planOf({ action: "replace", reason: "unfinished" })).changes).toHaveLength(1);
  await expect(planOf({ action: "delete", reason: "leftover" })).rejects.toThrow("to replace");
});

test("an engine that does not list its changes is refused where it might take a forbidden action", async () => {
  const demo = await deployed(keep('"replace"'));
  demo.engine.plan = async () => ({ changes: [], summary: "some things change" });
  demo.engine.state = undefined;
  await expect(demo.plan()).rejects.toThrow("does not list what it would do");
  expect((await demo.planDestroy()).plan).toBeUndefined();
});
