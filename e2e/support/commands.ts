// What both real engines must do with a ubx_command.
import { mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { expect, test } from "@jest/globals";
import type { Files } from "./cli.ts";
import { brief, filesHolding, type Deployable } from "./deploy.ts";

const APPLY = ["apply", "--yes"];

const sh = (script: string): string => JSON.stringify(["sh", "-c", script]).replaceAll("${", () => "$${");
const unit = (name: string, ...lines: string[]): string => `unit "ubx_command" "${name}" {\n${lines.join("\n")}\n}\n`;

/** The lines that the commands have added to `log` since it was last taken. */
function takeLog(stack: Deployable): string[] {
  const text = stack.exists("log") ? stack.read("log") : "";
  rmSync(stack.path("log"), { force: true });
  return text.split("\n").slice(0, -1);
}

export function commandTests(project: (files: Files) => Promise<Deployable>): void {
  test("a command runs when it is created, replaced and destroyed, and never shows a secret", async () => {
    const migrate = unit(
      "migrate",
      `create = ${sh('echo "up $V $TOKEN$UBX_PASSPHRASE$UBX_INPUT_token$PULUMI_CONFIG_PASSPHRASE" >> log; echo "at ${TOKEN#user:}"; echo migrated')}`,
      `destroy = ${sh('echo "down $V $TOKEN" >> log; echo "left $TOKEN" >&2')}`,
      'environment = { V = input.v, TOKEN = "user:${input.token}" }',
      "triggers = { v = input.v }",
    );
    const head = `input "v" { default = 1 }\ninput "token" { sensitive = true }\n${migrate}
      ${unit("text", `create = ["printf", "%s", "$(id) $\${x} é"]`, `destroy = ${sh("echo text gone >> log")}`)}
      output "migrated" { value = ~unit.ubx_command.migrate.stdout }
      output "text" { value = ~unit.ubx_command.text.stdout }\n`;
    const copy = unit(
      "copy",
      `create = ${sh("cat > copied")}`,
      'destroy = ["rm", "copied"]',
      'dir = "sub"',
      "stdin = ~unit.ubx_command.text.stdout",
    );
    const stack = await project({ "main.iac": head + copy, "sub/.keep": "" });
    const given = (token: string) => ({ env: { UBX_INPUT_token: token, UBX_PASSPHRASE: "marker-key" } });
    const [first, second] = [given("marker-one"), given("marker-two")];

    await stack.succeed(["plan", "--out", "saved.plan"], first);
    expect(takeLog(stack)).toEqual([]);
    const created = await stack.succeed(["apply", "--plan", "saved.plan"], first);
    expect(takeLog(stack)).toEqual(["up 1 user:marker-one"]);
    expect(created.stderr).toContain("| unit.ubx_command.migrate: at [secret]\n| unit.ubx_command.migrate: migrated\n");
    expect(stack.read("sub/copied")).toBe("$(id) ${x} é");
    const shown = await stack.succeed(["state", "show", "unit.ubx_command.migrate"], first);
    expect(shown.stdout).toMatch(/stdout += \(secret\)/);

    stack.write({ "main.iac": head });
    const rotated = await stack.changes([...APPLY, "--refresh", "--replace", "unit.ubx_command.text"], second);
    expect(brief(rotated).sort()).toEqual([
      "delete unit.ubx_command.copy",
      "replace unit.ubx_command.text",
      "update unit.ubx_command.migrate",
    ]);
    expect([takeLog(stack), stack.exists("sub/copied")]).toEqual([["text gone"], false]);

    const replaced = await stack.succeed([...APPLY, "--input", "v=2"], given("marker-three"));
    expect(takeLog(stack)).toEqual(["down 1 user:marker-two", "up 2 user:marker-three"]);
    expect(replaced.stderr).toMatch(/migrate: left \[secret\]\n.*migrate: at \[secret\]\n.*migrate: migrated\n/);
    expect(replaced.stdout).toContain("migrated = [sensitive]");
    expect(filesHolding(stack.directory, "marker-")).toEqual([]);

    const moved = path.join(stack.directory, "..", "elsewhere", path.basename(stack.directory));
    mkdirSync(path.dirname(moved));
    rmSync(stack.path("main.iac"));
    renameSync(stack.directory, moved);
    await stack.succeed(["destroy", "--yes"], { ...second, cwd: moved });
    const log = readFileSync(path.join(moved, "log"), "utf8");
    expect(log.trim().split("\n").sort()).toEqual(["down 2 user:marker-three", "text gone"]);
    expect(stack.printed.filter((text) => text.includes("marker-"))).toEqual([]);
  });

  test("a secret that is only a part of an argument is hidden, wherever it came from", async () => {
    const script = (text: string): string => `["sh", "-c", "${text}"]`;
    const stack = await project({
      "main.iac": `component "db" { source = "./db"; password = "marker-literal" }
        output "made" { value = ~component.db.made }`,
      "db/main.iac": `input "password" { sensitive = true }
        unit "ubx_password" "made" { length = 20; special = false }
        ${unit(
          "login",
          `create = ${script("echo starting; echo ${input.password}; echo ${upper(input.password)}; echo ${~unit.ubx_password.made.result}")}`,
          `destroy = ${script("echo ${input.password} >&2")}`,
        )}
        output "made" { value = ~unit.ubx_password.made.result }`,
    });
    const { stderr } = await stack.succeed([...APPLY, "--verbose"]);
    expect(stderr).toMatch(/login: starting\n(.*login: \[secret\]\n){3}/);
    const printed = [...stack.printed];
    const { made } = JSON.parse((await stack.succeed(["output", "--show-secrets", "--format", "json"])).stdout);
    expect(printed.join()).not.toContain(made);
    expect((await stack.succeed(["destroy", "--yes"])).stderr).toContain("login: [secret]\n");
    expect(stack.printed.join()).not.toMatch(/marker-|literal/i);
  });

  test("a step that fails stops what depends on it, and the next apply takes that step again", async () => {
    const step = (name: string): string => sh(`echo ${name} $V >> log; test ! -e no-${name}`);
    const main = unit(
      "first",
      `create = ${step("up")}`,
      `destroy = ${step("down")}`,
      "environment = { V = input.v }",
      "triggers = { v = input.v }",
    );
    const after =
      unit(
        "next",
        `create = ${sh("echo next up >> log")}`,
        `destroy = ${sh("echo next down >> log")}`,
        "triggers = { first = ~unit.ubx_command.first.id }",
      ) + unit("last", 'create = ["true"]', "depends_on = [unit.ubx_command.next]");
    const stack = await project({ "main.iac": `input "v" { default = 1 }\n${main}${after}` });
    const replace = [...APPLY, "--input", "v=2"];

    await stack.succeed(APPLY);
    expect(takeLog(stack)).toEqual(["up 1", "next up"]);

    stack.write({ "no-down": "", "no-up": "" });
    expect(await stack.fail(replace)).toContain('the destroy program "sh" exited with code 1');
    rmSync(stack.path("no-down"));
    expect(await stack.fail(replace)).toMatch(/ubx_command.first.*the create program "sh" exited with code 1/);
    rmSync(stack.path("no-up"));
    expect(brief(await stack.changes(replace))).toContain("create unit.ubx_command.first");
    expect(takeLog(stack)).toEqual(["next down", "down 1", "down 1", "up 2", "up 2", "next up"]);
  });

  test("a command cannot be imported", async () => {
    const stack = await project({
      "main.iac": `${unit("a", 'create = ["true"]')}import "ubx_command" "a" { id = "a" }`,
    });
    expect(await stack.fail(["plan"])).toContain("a ubx_command exists only in state, so it cannot be imported");
  });

  test("Ctrl-C lets a running command finish and records it, and a second ends one with all that it has started", async () => {
    const waiting = (name: string): string =>
      sh(`(until [ -e ${name} ]; do sleep 0.1; done; echo ${name} >> log) & echo waiting; wait`);
    const stack = await project({
      "main.iac":
        unit("one", `create = ${waiting("one")}`) +
        unit("two", `create = ${waiting("two")}`, "depends_on = [unit.ubx_command.one]"),
    });
    async function interrupted(name: string, then: (again: () => void) => void): Promise<number | undefined> {
      const running = stack.start(APPLY, { ownGroup: true });
      const pressCtrlC = (): void => void process.kill(-Number(running.pid), "SIGINT");
      for await (const line of running.iterable({ from: "stderr" })) {
        if (String(line).endsWith(`${name}: waiting`)) pressCtrlC();
        if (String(line).includes("stopping")) await delay(700).then(() => then(pressCtrlC));
      }
      return (await running).exitCode;
    }

    expect(await interrupted("one", () => stack.write({ one: "" }))).toBe(130);
    expect(takeLog(stack)).toEqual(["one"]);
    expect(await interrupted("two", (again) => again())).toBe(130);
    await delay(700);
    stack.write({ two: "" });
    await delay(400);
    expect(takeLog(stack)).toEqual([]);
  });
}
