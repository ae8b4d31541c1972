import { expect, test } from "@jest/globals";
import { deployable } from "../support/deploy.ts";
import { onOpenTofu, outputsOf } from "./support/opentofu.ts";

const MODULE = `
variable "create" { default = true }
variable "greeting" {
  type    = string
  default = "hello"
}
variable "notes" {
  type    = any
  default = {}
}
resource "terraform_data" "this" {
  count = var.create ? 1 : 0
  input = templatefile("\${path.module}/note.tftpl", { greeting = coalesce(var.greeting, "nothing") })
}
resource "terraform_data" "note" {
  for_each = var.notes
  input    = each.value.text
}
output "text" { value = terraform_data.this[0].output }
output "notes" { value = [for note in terraform_data.note : note.output] }
`;

const stackWith = (directory: string): string => `
input "none" { type = string; default = null }
component "plain" { source = "./${directory}" }
component "nulled" { source = "./${directory}"; greeting = input.none }
component "fed" {
  source = "./${directory}"
  notes  = { a = { text = ~component.plain.text }, b = { text = "b" } }
}
output "all" { value = [~component.plain.text, ~component.nulled.text, ~component.fed.notes] }
`;

const moduleIn = (directory: string): Record<string, string> => ({
  [`${directory}/main.tf`]: MODULE,
  [`${directory}/note.tftpl`]: "${greeting}!",
});

test.each([
  ["Pulumi", deployable],
  ["OpenTofu", onOpenTofu],
])(
  "on %s a module gives Terraform's values, and its next releases, in another directory and without a count, replace nothing",
  async (_, open) => {
    const stack = await open({ "main.iac": stackWith("first"), ...moduleIn("first"), ...moduleIn("second") });
    await stack.succeed(["apply", "--yes"]);
    expect(await outputsOf(stack)).toEqual({ all: ["hello!", "nothing!", ["hello!", "b"]] });
    stack.write({ "main.iac": stackWith("second") });
    expect(await stack.changes(["plan"])).toEqual([]);

    stack.write({ "second/main.tf": MODULE.replace("count = var.create ? 1 : 0", "").replace("this[0]", "this") });
    const { stdout } = await stack.succeed(["apply", "--yes"]);
    expect(stdout).toContain("Plan: 3 to move.");
  },
);
