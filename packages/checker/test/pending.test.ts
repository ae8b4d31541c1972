import { describe, expect, test } from "@jest/globals";
import { checked, expectFound, expectValid, typeOf } from "./support.ts";

const units = `
  input "token" { sensitive = true }
  unit "aws_vpc" "main" {}
  unit "aws_subnet" "a" { for_each = ["x", "y"]; vpc_id = ~unit.aws_vpc.main.id }
  unit "aws_subnet" "b" { count = 2; vpc_id = "v" }
  unit "aws_db_instance" "db" { instance_class = "small"; username = input.token }
  local "mixed" { value = { id = ~unit.aws_vpc.main.id, port = 80, key = input.token } }
`;

describe("Pending sits where the unknown is", () => {
  test.each([
    ["local.mixed.port", "number"],
    ["local.mixed.id", "pending string"],
    ["local.mixed.key", "secret string"],
    ["local.mixed != null", "bool"],
    ["keys(local.mixed)", "list(string)"],
    ["values(local.mixed)[2]", "number"],
    ['lookup(local.mixed, "port", 0)', "number"],
    ["merge(local.mixed, { more = 1 }).port", "number"],
    ['concat([~unit.aws_vpc.main.id], ["b"])[1]', "string"],
    ['element([~unit.aws_vpc.main.id, "b"], 3)', "string"],
    ['slice([~unit.aws_vpc.main.id, "b"], 1, 2)', "list(string)"],
    ['zipmap(["a", "b"], [~unit.aws_vpc.main.id, 1]).b', "number"],
    ["length(flatten([[local.mixed.id], []]))", "int"],
    ["try(local.mixed.port, 0)", "number"],
    ["length(~unit.aws_subnet.a)", "int"],
    ["~unit.aws_subnet.b[*].id", "partly pending list(string)"],
    ["concat(values(~unit.aws_subnet.a), ~unit.aws_subnet.b)[*].id", "partly pending list(string)"],
    ["[for u in [~unit.aws_vpc.main, ~unit.aws_subnet.b[0]] : u.id]", "partly pending list(any)"],
    ["(true ? local.mixed : {}).port", "number"],
    ["flatten([~unit.aws_db_instance.db.vpc_security_group_ids])", "pending list(string)"],
    ["toset([local.mixed.id])", "pending set(string)"],
    ['local.mixed.id == "" ? 1 : 2', "pending number"],
    ["[for n in [1] : n if local.mixed.id != null]", "pending list(number)"],
    ["{ (local.mixed.id) = 1 }", "pending map(number)"],
    ["jsonencode(local.mixed)", "secret string"],
    ["strlen(input.token) > 3", "secret bool"],
    ["nonsensitive(input.token)", "pending string"],
    ['sensitive("a")', "secret string"],
    ['secret("env", "A")', "secret string"],
    ["~unit.aws_db_instance.db.password", "secret string"],
    ["~unit.aws_db_instance.db.username", "secret string"],
    ['lookup(~unit.aws_db_instance.db, "address", "")', "pending string"],
    ["~unit.aws_db_instance.db.address", "pending string"],
  ])("%s is %s", (expression, type) => {
    expect(typeOf(expression, units)).toBe(type);
  });
});

describe("what must be Resolved", () => {
  const id = "~unit.aws_vpc.main.id";
  test.each([
    [`unit "aws_sqs_queue" "q" { when = ${id} == "" }`],
    [`unit "aws_sqs_queue" "q" { count = strlen(${id}) }`],
    [`unit "aws_sqs_queue" "q" { for_each = [${id}] }`],
    [`unit "aws_sqs_queue" "q" { for_each = { (${id}) = 1 } }`],
    [`unit "aws_sqs_queue" "q" { lifecycle { prevent_destroy = ${id} == "" } }`],
    [`unit "aws_sqs_queue" "q" {}\nimport "aws_sqs_queue" "q" { id = ${id} }`],
    [`output "o" { value = file(${id}) }`],
    [`output "o" { value = 1; when = ${id} == "" }`],
    [`remote "r" { source = "a/b/c//d"; stack = ${id} }`],
  ])("%s", (block) => {
    expect(checked(units + block).diagnostics).toMatchObject([
      { code: "pending-not-allowed", related: [{ message: `${id} is Pending` }] },
    ]);
  });

  test("the trail follows the part that is Pending, from its origin and across a component", () => {
    const [found] = expectFound(
      {
        "main.iac": `
          unit "aws_sqs_queue" "other" {}
          unit "aws_sqs_queue" "q" {}
          local "both" { value = { a = ~unit.aws_sqs_queue.other.id, b = ~unit.aws_sqs_queue.q.delay_seconds } }
          component "c" { source = "./c"; size = local.both.b }`,
        "c/main.iac": `
          input "size" { type = number }
          local "twice" { value = input.size * 2 }
          unit "aws_sns_topic" "t" { count = local.twice }`,
      },
      ["pending-not-allowed local.twice"],
    );
    expect(found.related.map(({ message }) => message)).toEqual([
      "local.both reads ~unit.aws_sqs_queue.q.delay_seconds, which is Pending",
      'the component\'s argument "size" reads local.both',
      "local.twice reads input.size",
    ]);
  });

  test("a branch that is taken is traced from the decision", () => {
    const [found] = expectFound(
      `unit "aws_sqs_queue" "q" {}
       local "on" { value = true }
       local "inner" { value = ~unit.aws_sqs_queue.q.fifo_queue }
       local "outer" { value = local.on && local.inner }
       unit "aws_sns_topic" "t" { when = local.outer }`,
      ["pending-not-allowed local.outer"],
    );
    expect(found.related.map(({ message }) => message)).toEqual([
      "local.inner reads ~unit.aws_sqs_queue.q.fifo_queue, which is Pending",
      "local.outer reads local.inner",
    ]);
  });

  test("certificate validation records work with keys from a known list", () => {
    const records = (keys) => `
      input "names" { default = ["a.example", "b.example"] }
      unit "aws_acm_certificate" "c" { domain_name = input.names[0] }
      local "options" { value = { for o in ~unit.aws_acm_certificate.c.domain_validation_options : o.domain_name => o } }
      unit "aws_route53_record" "r" {
        for_each = ${keys}
        zone_id  = "z"
        name     = each.value.resource_record_name
        type     = each.value.resource_record_type
      }`;
    expect(expectFound(records("local.options"), ["pending-not-allowed local.options"])[0].help).toContain(
      "for name in input.names",
    );
    expectValid(records("{ for name in input.names : name => local.options[name] }"));
  });
});

describe("secrets", () => {
  const inputs = { token: "hunter2-marker" };

  test.each([
    ['output "o" { value = tonumber(input.token) }', "evaluation-failed"],
    ['output "o" { value = { a = 1 }[input.token] }', "evaluation-failed"],
    ['output "o" { value = [for c in split("-", input.token) : parseint(c, 2)] }', "evaluation-failed"],
    ['output "o" { value = templatefile("t", { v = input.token }) }', "evaluation-failed"],
    [
      'input "b" {\ndefault = "x"\nvalidation {\ncondition = input.token == ""\nerror_message = "no ${input.token}"\n}\n}',
      "invalid-input",
    ],
  ])("%s fails at compile time without showing the value", (block, code) => {
    const result = checked(
      { "main.iac": `input "token" { sensitive = true }\n${block}`, t: "${tonumber(v)}" },
      { inputs },
    );
    expect(result.diagnostics.map((found) => found.code)).toEqual([code]);
    expect(JSON.stringify([result.diagnostics, result.program])).not.toMatch(/hunter2|marker/);
  });

  test("a component's outputs are secret one by one, and an ephemeral value is followed through it", () => {
    const component =
      'input "a" {}\noutput "echo" { value = input.a }\noutput "plain" { value = 1 }\noutput "marked" { value = 2; sensitive = true }';
    const main = (kind) => `
      input "token" { ${kind} = true }
      component "c" { source = "./c"; a = input.token }
      output "echo" { value = ~component.c.echo }
      output "plain" { value = ~component.c.plain }
      output "marked" { value = ~component.c.marked }`;
    const { program } = expectValid({ "main.iac": main("sensitive"), "c/main.iac": component });
    expect(program.outputs.map(({ sensitive }) => sensitive)).toEqual([true, false, true]);
    expectFound({ "main.iac": main("ephemeral"), "c/main.iac": component }, ["ephemeral-output ~component.c.echo"]);
  });
});

test("a missing ~ comes with its fix, and a needless one too", () => {
  const found = expectFound(`${units}\noutput "o" { value = [unit.aws_vpc.main.id, ~local.mixed.port] }`, [
    "missing-sigil unit.aws_vpc.main.id",
    "needless-sigil ~local.mixed.port",
  ]);
  expect(found.map(({ fix }) => [fix.text, fix.span.end - fix.span.start])).toEqual([
    ["~", 0],
    ["", 1],
  ]);
});

test("another stack's output has its type and its secrecy", () => {
  const stacks = { net: { key: { type: { kind: "string" }, secret: true } } };
  const { program } = expectValid(
    'output "o" { value = ~@net.key }\nremote "dns" { source = "h/o/r//zones"; stack = "x${input.env}" }',
    { stacks },
  );
  expect(program.outputs[0].sensitive).toBe(true);
  expect(program.cross_stacks.map(({ project }) => project).sort()).toEqual(["net", "zones-xdev"]);
  expectFound('output "o" { value = ~@net.key + 1 }', ["type-mismatch ~@net.key"], { stacks });
});
