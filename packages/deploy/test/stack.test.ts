import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { compile, loadSettings, type CompileOptions } from "@ubx/compiler";
import {
  hasChanges,
  InterruptedError,
  readSavedPlan,
  stackToDestroy,
  withStack,
  writeSavedPlan,
  type PlanOptions,
} from "../src/index.ts";
import { canonicalAddresses } from "../src/stack/addresses.ts";
import { stackMeta } from "../src/stack/meta.ts";
import { brief, file, project } from "./support.ts";

type Project = ReturnType<typeof project>;

const deploy = async (demo: Project, options?: PlanOptions) =>
  withStack(await demo.stack(), demo.context, async (run) => run.apply(await run.plan(options)));

test("a plan changes nothing, its apply gives the outputs, and the next plan is empty", async () => {
  const demo = project({ "main.iac": `${file("a", '"x"')}output "text" { value = ~unit.ubx_file.a.content }` });
  await withStack(await demo.stack(), demo.context, async (run) => {
    const planned = await run.plan();
    expect([brief(planned.plan.changes), demo.engine.steps]).toEqual([["create unit.ubx_file.a"], []]);
    expect(await run.apply(planned)).toEqual([{ name: "text", secret: false, value: "x" }]);
    expect(brief(run.finished)).toEqual(["create unit.ubx_file.a"]);
    expect(hasChanges((await run.plan()).plan)).toBe(false);
  });
});

test("a stack with errors is refused before an engine starts", async () => {
  const demo = project({ "main.iac": file("a", "local.missing") });
  await expect(demo.stack()).rejects.toThrow(/stack "demo" has errors:\n.*missing/);
});

test("an engine that is neither offered nor locked is refused, with the names of those that are", async () => {
  const demo = project({ "main.iac": file("a", '"x"') });
  await expect(withStack(await demo.stack({ engine: "other" }), demo.context, async () => 0)).rejects.toMatchObject({
    help: expect.stringContaining("choose one of: memory"),
  });
});

test("a target reaches what it depends on, and nothing else", async () => {
  const demo = project({ "main.iac": file("a", '"x"') + file("b", "~unit.ubx_file.a.content") + file("c", '"z"') });
  await deploy(demo, { targets: ["ubx_file.b"] });
  expect(demo.engine.steps).toEqual(["demo create unit.ubx_file.a", "demo create unit.ubx_file.b"]);
});

test("an address is taken under either spelling of its type", () => {
  const { options } = project({ "main.iac": "" });
  expect(canonicalAddresses(["component.net.unit.aws_subnet.a[0]", "aws_db_instance.main"], options)).toEqual([
    "component.net.unit.aws_ec2_subnet.a[0]",
    "unit.aws_rds_instance.main",
  ]);
  expect(() => canonicalAddresses(["unit.aws_subnet.a[x]"], options)).toThrow("is not an address");
});

test("a plan that the engine no longer remembers is made again, and refused if it has grown", async () => {
  const demo = project({ "main.iac": file("a", 'secret("env", "S")') });
  await deploy(demo);
  const stack = await demo.stack();
  const planned = await withStack(stack, demo.context, (run) => run.plan());
  demo.engine.secret = "two";
  await expect(withStack(stack, demo.context, (run) => run.apply(planned))).rejects.toThrow("no longer what was");
  expect(demo.engine.steps).toEqual(["demo create unit.ubx_file.a"]);
});

test("ubx.yaml decides whether a plan refreshes, unless the caller does", async () => {
  const demo = project({ "main.iac": file("a", '"x"') });
  await deploy(demo);
  await deploy(demo, { refresh: true });
  demo.write({ "ubx.yaml": "refresh: true" });
  await deploy(demo);
  await deploy(demo, { refresh: false });
  expect(demo.engine.planned.map(({ refresh }) => refresh)).toEqual([false, true, true, false]);
});

describe("an excluded address", () => {
  const files = {
    "main.iac": `${file("a", '"x"')}${file("b", "~unit.ubx_file.a.content")}
      unit "ubx_file" "many" { count = 2; path = "m\${count.index}"; content = "x" }
      component "site" { source = "./site"; text = ~unit.ubx_file.b.content }
      component "own" { source = "./site"; text = "x" }`,
    "site/main.iac": `input "text" { type = string }\n${file("page", "input.text")}${file("logo", '"x"')}`,
  };
  const planOf = async (demo: Project, options: PlanOptions) =>
    (await withStack(await demo.stack(), demo.context, (run) => run.plan(options))).plan.changes.map(({ address }) =>
      address.replace(/(unit\.ubx_file|component)\./g, ""),
    );

  test.each([
    [["ubx_file.a"], ["own.logo", "own.page", "many[0]", "many[1]"]],
    [
      ["ubx_file.many[1]", "component.own.unit.ubx_file.logo", "component.site"],
      ["own.page", "a", "b", "many[0]"],
    ],
  ])("such as %j is left out, with all that depends on it", async (exclude, planned) => {
    expect(await planOf(project(files), { exclude })).toEqual(planned);
  });

  test("is not deleted when its block is gone, although other units are", async () => {
    const demo = project(files);
    await deploy(demo);
    demo.write({ "main.iac": file("a", '"x"') });
    expect(await planOf(demo, { exclude: ["component.site", "component.own", "ubx_file.b"] })).toEqual([
      "many[0]",
      "many[1]",
    ]);
  });

  test("survives a destroy, with all that it depends on", async () => {
    const demo = project(files);
    await deploy(demo);
    const exclude = ["ubx_file.b", "ubx_file.many", "component.site"];
    const { plan } = await withStack(await demo.stack(), demo.context, (run) => run.planDestroy({ exclude }));
    expect(brief(plan?.changes)).toEqual(["logo", "page"].map((name) => `delete component.own.unit.ubx_file.${name}`));
  });

  test("must match something, and leave something", async () => {
    await expect(planOf(project(files), { exclude: ["ubx_file.typo"] })).rejects.toThrow("matches nothing");
    const scope = { targets: ["ubx_file.b"], exclude: ["ubx_file.a"] };
    await expect(planOf(project(files), scope)).rejects.toThrow("leaves nothing");
  });
});

test("a run that fails still says what it finished", async () => {
  const demo = project({ "main.iac": file("a", '"x"') + file("b", '"fail"; depends_on = [unit.ubx_file.a]') });
  await withStack(await demo.stack(), demo.context, async (run) => {
    await expect(run.apply(await run.plan())).rejects.toThrow("unit.ubx_file.b failed");
    expect(brief(run.finished)).toEqual(["create unit.ubx_file.a"]);
  });
});

test("after an interrupt, no call to the engine starts", async () => {
  const demo = project({ "main.iac": file("a", '"x"') });
  const interrupt = new AbortController();
  await withStack(await demo.stack(), { ...demo.context, interrupt: interrupt.signal }, async (run) => {
    const planned = await run.plan();
    interrupt.abort();
    await expect(run.apply(planned)).rejects.toBeInstanceOf(InterruptedError);
  });
  expect(demo.engine.steps).toEqual([]);
});

test("a new environment whose name is near an existing one gets a note", async () => {
  const demo = project({ "main.iac": file("a", '"x"') });
  await withStack(await demo.stack({ environment: "prd" }), demo.context, async (run) =>
    run.noteNewEnvironment((await run.plan()).plan),
  );
  expect(demo.events).toContainEqual(expect.objectContaining({ message: expect.stringMatching(/--env prod\?$/) }));
});

test("a stack is destroyed when its source is broken", async () => {
  const demo = project({ "main.iac": file("a", '"x"') });
  await deploy(demo);
  demo.write({ "main.iac": "unit {{" });
  const stack = stackToDestroy(loadSettings(demo.options).settings, compile(demo.options));
  await withStack(stack, demo.context, async (run) => run.destroy(await run.planDestroy()));
  expect(demo.engine.steps.at(-1)).toBe("demo delete unit.ubx_file.a");
});

test("an engine is told how a command chooses the stack from the user's directory", () => {
  const settings = loadSettings(project({ "main.iac": "" }).options).settings;
  const from = (cwd: string, directory: string, root = directory) =>
    stackMeta({ ...settings, directory, root }, cwd).stackArguments;
  expect([from("/a", "/a"), from("/a", "/a/my stack"), from("/w/x", "/w/s", "/w"), from("/", "/w/s", "/w")]).toEqual([
    undefined,
    "'my stack'",
    "--stack demo",
    "--stack demo w",
  ]);
});

describe("a saved plan", () => {
  const source = `input "text" { default = "x" }
    input "token" { default = "hunter2"; sensitive = true }
    ${file("a", "input.text")}${file("b", "input.token")}${file("c", 'nonsensitive(secret("env", "S"))')}`;

  async function saved(options?: PlanOptions) {
    const demo = project({ "main.iac": source });
    const name = path.join(demo.directory, "saved.plan");
    const made = await withStack(await demo.stack(), demo.context, (run) => run.planToSave(options));
    writeSavedPlan(name, made.saved);
    const apply = async (more?: Partial<CompileOptions>) =>
      withStack(await demo.stack(more), demo.context, async (run) =>
        run.apply(await run.planAgain(readSavedPlan(name))),
      );
    return { ...demo, name, apply };
  }

  test("holds no secret, and is applied with its own targets", async () => {
    const demo = await saved({ targets: ["ubx_file.b"] });
    expect(readFileSync(demo.name, "utf8")).not.toContain("hunter2");
    await demo.apply();
    expect(demo.engine.steps).toEqual(["demo create unit.ubx_file.b"]);
  });

  test.each<[string, (demo: Project) => unknown, Partial<CompileOptions>?]>([
    ["environment", () => undefined, { environment: "prod" }],
    ["inputs", () => undefined, { inputs: [{ name: "text", text: "y" }] }],
    ["secrets", () => undefined, { inputs: [{ name: "token", text: "other" }] }],
    ["program", (demo) => demo.write({ "more.iac": file("d", '"x"') }), {}],
    ["state", (demo) => deploy(demo, { targets: ["ubx_file.a"] }), {}],
    ["changes", (demo) => (demo.engine.secret = "two"), {}],
  ])("is stale, and changes nothing, after a change of its %s", async (differs, change, more) => {
    const demo = await saved();
    await change(demo);
    demo.engine.steps.length = 0;
    await expect(demo.apply(more)).rejects.toMatchObject({ differs });
    expect(demo.engine.steps).toEqual([]);
  });

  test("replaces an earlier plan or an empty file, and no other file", async () => {
    const demo = await saved();
    const plan = readSavedPlan(demo.name);
    demo.write({ empty: "", "other.json": '{ "a": 1 }' });
    for (const name of ["saved.plan", "empty"]) writeSavedPlan(path.join(demo.directory, name), plan);
    for (const name of ["main.iac", "other.json"])
      expect(() => writeSavedPlan(path.join(demo.directory, name), plan)).toThrow("is not a saved plan");
    expect(readFileSync(path.join(demo.directory, "main.iac"), "utf8")).toBe(source);
  });

  test("that is missing, or is some other file, is refused", async () => {
    const { directory } = await saved();
    expect(() => readSavedPlan(path.join(directory, "none"))).toThrow("there is no saved plan");
    expect(() => readSavedPlan(path.join(directory, "main.iac"))).toThrow("is not a plan");
  });
});
