import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test } from "@jest/globals";
import {
  checkCommand,
  NOT_YET_KNOWN,
  replacingArguments,
  runCommand,
  Scrubber,
  SecretParts,
} from "../src/commands/index.ts";
import type { CommandArguments } from "../src/commands/index.ts";

const stackDir = realpathSync(mkdtempSync(path.join(tmpdir(), "ubx-")));
writeFileSync(path.join(stackDir, "plain.txt"), "");
afterAll(() => rmSync(stackDir, { recursive: true }));

const sh = (script: string): string[] => ["sh", "-c", script];

async function run(given: CommandArguments, secrets: readonly string[] = [], inherited = {}) {
  const scrubber = new Scrubber();
  scrubber.learn(secrets);
  const shown: string[] = [];
  const variables = { PATH: process.env.PATH, ...inherited };
  const stdout = await runCommand("create", given, { stackDir, variables, scrubber, show: (text) => shown.push(text) });
  return { stdout, lines: shown.flatMap((text) => text.split("\n")) };
}

test("a secret is removed although it arrives in two chunks, with other output between them", async () => {
  const script = "printf 'key: sé' | head -c 7; sleep 0.1; echo other >&2; sleep 0.1; printf 'écret.' | tail -c +2";
  expect(await run({ create: sh(script) }, ["sécret"])).toEqual({
    stdout: "key: sécret.",
    lines: ["other", "key: [secret]."],
  });
});

test("each line of a secret is removed, although the lines arrive apart", async () => {
  const { lines } = await run({ create: sh("echo first; sleep 0.1; echo second") }, ["first\nsecond"]);
  expect(lines).toEqual(["[secret]", "[secret]"]);
});

test("of large output the end is kept, from a whole character, and an endless line is not shown", async () => {
  const { stdout, lines } = await run({ create: ["cat"], stdin: `${"é".repeat(3_000_000)}\nend!` });
  expect(stdout === `${"é".repeat((2 ** 20 - 6) / 2)}\nend!`).toBe(true);
  expect(lines).toEqual([expect.stringContaining("is not shown"), "end!", expect.stringContaining("last 1 MiB")]);
});

test("a program may leave its input unread", async () => {
  expect(await run({ create: ["true"], stdin: "x".repeat(1_000_000) })).toEqual({ stdout: "", lines: [] });
});

test("a process that the program leaves behind is not waited for", async () => {
  const { stdout } = await run({ create: sh("sleep 60 & echo $!") });
  expect(process.kill(Number(stdout))).toBe(true);
});

test("a program inherits all variables but those of ubx and its engines, under its own", async () => {
  const inherited = { A: "a", B: "b", UBX_PASSPHRASE: "x", PULUMI_CONFIG_PASSPHRASE: "x", TF_ENCRYPTION: "x" };
  const { lines } = await run({ create: ["env"], environment: { A: null, B: 2, UBX_HOME: "given" } }, [], inherited);
  expect(lines.sort()).toEqual(["A=a", "B=2", `PATH=${process.env.PATH}`, `PWD=${stackDir}`, "UBX_HOME=given"]);
});

test.each([
  [{ create: ["no-such-program"] }, '"no-such-program" cannot be started: it is not on PATH'],
  [{ create: ["./missing"] }, "cannot be started: it does not exist"],
  [{ create: ["./plain.txt"] }, "cannot be started: it is not executable"],
  [{ create: ["true"], dir: "missing" }, 'its dir "missing" is not a directory'],
  [{ create: ["true"], dir: "plain.txt/below" }, 'its dir "plain.txt/below" is not a directory'],
  [{ create: ["true", "x".repeat(3_000_000)] }, "Pass large text in stdin"],
  [{ create: sh("kill -TERM $$") }, '"sh" was ended by SIGTERM'],
  [{ create: ["hidden-name"] }, 'the create program "[secret]" cannot'],
])("a failure says why (%#)", async (given, message) => {
  await expect(run(given, ["hidden-name"])).rejects.toThrow(message);
});

test.each([
  [{ create: [] }, "create is empty"],
  [{ create: ["a", null] }, "create[1] is null"],
  [{ create: NOT_YET_KNOWN, destroy: [""] }, "destroy[0] is empty"],
  [{ create: [NOT_YET_KNOWN], destroy: ["a", "\0"] }, "destroy[1] holds a NUL"],
  [{ create: ["a"], environment: { "A=B": "" } }, "a name in environment"],
])("what could never run is refused beforehand (%#)", (given, message) => {
  expect(() => checkCommand(given)).toThrow(message);
});

test.each([
  [{ triggers: { b: "2", a: "1", c: null }, destroy: ["b"], stdin: NOT_YET_KNOWN }, []],
  [{ triggers: { a: "1", b: NOT_YET_KNOWN } }, ["triggers"]],
  [{ create: ["a", ""], triggers: NOT_YET_KNOWN }, ["create", "triggers"]],
])("only another create or other triggers replace a command (%#)", (changed, replacing) => {
  const old = { create: ["a"], triggers: { a: "1", b: "2" } };
  expect(replacingArguments(old, { ...old, ...changed })).toEqual(replacing);
});

test.each([
  ["mysql -phunter2", [], "as hunter2.\nnext", "as [secret].\nnext"],
  ["echo hello; echo p@s$ w!", ["echo hello; echo "], "hello\np@s$ w!", "hello\n[secret]"],
  ["user:user123", ["user", ":"], "user123", "[secret]"],
  ["user:my-token", ["user:", "my-token"], "a token for the user", "a token for the user"],
  ["correct-secret", [], "[secret] went correctly", "[secret] went [secret]"],
])("what the output shares with the secret argument %j is hidden", (argument, explained, output, shown) => {
  expect(new SecretParts([argument], explained).hide(output)).toBe(shown);
});
