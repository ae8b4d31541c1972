import { NEW_STACK_SETTINGS } from "@ubx/compiler";
import type { Template } from "./template.ts";

const main = `input "name" {
  description = "Whom to greet"
  default     = "world"
}

unit "ubx_file" "greeting" {
  path    = "out/\${input.env}/greeting.txt"
  content = "Hello, \${input.name}!\\n"
}

# The ~ marks a value that exists only once its resource does.
output "checksum" {
  value = ~unit.ubx_file.greeting.sha256
}
`;

const tests = `test "greets whom it is told to" {
  inputs = { name = "team" }

  assert {
    resource   = "ubx_file.greeting"
    attributes = { content = "Hello, team!\\n" }
  }
}
`;

/** It needs no account: its one resource is a file. */
export const local: Template = {
  files: (project) => ({
    "ubx.yaml": `project: "${project}"\nstrict: true\n${NEW_STACK_SETTINGS}`,
    "main.iac": main,
    "main.test.iac": tests,
  }),
  ignored: [".ubx/", "out/"],
  next: ["ubx validate", "ubx test", "ubx apply"],
};
