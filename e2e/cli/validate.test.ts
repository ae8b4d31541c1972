import { describe, expect, test } from "@jest/globals";
import { project } from "../support/cli.ts";

const wrong = 'local "a" { value = 1 }\nlocal "a" { value = 2 }\noutput "o" { value = uper("x") }\n';

describe("text", () => {
  test("says where, what and how to mend it, without colour in a pipe", async () => {
    const { code, stdout, stderr } = await project({ "main.iac": wrong }).run(["validate"]);
    expect([code, stderr]).toEqual([1, ""]);
    expect(stdout.split("\n")).toEqual([
      expect.stringMatching(/^main\.iac:2:\d+ error duplicate-declaration: /),
      '    2 │ local "a" { value = 2 }',
      expect.stringMatching(/^ {6}│ +\^+$/),
      expect.stringMatching(/^ {2}main\.iac:1:\d+ /),
      "",
      expect.stringMatching(/^main\.iac:3:22 error unknown-function: /),
      '    3 │ output "o" { value = uper("x") }',
      "      │                      ^^^^",
      '  help: did you mean "upper"?',
      "",
      "2 errors",
      "",
    ]);
  });

  test("keeps the carets in place after tabs, wide characters and controls, and cuts a long line", async () => {
    const long = `output "b" { value = ["${"x".repeat(5000)}", nope(), "${"y".repeat(5000)}"] }`;
    const text = `\uFEFF\toutput "a" { value = ["日本e\u0301", nope()] } # \x1b[2J\r\n${long}`;
    const lines = (await project({ "main.iac": text }).run(["validate"])).stdout
      .split("\n")
      .filter((line) => line.includes("│"));
    expect(lines.slice(0, 2)).toEqual([
      '    1 │     output "a" { value = ["日本e\u0301", nope()] } # \\u001b[2J',
      `      │ ${" ".repeat(35)}^^^^`,
    ]);
    expect(lines[2]).toMatch(/^ {4}2 │ …x{37}", nope\(\), "y{71}…$/);
    expect(lines[3]?.indexOf("^")).toBe(lines[2]?.indexOf("nope"));
  });

  test("never quotes a file of inputs", async () => {
    const ubx = project({
      "main.iac": 'input "pin" { type = int; sensitive = true }',
      "given.yaml": "{ pin: hunter2, pun: hunter2 }",
    });
    const { stdout } = await ubx.run(["validate", "--input-file", "given.yaml"]);
    expect(stdout).toMatch(/given\.yaml:1:3 error invalid-input[^]*given\.yaml:1:17 error unknown-input/);
    expect(stdout).not.toContain("hunter2");
  });
});

describe("for machines", () => {
  const ubx = project({ "a b,c/main.iac": wrong });

  test("JSON has paths from the working directory", async () => {
    const { stdout } = await ubx.run(["validate", "a b,c", "--format", "json"]);
    const place = { file: "a b,c/main.iac", line: 3, column: 22, end_line: 3, end_column: 26 };
    expect(JSON.parse(stdout)).toEqual({
      valid: false,
      diagnostics: [
        expect.objectContaining({
          related: [{ file: place.file, line: 1, column: expect.any(Number), message: expect.any(String) }],
        }),
        {
          severity: "error",
          code: "unknown-function",
          message: expect.any(String),
          help: 'did you mean "upper"?',
          ...place,
          related: [],
        },
      ],
    });
  });

  test("SARIF has a rule for each code, and paths as URIs", async () => {
    const [run] = JSON.parse((await ubx.run(["validate", "a b,c", "--format", "sarif"])).stdout).runs;
    expect(run.tool.driver.rules[run.results[1].ruleIndex].id).toBe("unknown-function");
    expect(run.results[1].locations[0].physicalLocation).toEqual({
      artifactLocation: { uri: "a%20b%2Cc/main.iac" },
      region: { startLine: 3, startColumn: 22, endLine: 3, endColumn: 26 },
    });
  });

  test("in SARIF, a finding without a place is put at the stack's main file", async () => {
    const { stdout } = await ubx.run(["validate", "a b,c", "--format", "sarif"], { env: { UBX_CHECKS: "nope=off" } });
    const { locations } = JSON.parse(stdout).runs[0].results.find(({ ruleId }) => ruleId === "invalid-config");
    expect(locations).toMatchObject([{ physicalLocation: { artifactLocation: { uri: "a%20b%2Cc/main.iac" } } }]);
  });

  test("GitHub's annotations are one line each", async () => {
    const lines = (await ubx.run(["validate", "a b,c", "--format", "github"])).stdout.split("\n");
    expect(lines[1]).toMatch(
      /^::error file=a b%2Cc\/main.iac,line=3,endLine=3,col=22,endColumn=26,title=unknown-function::.*%0Ahelp: /,
    );
  });
});

describe("what is checked", () => {
  const ubx = project({
    "main.iac": 'output "o" { value = ~input.env }',
    "envs/prod/main.iac": 'output "p" { value = nope() }',
    "tests/a.test.iac": 'test "t" {}',
  });
  const found = async (...args: string[]) => {
    const { diagnostics } = JSON.parse((await ubx.run(["validate", ...args, "--format", "json"])).stdout);
    return diagnostics.map(({ code, environments = [] }: { code: string; environments?: string[] }) =>
      [code, ...environments].join(" "),
    );
  };

  test("a warning passes, unless it is strict", async () => {
    const [lenient, strict] = await Promise.all([ubx.run(["validate"]), ubx.run(["validate", "--strict"])]);
    expect([lenient.code, strict.code]).toEqual([0, 1]);
    expect(lenient.stdout).toContain("demo is valid for dev, with 1 warning");
  });

  test("a file stands for its stack, its environment and its tests", async () => {
    expect(await Promise.all([found("envs/prod/main.iac"), found("tests/a.test.iac")])).toEqual([
      ["unknown-function", "needless-sigil"],
      ["needless-sigil", "invalid-block"],
    ]);
  });

  test("--all-envs tells each mistake once, with the environments that have it", async () => {
    expect(await found("--all-envs")).toEqual(["unknown-function prod", "needless-sigil"]);
  });

  test("a workspace's root stands for all its stacks", async () => {
    const root = project({
      "workspace.xcl": 'workspace "w" {\n stack "a" { path = "a" }\n stack "b" { path = "b" }\n}',
      "a/main.iac": 'output "o" { value = 1 }',
      "b/main.iac": 'output "o" { value = ~@a.nope }',
    });
    const [all, one] = await Promise.all([root.run(["validate"]), root.run(["validate", "--stack", "a"])]);
    expect(all.stdout).toMatch(/^b\/main\.iac:1:\d+ error unknown-output/);
    expect(one.stdout).toBe("a is valid for dev\n");
  });
});

test("--watch checks again when a component changes or a folder appears, until Ctrl-C", async () => {
  const ubx = project({ "stack/main.iac": 'component "c" { source = "../c" }', "c/main.iac": "" });
  const child = ubx.start(["validate", "stack", "--watch"]);
  const lines = child[Symbol.asyncIterator]();
  const waitFor = async (words: string) => {
    for (let next; !(next = await lines.next()).done;) if (next.value.includes(words)) return;
    throw new Error(`it ended without saying "${words}"`);
  };
  await waitFor("is valid");
  ubx.write({ "c/main.iac": 'output "o" { value = nope() }' });
  await waitFor("c/main.iac:1:22 error");
  ubx.write({ "stack/envs/dev/new.iac": "unit {" });
  await waitFor("stack/envs/dev/new.iac:1:");
  child.kill("SIGINT");
  expect((await child).exitCode).toBe(130);
});
