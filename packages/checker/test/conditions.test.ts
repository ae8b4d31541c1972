import { expect, test } from "@jest/globals";
import { expectFound, expectValid } from "./support.ts";

const queue = (lifecycle, more = "") =>
  `unit "aws_sqs_queue" "q" { delay_seconds = 90; ${more}\n lifecycle { ${lifecycle} } }\n`;
const check = (kind, condition, message = '"too slow"') =>
  `${kind} { condition = ${condition}; error_message = ${message} }`;

test.each([
  ["precondition", 'input.env == "prod"'],
  ["precondition", '~unit.aws_sns_topic.t.name == "other"'],
  ["postcondition", "self.delay_seconds < 60"],
])("validate finds that the %s %s is false", (kind, condition) => {
  const source = `unit "aws_sns_topic" "t" { name = "t" }\n${queue(check(kind, condition))}`;
  const [{ message }] = expectFound(source, [`condition-failed ${condition}`]);
  expect(message).toBe(`unit.aws_sqs_queue.q: its ${kind} does not hold: too slow`);
});

test("a condition waits for what a provider computes, or what ignore_changes covers, and is not judged for a block that is off", () => {
  expectValid(queue(check("postcondition", 'self.arn == ""')));
  expectValid(queue(`ignore_changes = [delay_seconds]\n${check("postcondition", "self.delay_seconds < 60")}`));
  expectValid(queue(check("precondition", "false"), "when = false"));
});

test("a message that holds a secret is not shown", () => {
  const source = `input "s" { sensitive = true }\n${queue(check("precondition", "false", '"it is ${input.s}"'))}`;
  const [{ message }] = expectFound(source, ["condition-failed false"], { inputs: { s: "hush" } });
  expect(message).not.toContain("hush");
});

test("only a postcondition has self", () => {
  expectFound(queue(check("precondition", 'self.arn == ""')), ["unknown-reference self"]);
});

test("a trigger names a block, an instance or an attribute, and the unit comes after it", () => {
  const triggers = 'replace_triggered_by = [unit.aws_sns_topic.t, unit.aws_sns_topic.t[count.index].tags["a"]]';
  const { program } = expectValid(`${queue(triggers, "count = 1")}unit "aws_sns_topic" "t" { count = 1 }`);
  expect(program.resources[1]).toMatchObject({
    depends_on: ["unit.aws_sns_topic.t"],
    lifecycle: { replace_triggered_by: [{ path: [] }, { key: { kind: "loop_key" }, path: ["tags", "a"] }] },
  });
});

test.each([
  ["input.env", "invalid-block input.env"],
  ["data.aws_region.r", "invalid-block data.aws_region.r"],
  ["unit.aws_sns_topic.t.nmae", "unknown-output nmae"],
])("%s is no trigger", (trigger, found) => {
  expectFound(
    `data "aws_region" "r" {}\nunit "aws_sns_topic" "t" {}\n${queue(`replace_triggered_by = [${trigger}]`)}`,
    [found],
  );
});
