import { expect, test } from "@jest/globals";
import { openRegistry } from "@ubx/schema";
import { commandProgram } from "../src/built-in/command-program.ts";
import { replacementOf } from "../src/knowledge/replacement.ts";
import { testRule } from "./support.ts";

testRule(
  commandProgram,
  "a command needs a program to create, and none to destroy",
  "error: create is empty",
  'unit "ubx_command" "a" { create = «[]|["true"]»; destroy = [] }',
);

testRule(
  commandProgram,
  "the name of a program is not empty, although an argument may be",
  "error: destroy[0] is empty",
  'unit "ubx_command" "a" { create = ["true", ""]; destroy = [«""|"true"»] }',
);

test("only create and triggers replace a command", () => {
  const type = openRegistry().type("resource", "ubx_command");
  const paths = [["create", 0], ["triggers", "a"], ["destroy"], ["environment", "A"], ["dir"], ["stdin"]];
  const [replace, update] = ["replace", "update-in-place"];
  expect(paths.map((path) => type && replacementOf(type, path))).toEqual([
    replace,
    replace,
    update,
    update,
    update,
    update,
  ]);
});
