import { expect, test } from "@jest/globals";
import { evaluate, findSecret } from "@ubx/ir";
import { checked, expectFound, expectValid } from "./support.ts";

const SIDE = `input "peer" {}
  unit "aws_sqs_queue" "own" {}
  unit "aws_sns_topic" "grant" { display_name = input.peer }
  output "id" { value = ~unit.aws_sqs_queue.own.id }
  output "granted" { value = ~unit.aws_sns_topic.grant.display_name }`;
const side = (name, peer, more = "") => `component "${name}" { source = "./side"; peer = ${peer}; ${more} }\n`;
const stack = (main, inner = SIDE) => ({ "main.iac": main, "side/main.iac": inner });

/** The outputs after an engine has made each unit in turn, with its logical name for an id. */
function applied(files) {
  const { outputs, failures } = evaluate(expectValid(files).program, {}, ({ resource, logicalName, props }) =>
    resource.kind === "unit" ? { ...props, id: logicalName } : undefined,
  );
  expect(failures).toEqual([]);
  return Object.fromEntries(outputs);
}

test("two components read each other's outputs, and each unit comes after what it reads", () => {
  const main = `${side("a", "~component.b.id")}${side("b", "~component.a.id")}
    output "seen" { value = [~component.a.granted, ~component.b.granted] }`;
  expect(applied(stack(main))).toEqual({ seen: ["b-own", "a-own"] });
});

test("a component is given its own output, by way of a local and a unit, and so are the instances of a loop", () => {
  const main = `${side("a", "local.x")}
    unit "aws_sqs_queue" "between" { name = ~component.a.id }
    local "x" { value = upper(~unit.aws_sqs_queue.between.name) }
    ${side("ring", "~component.ring[each.value].id", 'for_each = { x = "y", y = "x" }')}
    output "seen" { value = [~component.a.granted, ~component.ring["x"].granted] }`;
  expect(applied(stack(main))).toEqual({ seen: ["A-OWN", "ring-y-own"] });
});

test("a true cycle is reported with its path through the components", () => {
  const { diagnostics } = checked(stack(side("a", "~component.b.granted") + side("b", "~component.a.granted")));
  expect(diagnostics.map(({ code }) => code)).toEqual(["dependency-cycle"]);
  for (const name of ["a", "b"])
    for (const part of ["input.peer", "unit.aws_sns_topic.grant", "output.granted"])
      expect(diagnostics[0].message).toContain(`component.${name}.${part}`);
});

test("depends_on waits for a whole component, so it cannot be part of a loop", () => {
  const { diagnostics } = checked(stack(side("a", '"x"', "depends_on = [component.b]") + side("b", "~component.a.id")));
  expect(diagnostics.map(({ code }) => code)).toEqual(["dependency-cycle"]);
});

test("an output that is read ahead has its type and its secrecy", () => {
  const inner = `input "peer" { type = any }\nunit "ubx_password" "p" { length = 8 }
    output "key" { value = ~unit.ubx_password.p.result }\noutput "echo" { value = input.peer }`;
  const { program } = expectValid(
    stack(`${side("a", "~component.a.key")}output "o" { value = ~component.a.echo }`, inner),
  );
  expect([findSecret(program.resources[0].props[0].value.type) !== undefined, program.outputs[0].sensitive]).toEqual([
    true,
    true,
  ]);
  expectFound(stack(side("a", "~component.a.key + 1"), inner), ["type-mismatch ~component.a.key"]);
});

test.each(["a b", "b a"])("a decision in one component may read the other's output, in the order %s", (order) => {
  const blocks = {
    a: 'component "a" { source = "./decided"; keys = ~component.b.keys }\n',
    b: side("b", "~component.a.id"),
  };
  const files = {
    ...stack(
      order
        .split(" ")
        .map((name) => blocks[name])
        .join(""),
      `${SIDE}\noutput "keys" { value = ["k"] }`,
    ),
    "decided/main.iac":
      'input "keys" { type = list(string) }\nunit "aws_sqs_queue" "q" { for_each = input.keys }\noutput "id" { value = ~unit.aws_sqs_queue.q["k"].id }',
  };
  expect(expectValid(files).evaluation.instances.map(({ address }) => address)).toContain(
    'component.a.unit.aws_sqs_queue.q["k"]',
  );
});
