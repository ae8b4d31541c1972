import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { hostname, tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test } from "@jest/globals";
import { PULUMI_VERSION } from "@ubx/codegen-pulumi";
import { inRunFolder } from "../src/project/layout.ts";
import { lastInstallation, linkPackages } from "../src/project/packages.ts";

const root = realpathSync(mkdtempSync(path.join(tmpdir(), "ubx-packages-")));
afterAll(() => rmSync(root, { recursive: true }));

/** It notes what it was asked for, and fails half-way while there is a file called `down`. */
const NPM = `#!/bin/sh
echo "$*" | sed 's/.* -- //' >> "$MACHINE/installs"
mkdir "$3/node_modules"; cat "$3/.npmrc" > "$3/node_modules/settings"
sleep 0.1; [ ! -e "$MACHINE/down" ]`;

function machine() {
  const at = path.join.bind(path, mkdtempSync(path.join(root, "machine-")));
  const write = (name: string, text: string): void => {
    mkdirSync(path.dirname(at(name)), { recursive: true });
    writeFileSync(at(name), text, { mode: 0o755 });
  };
  write("bin/npm", NPM);
  write("installs", "");
  const variables = { PATH: `${at("bin")}:${process.env.PATH}`, UBX_HOME: at("home"), MACHINE: at() };
  /** Gives the folder of the packages that a run of the stack finds. */
  const run = (stack: string, dependencies?: object, interrupt = new AbortController().signal): Promise<string> =>
    inRunFolder(at(stack), async (folder) => {
      const call = { report: () => undefined, interrupt, kill: interrupt };
      await linkPackages(at(stack), folder, dependencies && JSON.stringify({ dependencies }), { variables, call });
      return path.dirname(realpathSync(path.join(folder, "node_modules")));
    });
  const installs = (): string[] => readFileSync(at("installs"), "utf8").split("\n").slice(0, -1);
  return { at, write, variables, run, installs };
}

test("stacks that start together share one install, and another version gets its own", async () => {
  const { at, run, installs, variables } = machine();
  const [a, b, c] = await Promise.all([
    run("a", { x: "1.0.0", y: "2.0.0" }),
    run("b", { y: "2.0.0", x: "1.0.0" }),
    run("a", { x: "1.0.1", y: "2.0.0" }),
  ]);
  expect([b, path.dirname(a), path.dirname(c)]).toEqual([a, at("home/packages"), at("home/packages")]);
  expect(c).not.toBe(a);
  expect(await run("b")).toBe(a);
  expect(installs()).toHaveLength(2);
  expect(lastInstallation(at("b"), variables)).toMatchObject({ folder: a, packages: { x: "1.0.0" } });
  expect(existsSync(at("a/.ubx/node_modules"))).toBe(false);
});

test("an install that failed or was killed is never used, and leaves nothing behind", async () => {
  const { at, write, run } = machine();
  write(`home/packages/${encodeURIComponent(hostname())}@${spawnSync("true").pid}@left/node_modules/half`, "");
  write("down", "");
  await expect(run("a", { x: "1.0.0" })).rejects.toThrow("npm could not install @pulumi/pulumi@");
  expect(readdirSync(at("home/packages"))).toEqual([]);

  rmSync(at("down"));
  const folder = await run("a", { x: "1.0.0" });
  rmSync(path.join(folder, "node_modules"), { recursive: true });
  expect(await run("a", { x: "1.0.0" })).toBe(folder);
  expect(readdirSync(at("home/packages"))).toEqual([path.basename(folder)]);
});

test("a run that waits for another's install can be interrupted", async () => {
  const { run } = machine();
  const folder = await run("a", {});
  rmSync(folder, { recursive: true });
  mkdirSync(`${folder}.lock`);
  await expect(run("b", {}, AbortSignal.timeout(20))).rejects.toMatchObject({ name: "TimeoutError" });
});

test("what may mean other code to another stack is not shared", async () => {
  const { at, write, run } = machine();
  for (const version of ["latest", "^1.0.0", "file:../x"])
    expect(path.dirname(await run("a", { x: version }))).toBe(at("a/.ubx/packages"));
  write("b/.ubx/.npmrc", "save-exact=true");
  const folder = await run("b", { x: "1.0.0" });
  expect([path.dirname(folder), ...readdirSync(folder)]).toEqual([at("b/.ubx/packages"), "node_modules"]);
  expect(readFileSync(path.join(folder, "node_modules/settings"), "utf8")).toBe("save-exact=true");
});

test("the packages that ubx 0.1 installed serve for as long as they are enough", async () => {
  const { at, write, run, installs } = machine();
  const packages = { "@pulumi/pulumi": PULUMI_VERSION, x: "1.0.0" };
  write("a/.ubx/node_modules/.ubx-installed.json", JSON.stringify({ version: 1, packages }));
  expect([await run("a"), await run("a", { x: "1.0.0" }), installs()]).toEqual([at("a/.ubx"), at("a/.ubx"), []]);
  expect(path.dirname(await run("a", { x: "2.0.0" }))).toBe(at("home/packages"));
});
