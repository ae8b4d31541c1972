import { expect, test } from "@jest/globals";
import { project } from "../support/cli.ts";
import { brief, deployable } from "../support/deploy.ts";

test("ubx import writes blocks whose plan shows only the import, and needs nothing of the rest of the stack", async () => {
  const stack = await deployable({
    "main.iac": `
      input "token" { sensitive = true }
      output "size" { value = ~unit.ubx_file.notes.size }`,
    "by hand.txt": 'a "quoted" ${word}, $${more} and %{ if }\r\n\\ é\u001b',
  });
  await stack.succeed(["import", "ubx_file", "notes", "by hand.txt", "--out", "notes.iac"]);
  expect(stack.read("notes.iac")).not.toMatch(/mode|sha256|input/);
  expect(stack.exists(".ubx/state")).toBe(false);
  expect(brief(await stack.changes(["plan", "--input", "token=abc"]))).toEqual(["import unit.ubx_file.notes"]);
  expect(await stack.fail(["import", "ubx_file", "other", "nowhere", "--out", "other.iac"])).toContain(
    "does not exist",
  );
  expect(stack.exists("other.iac")).toBe(false);
}, 120_000);

test.each([
  [["ubx_file", "b", "x", "--out", "main.iac"], "main.iac already exists"],
  [["ubx_file", "a", "x"], 'unit "a" is declared twice'],
  [["ubx_flie", "b", "x"], 'did you mean "ubx_file"'],
  [["ubx_file", 'b" {', "x"], "is not a name"],
  [["aws_sns_topic", "b", "x"], 'need input "region"'],
])("ubx import %j is refused before anything is read", async (words, message) => {
  const source = `input "region" { type = string }
    provider "aws" { region = input.region }
    unit "ubx_file" "a" { path = "a"; content = "" }`;
  const stack = project({ "main.iac": source });
  expect(await stack.run(["import", ...words])).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  expect(stack.read("main.iac")).toBe(source);
});
