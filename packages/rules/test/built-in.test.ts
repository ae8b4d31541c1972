import { expect, test } from "@jest/globals";
import { openRegistry } from "@ubx/schema";
import { commandProgram } from "../src/built-in/command-program.ts";
import { smallProviderArguments } from "../src/built-in/small-providers.ts";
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

testRule(
  commandProgram,
  "a name in the environment has no equals sign",
  "error: a name in environment",
  'unit "ubx_command" "a" { create = ["true"]; environment = { «"A=B"|A» = "c" } }',
);

testRule(
  commandProgram,
  "no argument is null",
  "error: create[1] is null",
  'unit "ubx_command" "a" { create = ["true", «null|""»] }',
);

testRule(
  smallProviderArguments,
  "a local file needs content, which may be empty",
  "error: local_file needs one of",
  'data "local_file" "b" { filename = "b" }\nunit "local_file" "a" { filename = "a"«|; content = ""» }',
);

testRule(
  smallProviderArguments,
  "an archive has one source",
  "error: archive_file cannot have both",
  'data "archive_file" "a" { type = "zip"; output_path = "a"; source_dir = "d"«; source_file = "f"|» }',
);

testRule(
  smallProviderArguments,
  "a duration has one unit",
  'error: create_duration cannot be "1m30s"',
  'unit "time_sleep" "a" { create_duration = «"1m30s"|"90s"»; destroy_duration = "1.5m" }',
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
