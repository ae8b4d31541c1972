import { commandProgram } from "../src/built-in/command-program.ts";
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
