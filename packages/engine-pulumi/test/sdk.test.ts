// The child relies on parts of Pulumi's SDK that are not documented. These tests fail if a new SDK changes one of them.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { beforeAll, expect, test } from "@jest/globals";
import { PULUMI_VERSION } from "@ubx/codegen-pulumi";
import { build } from "esbuild";
import { execa } from "execa";
import { secret } from "../src/properties.ts";

const cwd = fileURLToPath(new URL("..", import.meta.url));

interface Seen {
  requests: Record<string, object>;
  learned: string[];
  outputs: Record<string, unknown>;
  commands: Record<string, { name: string; spawned: boolean; log?: string }[]>;
  version: string;
  error: string;
  stacks: object;
}
let seen: Seen;

beforeAll(async () => {
  const { outputFiles } = await build({
    entryPoints: [path.join(cwd, "test/fixtures/sdk-probe.js")],
    bundle: true,
    packages: "external",
    ignoreAnnotations: true,
    platform: "node",
    write: false,
  });
  const TMPDIR = mkdtempSync(path.join(tmpdir(), "ubx-sdk-"));
  const probe = execa(process.execPath, ["-"], { cwd, input: outputFiles[0]?.text ?? "", env: { TMPDIR } });
  const { stdout } = await probe.finally(() => rmSync(TMPDIR, { recursive: true }));
  seen = JSON.parse(stdout.split("\n").at(-1) ?? "");
});

test.each([".", "../codegen-pulumi", "../../e2e"])("the SDK installed in %s is the one that projects get", (folder) => {
  const manifest = readFileSync(path.join(cwd, folder, "node_modules/@pulumi/pulumi/package.json"), "utf8");
  expect(JSON.parse(manifest).version).toBe(PULUMI_VERSION);
});

test("a registration carries ubx's address, and none of the SDK's own paths", () => {
  expect(seen.requests.known).toMatchObject({ position: "file:///a", hasStackTrace: false });
  expect(seen.requests.other).toMatchObject({ position: null, hasStackTrace: false });
});

test("a transformation drops a finished import, and asks for deletion before a forced replacement", () => {
  expect(seen.requests.known).toMatchObject({ import: "", deleteFirst: true });
  expect(seen.requests.other).toMatchObject({ import: "id", deleteFirst: false });
});

test("the SDK's promises record no stack, and errors still do", () => {
  expect(seen.stacks).toEqual({ promises: ["Error", "Error", "Error"], error: expect.stringContaining("\n    at ") });
});

test("the secrets in a registration and in its reply are noticed", () => {
  expect(new Set(seen.learned)).toEqual(new Set(["from-program", "from-provider"]));
});

test("the value of a secret stack output can be seen", () => {
  expect(seen.outputs.token).toEqual(secret("output"));
});

test("an output of a resource that a target skipped keeps its earlier value, or stays absent", () => {
  expect(seen.outputs.kept).toBe("earlier");
  expect(seen.outputs).not.toHaveProperty("absent");
});

test("the SDK formats an error with the inspect that has no colours", () => {
  expect(seen.error).toContain("Error: plain");
  expect(seen.error).not.toContain("\u001b");
});

test("the workspace accepts the stand-in for a version", () => {
  expect(seen.version).toBe("3.125.0");
});

test.each([
  ["up", "up", ["stack select", "stack output", "stack history"]],
  ["preview", "preview", ["stack select"]],
  ["destroy", "destroy", ["stack select", "stack history"]],
  ["refresh", "refresh", ["stack select", "stack history"]],
  ["previewRefresh", "refresh", ["stack select"]],
])("%s accepts the faked answers, and starts the CLI once, with an event log", (verb, name, faked) => {
  const commands = seen.commands[verb] ?? [];
  expect(commands.filter(({ spawned }) => spawned)).toEqual([{ name, spawned: true, log: expect.any(String) }]);
  expect(new Set(commands.filter(({ spawned }) => !spawned).map((command) => command.name))).toEqual(new Set(faked));
});
