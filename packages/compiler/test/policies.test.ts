import { expect, test } from "@jest/globals";
import { codes, compileFiles } from "./scratch.ts";

const policy = (address: string) => `
  unit "aws_sqs_queue" "jobs" { for_each = input.env == "prod" ? ["a", "b"] : ["a"]; name = each.key }
  policy "named" {
    except = { ${JSON.stringify(address)} = "older than the rule" }
    rule { resource = "aws_sqs_queue"; condition = name != null }
  }`;
const prod = { "envs/prod/more.iac": 'unit "aws_sqs_queue" "audit" { name = "audit" }' };

test.each([
  ["unit.aws_sqs_queue.jobs", []],
  ["unit.aws_sqs_queue.audit", []],
  ['unit.aws_sqs_queue.jobs["b"]', []],
  ['unit.aws_sqs_queue.jobs["c"]', ["warning unused-exception"]],
  ["unit.aws_sqs_queue.job", ["warning unused-exception"]],
])("an except for %s is a warning, even under strict, only if no environment has it", (address, expected) => {
  const { diagnostics } = compileFiles({ "main.iac": policy(address), ...prod }, { strict: true });
  expect(diagnostics.map(({ severity, code }) => `${severity} ${code}`)).toEqual(expected);
});

test("checks can lower a misspelt name under a glob", () => {
  const main = { "main.iac": 'policy "p" { rule { resource = "aws_sqs_*"; condition = nmae != null } }' };
  expect(codes(compileFiles(main))).toEqual(["unknown-policy-name"]);
  expect(codes(compileFiles({ ...main, "ubx.yaml": "checks: { unknown-policy-name: off }" }))).toEqual([]);
});
