import { expect, test } from "@jest/globals";
import { checked, expectFound, expectValid } from "./support.ts";

const T = "unit.aws_sqs_queue";
const queue = (name, body = "") => `unit "aws_sqs_queue" "${name}" { ${body} }\n`;
const moved = (from, to) => `moved { from = ${from}; to = ${to} }\n`;
const movesOf = (source) =>
  expectValid(source)
    .program.moves.map(({ from, to }) => `${from} -> ${to}`.replaceAll(`${T}.`, ""))
    .sort();

test("a renamed block takes its instances along, through a chain", () => {
  expect(movesOf(queue("c", 'for_each = ["x"]') + moved(`${T}.a`, `${T}.b`) + moved(`${T}.b`, `${T}.c`))).toEqual([
    'a["x"] -> c["x"]',
    'b["x"] -> c["x"]',
  ]);
});

test("a block can gain, change or lose its loop", () => {
  expect(movesOf(queue("a", "count = 2") + moved(`${T}.a`, `${T}.a[0]`))).toEqual(["a -> a[0]"]);
  expect(movesOf(queue("a") + moved(`${T}.a[1]`, `${T}.a`))).toEqual(["a[1] -> a"]);
  expect(
    movesOf(queue("b", 'for_each = ["x"]') + moved(`${T}.a[0]`, `${T}.a["x"]`) + moved(`${T}.a`, `${T}.b`)),
  ).toEqual(['a["x"] -> b["x"]', 'a[0] -> b["x"]']);
});

test("a renamed component takes along what it holds, and its own moves count too", () => {
  const files = {
    "main.iac": `component "new" { source = "./c" }\n${moved("component.old", "component.new")}`,
    "c/main.iac": queue("b") + moved(`${T}.a`, `${T}.b`),
  };
  expect(movesOf(files)).toEqual([
    "component.new.a -> component.new.b",
    "component.old -> component.new",
    "component.old.a -> component.new.b",
    "component.old.b -> component.new.b",
  ]);
});

test("a unit can move out of a component that is gone", () => {
  expect(movesOf(queue("a") + moved(`component.gone.${T}.a`, `${T}.a`))).toEqual(["component.gone.a -> a"]);
});

test("a move to a block that is switched off is no mistake", () => {
  expect(movesOf(queue("b", "count = 0") + moved(`${T}.a`, `${T}.b[0]`))).toEqual([]);
});

test.each([
  ["to nothing", moved(`${T}.a`, `${T}.b`), "unknown-reference"],
  ["to a key that the block lacks", queue("b", "count = 1") + moved(`${T}.a`, `${T}.b[1]`), "unknown-reference"],
  ["from an instance that still exists", queue("a", "count = 2") + moved(`${T}.a[0]`, `${T}.a[1]`), "invalid-move"],
  ["to two places", queue("b") + queue("c") + moved(`${T}.a`, `${T}.b`) + moved(`${T}.a`, `${T}.c`), "invalid-move"],
  [
    "from a name that another instance now has",
    queue("a-0") + queue("b") + moved(`${T}.a[0]`, `${T}.b`),
    "invalid-move",
  ],
  ["of an attribute", queue("b") + moved(`${T}.a.id`, `${T}.b`), "invalid-block"],
  ["and a removal of the same", `${queue("b") + moved(`${T}.a`, `${T}.b`)}removed { from = ${T}.a }`, "invalid-move"],
])("a move %s is refused", (_, source, code) => {
  expect(checked(source).diagnostics.map((found) => found.code)).toEqual([code]);
});

test("only what is no longer declared can be removed", () => {
  expect(expectValid("removed { from = unit.aws_vpc.old }").program.removed).toEqual(["unit.aws_ec2_vpc.old"]);
  expect(checked(`${queue("a")}removed { from = ${T}.a }`).diagnostics).toMatchObject([{ code: "invalid-move" }]);
});

test("a block that has moved as a whole can move on instance by instance", () => {
  const source = queue("c", 'for_each = ["k"]') + moved(`${T}.a`, `${T}.b`) + moved(`${T}.b[0]`, `${T}.c["k"]`);
  expect(expectValid(source).program.moves.map(({ from }) => from)).toContain(`${T}.a[0]`);
});

test("a circle of moves is one mistake", () => {
  const move = (from, to) => `moved { from = unit.ubx_file.${from}; to = unit.ubx_file.${to} }\n`;
  expectFound(move("a", "b") + move("b", "c") + move("c", "a"), ["invalid-move unit.ubx_file.b"]);
});

test("what a renamed component has removed is forgotten under its old name too, and not destroyed", () => {
  const files = {
    "main.iac": `component "new" { source = "./c"; count = 1 }\n${moved("component.old", "component.new")}`,
    "c/main.iac": `removed { from = ${T}.a }`,
  };
  expect(expectValid(files).program.removed).toEqual([`component.new[0].${T}.a`, `component.old[0].${T}.a`]);
});
