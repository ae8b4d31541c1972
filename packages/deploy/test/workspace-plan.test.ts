import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { findWorkspace, loadSettings } from "@ubx/compiler";
import {
  applyWorkspace,
  planWorkspace,
  planWorkspaceDestroy,
  readSavedPlan,
  resultOf,
  withStack,
  writeSavedPlan,
  type Outcomes,
} from "../src/index.ts";
import {
  applyCheckedPlans,
  checkWorkspacePlan,
  planWorkspaceToSave,
  readWorkspacePlan,
  requireSameWorkspace,
  workspacePlanOf,
} from "../src/internal.ts";
import { file, project } from "./support.ts";

const net = (content: string): string => `${file("a", content)}output "text" { value = ~unit.ubx_file.a.content }\n`;
const listing = (...labels: string[]): string =>
  `workspace "w" {\n${labels.map((label) => `stack "${label}" { path = "${label}" }\n`).join("")}}\n`;
const statuses = (outcomes: Outcomes<unknown>) =>
  [...outcomes].map(
    ([label, one]) => `${label} ${one.status === "failed" ? (one.error as Error).message : one.status}`,
  );

function pair(app = file("a", "~@net.text")) {
  const demo = project({
    "workspace.xcl": listing("net", "app"),
    "net/main.iac": net('"one"'),
    "app/main.iac": app,
    ".ubx/state/made": "",
  });
  const planFile = path.join(demo.directory, "all.plan");
  const workspace = () => findWorkspace(demo.options).workspace;
  return {
    ...demo,
    planFile,
    workspace,
    async save() {
      const stacks = await demo.stacks();
      writeSavedPlan(
        planFile,
        workspacePlanOf(workspace(), "dev", stacks, await planWorkspaceToSave(stacks, demo.context)),
      );
    },
    check: async () => checkWorkspacePlan(await demo.stacks(), demo.context, readWorkspacePlan(planFile)),
    deploy: async () => applyWorkspace(await demo.stacks(), demo.context),
    content: (label: string) => demo.engine.stacks.get(label)?.units.get("unit.ubx_file.a")?.content,
    warnings: () =>
      demo.events
        .splice(0)
        .flatMap((event) => (event.kind === "diagnostic" && event.severity === "warning" ? event.message : [])),
  };
}

describe("a saved workspace plan", () => {
  test("gives a reader the value that was unknown, for a new producer and for a changed one", async () => {
    const demo = pair();
    for (const text of ["one", "two"]) {
      demo.write({ "net/main.iac": net(`"${text}"`) });
      await demo.save();
      await applyCheckedPlans(await demo.stacks(), demo.context, await demo.check());
      expect(demo.content("app")).toBe(text);
    }
    expect(statuses(await demo.check())).toEqual(["net the saved plan is stale: the state has changed", "app skipped"]);
  });

  test.each<[string, (demo: ReturnType<typeof pair>) => unknown]>([
    ["the program has changed", (demo) => demo.write({ "app/more.iac": file("c", '"x"') })],
    ["the state has changed", (demo) => demo.engine.stacks.get("app")?.units.delete("unit.ubx_file.b")],
    ["the list of changes differs", (demo) => (demo.engine.secret = "two")],
  ])("changes no stack if for the last one %s", async (reason, spoil) => {
    const demo = pair(file("a", "~@net.text") + file("b", 'secret("env", "S")'));
    await demo.deploy();
    demo.write({ "net/main.iac": net('"two"') });
    await demo.save();
    spoil(demo);
    const checked = await demo.check();
    expect(statuses(checked)).toEqual(["net done", `app the saved plan is stale: ${reason}`]);
    await expect(async () => applyCheckedPlans(await demo.stacks(), demo.context, checked)).rejects.toThrow('"app"');
    expect(demo.content("net")).toBe("one");
  });

  test("stops a reader whose real plan goes beyond the saved one, and shows the step", async () => {
    const demo = pair(file("a", "~@net.text") + file("b", 'secret("env", "S")'));
    await demo.deploy();
    demo.write({ "net/main.iac": net('"two"') });
    await demo.save();
    demo.engine.beforeApply = () => (demo.engine.secret = "two");
    const outcomes = await applyCheckedPlans(await demo.stacks(), demo.context, await demo.check());
    expect(outcomes.get("app")).toMatchObject({ error: { refused: [{ address: "unit.ubx_file.b" }] } });
    expect([demo.content("net"), demo.content("app")]).toEqual(["two", "one"]);
  });

  test("is refused while a block waits for another stack, and names that stack", async () => {
    const demo = pair('unit "ubx_file" "a" { for_each = toset([~@net.text]); path = each.key; content = "x" }');
    await expect(demo.save()).rejects.toThrow(
      'unit.ubx_file.a of stack "app" is decided only after stack "net" is applied',
    );
  });

  test("is for one environment and one list of stacks, and is not taken for one stack's plan", async () => {
    const demo = pair();
    await demo.save();
    const check =
      (env = "dev") =>
      () =>
        requireSameWorkspace(readWorkspacePlan(demo.planFile), demo.workspace(), env);
    expect(check("prod")).toThrow('it is for environment "dev"');
    demo.write({ "workspace.xcl": listing("net", "app", "db"), "db/main.iac": "" });
    expect(check()).toThrow('stack "db" has been added');
    demo.write({ "workspace.xcl": listing("net") });
    expect(check()).toThrow('no longer has stack "app"');
    expect(() => readSavedPlan(demo.planFile)).toThrow("is the plan of a workspace");
    demo.write({ "all.plan": '{ "ubx_workspace_plan": 2 }' });
    expect(check()).toThrow("not a plan that this version of ubx saved");
  });
});

describe("a stack's deployed readers", () => {
  const planDestroy = (demo: ReturnType<typeof pair>) =>
    withStack({ settings: loadSettings({ ...demo.options, stack: "net" }).settings }, demo.context, (run) =>
      run.planDestroy(),
    );

  test("are named before it is destroyed, unless they go too, or are not deployed", async () => {
    const demo = pair();
    await demo.deploy();
    await planDestroy(demo);
    expect(demo.warnings()).toEqual([expect.stringContaining('the deployed stack "app" reads this stack (text)')]);
    await planWorkspaceDestroy(await demo.stacks(), demo.context);
    demo.engine.stacks.delete("app");
    await planDestroy(demo);
    expect(demo.warnings()).toEqual([]);
  });

  test("are named by a plan that drops an output, until they have been applied without it", async () => {
    const demo = pair();
    await demo.deploy();
    demo.write({ "net/main.iac": file("a", '"one"'), "app/main.iac": file("a", '"own"') });
    const warnings = async () => resultOf(await planWorkspace(await demo.stacks(), demo.context), "net")?.plan.warnings;
    expect(await warnings()).toEqual(['the deployed stack "app" reads output "text", which this plan removes']);
    await withStack(await demo.stack({ stack: "app" }), demo.context, async (run) => run.apply(await run.plan()));
    expect(await warnings()).toBeUndefined();
  });
});
