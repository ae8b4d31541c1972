import { expect, test } from "@jest/globals";
import { convert } from "./support.ts";

const exec = (settings: string) => `provisioner "local-exec" {\n${settings}\n}\n`;

test.each([
  [`command = "make"`, { create: ["/bin/sh", "-c", "make"] }],
  [`command = <<-EOT\n  one\n  two\nEOT`, { create: ["/bin/sh", "-c", "one\ntwo\n"] }],
  [`command = "x"\ninterpreter = [\n"perl",\n"-e",\n]`, { create: ["perl", "-e", "x"] }],
  [`command = "x"\ninterpreter = var.shell`, { create: ["bash", "-c", "x"] }],
  [`command = "x"\nwhen = destroy`, { create: ["true"], destroy: ["/bin/sh", "-c", "x"] }],
  [`command = "x"\nworking_dir = "sub"\nenvironment = { N = 1 }`, { dir: "sub", environment: { N: "1" } }],
])("%s becomes a command", (settings, props) => {
  const stack = convert(`variable "shell" { default = ["bash", "-c"] }\nresource "aws_vpc" "v" {\n${exec(settings)}}`);
  expect(stack.evaluate().instances.at(-1)?.props).toMatchObject(props);
  expect(stack.notes).toEqual([expect.stringContaining("main.tf:3 this provisioner is now a ubx_command")]);
});

test.each([
  ["count = 2", "count = 2", "[count.index]"],
  ['for_each = toset(["a"])', 'for_each = toset(["a"])', "[each.key]"],
  ["count = var.on ? 1 : 0", "when = input.on", ""],
])("with %s the command has the same instances, and self is its own", (loop, written, key) => {
  const command = 'command = "echo ${self.root_block_device[0].iops} ${self.root_block_device[0].volume_id}"';
  const { text, valid } = convert(
    `variable "on" { default = true }\nresource "aws_instance" "i" {\n${loop}\n${exec(command)}}`,
  );
  const self = `~unit.aws_instance.i${key}`;
  expect(text).toContain(
    `unit "ubx_command" "i" { ${written} create = ["/bin/sh", "-c", "echo \${${self}.root_block_device.iops} \${${self}.root_block_device.volume_id}"] triggers = { provisions = ${self}.id } }`,
  );
  expect(valid).toBe(true);
});

test("a failure that was ignored is listed", () => {
  const { notes } = convert(`resource "aws_vpc" "v" {\n${exec('command = "x"\non_failure = continue')}}`);
  expect(notes).toEqual([expect.stringContaining("a failure is no longer ignored")]);
});

test("the scripts that a command names come along, and Terraform's state does not", () => {
  const { copies } = convert({
    "main.tf": 'module "m" { source = "./m" }',
    "m/main.tf": `resource "null_resource" "n" {\n${exec('command = "./go.sh terraform.tfstate; sh ${path.module}/é.sh /etc/hosts"')}}`,
    "m/é.sh": "",
    "go.sh": "",
    "other.sh": "",
    "terraform.tfstate": "",
  });
  expect(copies).toEqual(["go.sh", "m/é.sh"]);
});
