import { expect, test } from "@jest/globals";
import { commandTests } from "../support/commands.ts";
import { onOpenTofu } from "./support/opentofu.ts";

commandTests(onOpenTofu);

test("stdout is secret when only another stack's state says that an argument is", async () => {
  const settings = (name: string): string => `project: ${name}\nengine: opentofu\nbackend: file://../state\n`;
  const stack = await onOpenTofu({
    "net/ubx.yaml": settings("net"),
    "net/main.iac": 'output "key" { value = sensitive("marker-one") }\noutput "name" { value = "plain" }',
    "app/ubx.yaml": settings("app"),
    "app/main.iac": `remote "net" { source = "git.example.com/acme/infra//net" }
      unit "ubx_command" "key" { create = ["tr", "a-z", "A-Z"]; stdin = ~@net.key }
      unit "ubx_command" "name" { create = ["cat"]; stdin = ~@net.name }
      output "key" { value = ~unit.ubx_command.key.stdout }
      output "name" { value = ~unit.ubx_command.name.stdout }`,
  });
  await stack.succeed(["apply", "--yes", "net"]);
  expect((await stack.succeed(["apply", "--yes", "app"])).stdout).toMatch(/key += \[sensitive\]\n +name = "plain"/);
});
