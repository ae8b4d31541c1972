import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@jest/globals";
import { project } from "../support/cli.ts";
import { ONE_FILE, projectWith, running } from "./support.ts";

const script = "#!/bin/sh\nexit 9\n";

test.concurrent("a plugin is installed, locked beside the workspace, chosen by it, listed and removed", async () => {
  const workspace = 'workspace "all" {\n  engine = "nine"\n  stack "app" { path = "app" }\n}\n';
  const stack = project({ "workspace.xcl": workspace, "app/main.iac": ONE_FILE, "é x/ubx-plugin-nine": script });
  const source = pathToFileURL(stack.path("é x/ubx-plugin-nine")).href;
  const copy = path.join(stack.env.UBX_HOME, "plugins", "nine", "ubx-plugin-nine");
  const sha256 = createHash("sha256").update(script).digest("hex");
  const entry = { source, platform: `${process.platform}-${process.arch}`, sha256 };

  expect(await stack.run(["plugin", "install", source], { cwd: "app" })).toMatchObject({ code: 0 });
  expect(stack.read(copy)).toBe(script);
  expect(JSON.parse(stack.read("ubx.lock"))).toEqual({ version: 1, plugins: { nine: entry } });
  expect((await stack.run(["plan", "app"])).stderr).toContain('the engine "nine" exited with code 9');
  const { plugins } = JSON.parse((await stack.run(["plugin", "list", "--format", "json"])).stdout);
  expect(plugins).toContainEqual({ name: "nine", status: "ok", ...entry });
  expect(plugins).toContainEqual({ name: "opentofu", status: "shipped" });

  expect((await stack.run(["plugin", "remove", "nine"])).stdout).toBe(
    "Removed nine from this machine and from ubx.lock.\n",
  );
  expect([existsSync(path.dirname(copy)), JSON.parse(stack.read("ubx.lock"))]).toEqual([false, { version: 1 }]);
  expect((await stack.run(["plan", "app"])).stderr).toContain('there is no engine called "nine"');
});

test.concurrent(
  "a plugin that is changed, not locked or missing is never started, and each has its message",
  async () => {
    const stack = await projectWith(running("plain-plugin.js"));
    const copy = path.join(stack.env.UBX_HOME, "plugins", "trial", "ubx-plugin-trial");
    const lock = stack.read("ubx.lock");
    const refusal = (text: string) => ({ code: 1, stdout: "", stderr: expect.stringContaining(text) });

    appendFileSync(copy, "\n");
    expect(await stack.run(["plan"])).toEqual(refusal("has changed since it was locked"));
    rmSync(stack.path("ubx.lock"));
    expect(await stack.run(["plan"])).toEqual(refusal("ubx.lock does not have its hash"));
    stack.write({ "ubx.lock": lock });
    rmSync(copy);
    expect(await stack.run(["plan"])).toEqual(refusal("is in ubx.lock, but is not installed on this machine"));
    expect(stack.exists("group")).toBe(false);
  },
);

test.concurrent("a name cannot leave the plugins folder", async () => {
  const stack = project({ "main.iac": ONE_FILE, plugin: script });
  const kept = path.join(stack.env.UBX_HOME, "x", "kept");
  stack.write({ [kept]: "" });
  for (const args of [
    ["plugin", "install", "plugin", "--name", "../x"],
    ["plugin", "remove", "../x"],
    ["plugin", "remove", ".."],
    ["plan", "--engine", "../x"],
  ])
    expect(await stack.run(args)).toMatchObject({ code: 1, stderr: expect.stringContaining("at most 100 of A-Z") });
  expect(readdirSync(stack.env.UBX_HOME, { recursive: true })).toEqual(["x", "x/kept"]);
  expect(stack.exists("ubx.lock")).toBe(false);
});

test.concurrent("a source that is no file, and a file whose interpreter is missing, are named as such", async () => {
  const stack = project({ "main.iac": ONE_FILE, lost: "#!/no/such/interpreter\n" });
  const said = async (...args: string[]): Promise<string> => (await stack.run(args)).stderr;
  expect(await said("plugin", "install", "absent")).toMatch(/absent does not exist\n$/);
  expect(await said("plugin", "install", ".")).toMatch(/demo is not a file\n/);
  await said("plugin", "install", "lost");
  expect(await said("plan", "--engine", "lost")).toMatch(
    /cannot be started: .* the interpreter that its first line names/,
  );
});
