import { mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { execa } from "execa";
import { dispatch } from "../../packages/cli/src/command-line/dispatch.ts";
import { commands } from "../../packages/cli/src/command-table.ts";
import type { CommandContext, Output } from "../../packages/cli/src/context.ts";
import { reportFailure, run } from "../../packages/cli/src/run.ts";
import { executable, project } from "../support/cli.ts";

/** A context whose output is kept. */
function recording(): CommandContext & { text(): string } {
  let text = "";
  const write = (more: string) => void (text += more);
  const output: Output = {
    write,
    line: (line = "") => write(`${line}\n`),
    isTerminal: false,
    columns: 100,
    paint: (_, plain) => plain,
    stream: process.stdout,
  };
  return { cwd: "/", env: {}, stdin: process.stdin, stdout: output, stderr: output, text: () => text };
}

const parse = (...words: string[]) => dispatch(words, (name, args) => ({ name, ...args }));

describe("arguments", () => {
  test("stay as they were typed", () => {
    const words = ["--strict", "007", "--env", "1.10", "--input", "a.b=1e3", "--input=c= x ", "--engine=0x10"];
    expect(parse("validate", ...words)).toMatchObject({
      path: "007",
      strict: true,
      env: "1.10",
      input: ["a.b=1e3", "c= x "],
      engine: "0x10",
      format: "text",
    });
  });

  test.each([
    ["validate -- --odd", { path: "--odd" }],
    ["validate help", { path: "help" }],
    ["validate --input a=1 stack", { input: ["a=1"], path: "stack" }],
    ["fmt a - -- -b", { paths: ["a", "-", "-b"], check: false }],
    ["apply -y --env=-a --target b --target c", { yes: true, env: "-a", target: ["b", "c"], replace: [] }],
    ["state mv --env dev a b", { name: "state mv", from: "a", to: "b", path: undefined }],
  ])("`ubx %s` means what it says", (line, meaning) => {
    expect(parse(...line.split(" "))).toMatchObject(meaning);
  });

  test.each([
    ["valdate", "did you mean `ubx validate`?"],
    ["validate --evn prod", "did you mean --env?"],
    ["validate --env", "--env needs a value"],
    ["validate --env a --env b", "more than once"],
    ["validate --strict=no", "takes no value"],
    ["validate --strict=hunter2", "takes no value"],
    ["validate --format hunter2", '--format must be one of: "text", "json", "sarif", "github"'],
    ["validate --format", "--format needs a value"],
    ["validate -phunter2", "no option -p"],
    ["apply -yes", "did you mean --yes?"],
    ["state mv a", "needs FROM and TO"],
    ["state", "needs a subcommand"],
    ["state lst", "did you mean `ubx state list`?"],
    ["--token=hunter2 validate", "comes before its options"],
    ["validate a b", "too many arguments"],
    ["validate --input hunter2", "NAME=VALUE"],
    ["validate --token=hunter2", "no option --token"],
    ["--env prod validate", "comes before its options"],
    ["explain missing-sigl", "did you mean missing-sigil?"],
    ["completion fish", "bash, zsh"],
  ])("`ubx %s` is refused", async (line, words) => {
    const context = recording();
    expect(await run(line.split(" "), context)).toBe(1);
    expect(context.text()).toContain(words);
    expect(context.text()).not.toMatch(/hunter2|\n\s+at /);
  });
});

test("each command has help with an example", async () => {
  for (const [name, { example }] of Object.entries(commands)) {
    const context = recording();
    expect(await run([...name.split(" "), "--help"], context)).toBe(0);
    expect(context.text()).toContain(`Usage: ubx ${name}`);
    expect(example[0]).toContain(`ubx ${name}`);
  }
});

test("an exception is reported as a bug in ubx", () => {
  const context = recording();
  reportFailure(new TypeError("oops"), context);
  expect(context.text()).toMatch(/^error: this is a bug in ubx.*\nTypeError: oops/);
});

test("the built command lists its commands, says its version and explains a code", async () => {
  const ubx = project();
  const [help, version, page] = await Promise.all([
    ubx.run([]),
    ubx.run(["--version"]),
    ubx.run(["explain", "missing-sigil"]),
  ]);
  for (const name of Object.keys(commands)) expect(help.stdout).toContain(`ubx ${name} `);
  expect(version.stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect(page.stdout).toMatch(/Wrong:[^]*= unit\.[^]*Mended:[^]*= ~unit\./);
});

test("a reader that leaves early is no failure", async () => {
  const { directory, env } = project();
  const line = `set -o pipefail; echo 'range(200000)' | "$0" "$1" console | head -c 3`;
  const result = await execa("bash", ["-c", line, process.execPath, executable], {
    cwd: directory,
    env,
    reject: false,
  });
  expect([result.exitCode, result.stdout, result.stderr]).toEqual([0, "[0,", ""]);
});

test("bash completes commands, options and their values", async () => {
  const ubx = project({ "envs/prod/main.iac": "", "envs/$(pwd)/main.iac": "" });
  mkdirSync(ubx.path("bin"));
  symlinkSync(executable, ubx.path("bin/ubx"));
  const { stdout: script } = await ubx.run(["completion", "bash"]);
  const offers = {
    vali: "validate",
    "state l": "list",
    "validate --all": "--all-envs",
    "test --format j": "json junit",
    "validate --env ''": "$(pwd) prod",
    "explain needl": "needless-sigil",
    // With nothing on offer, bash completes a file's name.
    "validate ''": "",
  };
  const tabs = Object.keys(offers).map(
    (line) =>
      `COMP_WORDS=(ubx ${line}); COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _ubx_yargs_completions; echo "\${COMPREPLY[*]}"`,
  );
  const { stdout } = await execa("bash", ["-c", [script, ...tabs].join("\n")], {
    cwd: ubx.directory,
    env: { LC_ALL: "C", SHELL: "/bin/zsh", PATH: `${ubx.path("bin")}${path.delimiter}${process.env.PATH}` },
    stripFinalNewline: false,
  });
  expect(stdout).toBe(`${Object.values(offers).join("\n")}\n`);
});
