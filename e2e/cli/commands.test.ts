import { describe, expect, test } from "@jest/globals";
import { project } from "../support/cli.ts";

describe("init", () => {
  test.each(["local", "aws", "workspace"])(
    "the %s template validates strictly, passes its tests and is formatted",
    async (template) => {
      const ubx = project();
      expect((await ubx.run(["init", "My shop", "--template", template])).stdout).toContain("cd 'My shop'");
      const lines = [["validate", "--all-envs", "--strict"], ["test"], ["fmt", "--check"]];
      const results = await Promise.all(lines.map((line) => ubx.run(line, { cwd: "My shop" })));
      expect(results.map(({ code }) => code)).toEqual([0, 0, 0]);
      expect(results[1]?.stdout).toMatch(/[1-9] passed, 0 failed/);
      expect(ubx.read("My shop/.gitignore")).toContain(".ubx/\n");
    },
  );

  test("overwrites nothing, and only adds to a .gitignore", async () => {
    const ubx = project({ "taken/ubx.yaml": "mine", "free/.gitignore": "out/\nnotes" });
    const [taken] = await Promise.all([ubx.run(["init", "taken"]), ubx.run(["init"], { cwd: "free" })]);
    expect([taken.code, ubx.read("taken/ubx.yaml"), ubx.exists("taken/main.iac")]).toEqual([1, "mine", false]);
    expect(ubx.read("free/.gitignore")).toBe("out/\nnotes\n.ubx/\n");
  });
});

const stack = {
  "main.iac": `
    input "token" { sensitive = true }
    input "size" { default = 1 }
    unit "ubx_file" "f" { path = "f"; content = input.token }`,
};

test("console prints one line for each line, and no secret", async () => {
  const answers = {
    '{ b = [1e21, "a\\nb"], a = input.size }': '{"a":3,"b":[1000000000000000000000,"a\\nb"]}',
    "": "",
    "upper(input.token)": "[sensitive]",
    "~unit.ubx_file.f.id": "(known after apply)",
    "[1, input.token, ~unit.ubx_file.f.id]": '[1,"[sensitive]","(known after apply)"]',
    'sensitive("hunter2")': "[sensitive]",
    'tonumber(sensitive("hunter2"))': expect.stringMatching(/^(error: |\[sensitive\])/),
    "1 +": expect.stringMatching(/^error: /),
    "[1][2]": expect.stringMatching(/^error: /),
  };
  const options = { stdin: Object.keys(answers).join("\r\n"), env: { UBX_INPUT_token: "hunter2" } };
  const { code, stdout } = await project(stack).run(["console", "--input", "size=3"], options);
  expect(stdout.split("\n")).toEqual([...Object.values(answers), ""]);
  expect(stdout).not.toContain("hunter2");
  expect(code).toBe(1);
});

test("ir prints the program with its inputs, secrets aside, or else the errors", async () => {
  const ubx = project(stack);
  const [good, bad] = await Promise.all([
    ubx.run(["ir", "--input", "size=3", "--input", "token=hunter2"]),
    ubx.run(["ir", "--input", "size=x"]),
  ]);
  expect(JSON.parse(good.stdout).inputs).toContainEqual(expect.objectContaining({ name: "size", value: 3 }));
  expect(good.stdout).not.toContain("hunter2");
  expect([bad.code, bad.stdout, bad.stderr]).toEqual([1, "", expect.stringContaining("invalid-input")]);
});

describe("test", () => {
  const ubx = project({
    ...stack,
    "tests/a.test.iac":
      'test "good" { assert { condition = true } }\ntest "<bad> & \\u0007" {\n  assert { condition = input.size == 2 }\n}',
  });

  test("shows each failure at its assertion", async () => {
    const { code, stdout } = await ubx.run(["test"]);
    expect(code).toBe(1);
    expect(stdout.split("\n")).toEqual([
      "pass good",
      "FAIL <bad> & \\u0007  tests/a.test.iac:2",
      "  tests/a.test.iac:3:24 error test-failed: the condition is false: the left side is 1 and the right side is 2",
      "      3 │   assert { condition = input.size == 2 }",
      "        │                        ^^^^^^^^^^^^^^^",
      "",
      "1 passed, 1 failed",
      "",
    ]);
  });

  test("prints JSON and JUnit", async () => {
    const [json, junit] = await Promise.all([
      ubx.run(["test", "--format", "json"]),
      ubx.run(["test", "tests/a.test.iac", "--format", "junit"]),
    ]);
    expect(JSON.parse(json.stdout)).toMatchObject({
      passed: 1,
      failed: 1,
      tests: [{ name: "good" }, { diagnostics: [{ line: 3 }] }],
    });
    expect(junit.stdout).toContain('<testsuite name="tests/a.test.iac" tests="2" failures="1" errors="0"');
    expect(junit.stdout).toMatch(
      /<testcase name="&#60;bad&#62; &#38; \\u0007" [^>]*><failure message="the condition is false/,
    );
  });

  test("a filter chooses tests, and must match one", async () => {
    const [some, none] = await Promise.all([
      ubx.run(["test", "--filter", "GOOD"]),
      ubx.run(["test", "--filter", "nothing"]),
    ]);
    expect([some.code, none.code]).toEqual([0, 1]);
  });
});
