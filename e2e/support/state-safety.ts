// What must hold for state on every engine.
import { rmSync } from "node:fs";
import { expect, test } from "@jest/globals";
import type { Files } from "./cli.ts";
import { brief, type Deployable } from "./deploy.ts";

const APPLY = ["apply", "--yes"];
const DESTROY = ["destroy", "--yes"];

/** `type` takes `length` and `keepers`. `settings` are the lines of `ubx.yaml` that choose the engine. */
export function testStateSafety(make: (files: Files) => Promise<Deployable>, type: string, settings: string): void {
  const unit = (name: string, more = ""): string => `unit "${type}" "${name}" {\n length = 9\n ${more}\n}\n`;

  test("a destroy without a required input keeps the source's guards", async () => {
    const source = (lifecycle: string): string =>
      `input "n" { type = int }\n${unit("db", `count = input.n\n lifecycle { ${lifecycle} }`)}`;
    const stack = await make({ "main.iac": source("") });
    await stack.succeed([...APPLY, "--input", "n=1"]);

    stack.write({ "main.iac": source("prevent_destroy = true") });
    expect(await stack.fail(DESTROY)).toMatch(/prevent_destroy forbids deleting or replacing unit.*db\[0\]/);
    stack.write({ "main.iac": source("retain_on_delete = input.n > 0") });
    expect(await stack.fail(DESTROY)).toMatch(/whether retain_on_delete holds for .*db\[0\].*\n.*from among n/);
    stack.write({ "main.iac": source("retain_on_delete = true") });
    expect(await stack.changes(DESTROY)).toMatchObject([{ action: "forget" }]);
  });

  test("a value that is marked sensitive later is hidden in state, also in a unit that moves or that reads it", async () => {
    const source = (input: string, name: string): string =>
      `input "s" { ${input} }\n${unit(name, "keepers = { k = input.s }")}${unit("b", `keepers = { k = ~unit.${type}.${name}.keepers["k"] }`)}`;
    const stack = await make({ "main.iac": source("", "a") });
    const env = { UBX_INPUT_s: "marker-71" };
    await stack.succeed(APPLY, { env });
    expect((await stack.succeed(["state", "show", `${type}.b`])).stdout).toContain("marker-71");

    stack.write({
      "main.iac": `${source("sensitive = true", "c")}moved { from = unit.${type}.a; to = unit.${type}.c }`,
    });
    expect(brief(await stack.changes(APPLY, { env })).join()).not.toMatch(/replace|create/);
    for (const args of [["show", `${type}.b`], ["show", `${type}.c`], ["export"]])
      expect((await stack.succeed(["state", ...args])).stdout).not.toContain("marker-71");
  });

  test("an edited backend and a lost state are noticed, and the advice moves the state", async () => {
    const at = (backend: string): Files => ({ "ubx.yaml": `${settings}project: p\nbackend: file://${backend}\n` });
    const stack = await make({ "main.iac": unit("a"), ...at(".ubx/state") });
    await stack.succeed(APPLY);
    expect((await stack.succeed([...DESTROY, "--env", "deb"])).stderr).toContain(
      "has no state. Did you mean --env dev?",
    );
    const { stdout: exported } = await stack.succeed(["state", "export"]);

    stack.write(at("../shared"));
    const { warnings } = JSON.parse((await stack.succeed(["plan", "--format", "json"])).stdout);
    expect(warnings).toEqual([expect.stringMatching(/its state in file:..\.ubx.state.*ubx state export/)]);
    expect(await stack.fail(DESTROY)).toContain("set backend back to file://.ubx/state");

    expect(await stack.fail(["state", "import", "-", "--env", "prod"], { stdin: exported })).toContain(
      'this is the state of environment "dev" of project "p"',
    );
    await stack.succeed(["state", "import", "-"], { stdin: exported });
    expect(await stack.succeed(["plan"])).toMatchObject({ stdout: "No changes.\n" });
    rmSync(stack.path("../shared"), { recursive: true });
    expect(await stack.fail(DESTROY)).toContain("that state is now missing or empty");

    await stack.succeed(["state", "import", "-"], { stdin: exported });
    await stack.succeed(DESTROY);
    expect((await stack.succeed(DESTROY)).stderr).not.toContain("warning");
  });

  test("with --lock-timeout, two applies that start together both succeed, and make each object once", async () => {
    const stack = await make({ "main.iac": unit("a", "count = 5") });
    const runs = await Promise.all([1, 2].map(() => stack.changes([...APPLY, "--lock-timeout", "2m"])));
    expect(runs.map(({ length }) => length).sort()).toEqual([0, 5]);
  });
}
