import { expect, test } from "@jest/globals";
import { convert } from "./support.ts";

const state = (settings: string) => `data "terraform_remote_state" "net" {\n backend = "s3"\n${settings}\n}\n`;

test.each([
  [state(`config = { key = "prod/network.tfstate" }`), "network"],
  [state(`config = { path = "../network/terraform.tfstate" }`), "network"],
  [state(`config = { workspaces = { name = "network" } }`), "network"],
  [state(`config = { key = "\${terraform.workspace}/x.tfstate" }`), "net"],
])("%s becomes a remote named after its state", (block, producer) => {
  const { text, notes, valid } = convert(`${block}resource "aws_subnet" "s" {
    vpc_id = data.terraform_remote_state.net.outputs.vpc.id\n depends_on = [data.terraform_remote_state.net]\n}`);
  expect(text).toContain(`remote "net" { source = "example.com/OWNER/REPOSITORY//${producer}" }`);
  expect(text).toContain("~@net.vpc.id");
  expect(notes).toEqual([expect.stringMatching(/^main.tf:1 .*must move first/)]);
  expect(valid).toBe(true);
});

test("a workspace is the environment to read, and tfe_outputs is a remote too", () => {
  const { text, valid } = convert(`${state('workspace = "shared"')}data "tfe_outputs" "db" { workspace = "database" }
    output "o" { value = [data.tfe_outputs.db.values.host, data.tfe_outputs.db.nonsensitive_values["port"]] }`);
  expect(text).toContain('stack = "shared"');
  expect(text).toContain('remote "db" { source = "example.com/OWNER/REPOSITORY//database" }');
  expect(text).toContain('[~@db.host, ~@db["port"]]');
  expect(valid).toBe(true);
});

test("a local that holds all the outputs holds those that are read through it", () => {
  const { text, valid } = convert(`${state("")}locals { net = data.terraform_remote_state.net.outputs }
    output "o" { value = [local.net.vpc_id, local.net["zone"]] }`);
  expect(text).toContain("value = { vpc_id = ~@net.vpc_id zone = ~@net.zone }");
  expect(valid).toBe(true);
});

test.each([
  [state("count = 1"), "has no count"],
  [state("defaults = { a = 1 }"), "or defaults"],
  [`${state("")}output "o" { value = data.terraform_remote_state.net.outputs }`, "not a value by itself"],
])("%s stays an error", (source, note) => {
  const { notes, valid } = convert(source);
  expect(notes.join()).toContain(note);
  expect(valid).toBe(false);
});

test("a module is handed the outputs that it reads, from a remote for each call", () => {
  const { text, files, notes, valid } = convert({
    "main.tf": 'module "a" { source = "./outer" }\nmodule "b" {\n source = "./inner"\n count = 2\n}',
    "outer/main.tf": 'module "deep" { source = "../inner" }',
    "inner/main.tf": `${state('config = { key = "network.tfstate" }')}variable "net_outputs" { default = 1 }
      locals { net = data.terraform_remote_state.net.outputs }
      resource "aws_subnet" "s" {
        for_each = toset(local.net.zones)\n vpc_id = data.terraform_remote_state.net.outputs.vpc_id
        depends_on = [data.terraform_remote_state.net]
      }`,
  });
  expect(text).toContain('remote "a_deep_net" { source = "example.com/OWNER/REPOSITORY//network" }');
  expect(text).toContain("deep_net_outputs = { zones = ~@a_deep_net.zones vpc_id = ~@a_deep_net.vpc_id }");
  expect(text).toMatch(/net_outputs.2 = \{ zones = ~@b_net.zones/);
  expect(files["outer/main.iac"]).toMatch(/net_outputs.2 = input.deep_net_outputs/);
  expect(notes.filter((note) => note.includes("all instances"))).toEqual([expect.stringMatching(/^main.tf:2 /)]);
  expect(valid).toBe(true);
});

test("a module that reads the outputs as a whole stays an error", () => {
  const { notes, valid } = convert({
    "main.tf": 'module "a" { source = "./inner" }',
    "inner/main.tf": `${state("")}output "o" { value = data.terraform_remote_state.net.outputs }`,
  });
  expect(notes.join()).toContain("is not read as a whole");
  expect(valid).toBe(false);
});
