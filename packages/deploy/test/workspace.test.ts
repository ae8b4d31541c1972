import { setTimeout as delay } from "node:timers/promises";
import { expect, test } from "@jest/globals";
import { loadSettings } from "@ubx/compiler";
import {
  applyWorkspace,
  destroyWorkspace,
  planWorkspace,
  planWorkspaceDestroy,
  resultOf,
  stackToDestroy,
  type Outcomes,
} from "../src/index.ts";
import { destroyOrder } from "../src/workspace/destroy-order.ts";
import { file, project } from "./support.ts";

const OUTPUT = 'output "text" { value = ~unit.ubx_file.a.content }\n';

function workspace(sources: Record<string, string>) {
  const listed = Object.keys(sources).map((label) => `stack "${label}" { path = "${label}" }\n`);
  return project({
    "workspace.xcl": `workspace "w" {\n${listed.join("")}}\n`,
    ...Object.fromEntries(Object.entries(sources).map(([label, source]) => [`${label}/main.iac`, source])),
  });
}

const chain = (first = '"x"') =>
  workspace({ app: file("a", "~@db.text"), db: file("a", "~@net.text") + OUTPUT, net: file("a", first) + OUTPUT });
const statuses = (outcomes: Outcomes<unknown>) => [...outcomes].map(([label, { status }]) => `${label} ${status}`);
const projectsOf = (steps: readonly string[]) => steps.map((step) => step.split(" ")[0]);

test("a plan shows another stack's new output as unknown, and its apply passes on the real one", async () => {
  const demo = chain();
  const stacks = await demo.stacks();
  const approved = await planWorkspace(stacks, demo.context);
  expect(resultOf(approved, "app")?.plan.changes[0]?.attributes).toContainEqual({
    path: "content",
    new: { kind: "unknown" },
  });
  const outcomes = await applyWorkspace(stacks, { ...demo.context, parallel: 4 }, { approved });
  expect(statuses(outcomes)).toEqual(["net done", "db done", "app done"]);
  expect(demo.engine.stacks.get("app")?.units.get("unit.ubx_file.a")?.content).toBe("x");
});

test("a stack whose second plan goes beyond the approved one is refused, or else reviewed", async () => {
  const demo = workspace({
    net: file("a", '"x"') + OUTPUT,
    app: file("a", "~@net.text") + file("b", 'secret("env", "S")'),
  });
  const stacks = await demo.stacks();
  await applyWorkspace(stacks, demo.context);
  const approved = await planWorkspace(stacks, demo.context);
  demo.engine.secret = "two";
  demo.engine.steps.length = 0;
  expect(statuses(await applyWorkspace(stacks, demo.context, { approved }))).toEqual(["net done", "app failed"]);
  expect(demo.engine.steps).toEqual([]);

  const reviewed: string[] = [];
  await applyWorkspace(stacks, demo.context, { approved, review: (label) => void reviewed.push(label) });
  expect([reviewed, demo.engine.steps]).toEqual([["app"], ["app update unit.ubx_file.b"]]);
});

test("a failure stops only the stacks that depend on the failed one", async () => {
  const demo = workspace({ net: file("a", '"fail"') + OUTPUT, app: file("a", "~@net.text"), own: file("a", '"x"') });
  const outcomes = await applyWorkspace(await demo.stacks(), demo.context);
  expect(statuses(outcomes).sort()).toEqual(["app skipped", "net failed", "own done"]);
  expect(outcomes.get("app")).toMatchObject({ blockedBy: "net" });
});

test("no more stacks run at once than `parallel` allows", async () => {
  const demo = workspace(Object.fromEntries(["a", "b", "c", "d", "e"].map((label) => [label, file("a", '"x"')])));
  let [running, most] = [0, 0];
  demo.engine.beforeApply = async () => {
    most = Math.max(most, ++running);
    while (most < 2) await delay(1);
    await delay(5);
    running--;
  };
  await applyWorkspace(await demo.stacks(), { ...demo.context, parallel: 2 });
  expect([most, demo.engine.steps.length]).toEqual([2, 5]);
});

test("an interrupt ends the running stack, and starts no other", async () => {
  const demo = chain();
  const interrupt = new AbortController();
  demo.engine.beforeApply = (label) => label === "db" && interrupt.abort();
  const outcomes = await applyWorkspace(await demo.stacks(), { ...demo.context, interrupt: interrupt.signal });
  expect(statuses(outcomes)).toEqual(["net done", "db interrupted", "app skipped"]);
});

test("stacks are destroyed in the reverse order, which state knows when the source is broken", async () => {
  const demo = chain();
  await applyWorkspace(await demo.stacks(), demo.context);
  demo.write({ "app/main.iac": "unit {{", "db/main.iac": "unit {{", "net/main.iac": "unit {{" });
  const stacks = new Map(
    [...demo.compileAll()].map(([stack, compiled]) => [
      stack,
      stackToDestroy(loadSettings({ ...demo.options, stack }).settings, compiled),
    ]),
  );
  await destroyWorkspace(stacks, demo.context, await planWorkspaceDestroy(stacks, demo.context));
  expect(projectsOf(demo.engine.steps)).toEqual(["net", "db", "app", "app", "db", "net"]);
});

test("where the source and state disagree on the order of a destroy, state wins", () => {
  const order = destroyOrder(
    new Map([
      ["a", { deployed: ["b"], written: [], sourceIsSound: true }],
      ["b", { deployed: [], written: ["a"], sourceIsSound: true }],
    ]),
  );
  expect(Object.fromEntries(order)).toEqual({ a: [], b: ["a"] });
});

test("after an edit of a workspace's backend, each stack is told the old one as it was written, and a file of its own", async () => {
  const workspace = (backend: string) => ({
    "workspace.xcl": `workspace "w" {\n${backend}\nstack "net" { path = "net" }\n}`,
  });
  const demo = project({ ...workspace(""), "net/main.iac": file("a", '"x"') });
  await applyWorkspace(await demo.stacks(), demo.context);
  demo.engine.stacks.clear();
  demo.write(workspace('backend = "file://other"'));
  expect(resultOf(await planWorkspace(await demo.stacks(), demo.context), "net")?.plan.warnings).toEqual([
    expect.stringMatching(/set backend back to file:\/\/\.ubx\/state and run `ubx state export .* > net.state.json`/),
  ]);
});
