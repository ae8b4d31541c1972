// `ubx state import --from terraform`, on a state that plain OpenTofu has written with the real providers.
import { beforeAll, expect, test } from "@jest/globals";
import { execa } from "execa";
import { project } from "../support/cli.ts";
import { brief, filesHolding } from "../support/deploy.ts";
import { onOpenTofu, openTofuVariables, outputsOf } from "./support/opentofu.ts";
import { SETUP_TIMEOUT } from "./support/programs.ts";

const KEYS = String.raw`["us west", "q\"x\\y.z] é\u00a0$` + '${a}"]';

const TERRAFORM = {
  "main.tf": `
    terraform {
      required_providers {
        random = { source = "registry.terraform.io/hashicorp/random" }
        local  = { source = "registry.terraform.io/hashicorp/local" }
      }
    }
    provider "random" { alias = "other" }
    resource "random_password" "db" {
      count  = 1
      length = 20
    }
    resource "random_id" "old_name" {
      provider    = random.other
      byte_length = 4
      keepers     = { token = "marker-token", db = random_password.db[0].result }
    }
    resource "random_pet" "server" {
      count  = 2
      prefix = random_id.old_name.hex
    }
    resource "local_file" "note" {
      filename = "./note.txt"
      content  = "note"
    }
    data "local_file" "note" { filename = local_file.note.filename }
    module "site" {
      source   = "./site"
      for_each = toset(${KEYS})
    }
    output "db" {
      value     = random_password.db[0].result
      sensitive = true
    }
    output "server" { value = random_pet.server[0].id }`,
  "site/main.tf": `
    resource "terraform_data" "page" {
      input            = tomap({ title = "page", key = sensitive("key") })
      triggers_replace = tolist(["v1"])
    }`,
};

const SOURCE = {
  "note.txt": "note",
  "site/main.iac":
    'unit "terraform_data" "page" { input = tomap({ title = "page", key = sensitive("key") }); triggers_replace = ["v1"] }',
  "main.iac": `
    input "token" { sensitive = true }
    input "length" { default = 20 }
    provider "random" { alias = "other" }
    unit "random_password" "db" { when = true; length = input.length }
    unit "random_id" "key" {
      provider    = provider.random.other
      byte_length = 4
      keepers     = { token = input.token, db = ~unit.random_password.db.result }
    }
    moved { from = unit.random_id.old_name; to = unit.random_id.key }
    unit "random_pet" "server" { count = 1; prefix = ~unit.random_id.key.hex }
    unit "ubx_command" "server" {
      count       = 1
      create      = ["/bin/sh", "-c", "echo created >> log"]
      destroy     = ["/bin/sh", "-c", "echo destroyed $NAME >> log"]
      environment = { NAME = ~unit.random_pet.server[count.index].id, TOKEN = input.token }
      triggers    = { provisions = ~unit.random_pet.server[count.index].id }
    }
    unit "local_file" "note" { filename = "note.txt"; content = "note" }
    unit "ubx_command" "note" {
      create   = ["/bin/sh", "-c", "echo \${timestamp()} >> log"]
      triggers = { provisions = tostring(~unit.local_file.note.id) }
      lifecycle { ignore_changes = [create] }
    }
    component "site" { source = "./site"; for_each = ${KEYS} }
    output "db" { value = ~unit.random_password.db.result; sensitive = true }
    output "server" { value = ~unit.random_pet.server[0].id }`,
};

interface State {
  readonly outputs: Record<"db" | "server", { readonly value: string }>;
  readonly resources: readonly { readonly name: string; readonly instances: Record<string, unknown>[] }[];
}

const IMPORT = ["state", "import", "--from", "terraform"];
const TOKEN = { UBX_INPUT_token: "marker-token" };

let text: string;
beforeAll(async () => {
  const { UBX_TOFU: tofu = "", ...env } = await openTofuVariables();
  const root = project(TERRAFORM);
  for (const args of [["init"], ["apply", "-auto-approve"]])
    await execa(tofu, args, { cwd: root.directory, env: { ...env, CHECKPOINT_DISABLE: "1" } });
  text = root.read("terraform.tfstate");
}, SETUP_TIMEOUT);

/** The state, after `edit` has changed the instances of some resources. */
function edited(edit: (instancesOf: (name: string) => Record<string, unknown>[]) => void): string {
  const state: State = JSON.parse(text);
  edit((name) => state.resources.findLast((resource) => resource.name === name)?.instances ?? []);
  return JSON.stringify(state);
}

test("a state is taken over whole, the next plan is empty, and a destroy runs in order from state alone", async () => {
  const { db, server } = (JSON.parse(text) as State).outputs;
  // As an earlier Terraform and an earlier provider wrote it. The targeted destroy below needs every object upgraded.
  const older = edited((instancesOf) => {
    Object.assign(instancesOf("db")[0] ?? {}, { schema_version: 2, sensitive_attributes: undefined });
    Object.assign(instancesOf("note")[0]?.attributes ?? {}, { gone: null });
  });
  const root = project({ "terraform.tfstate": older });
  const file = root.path("terraform.tfstate");
  const stack = await onOpenTofu(SOURCE, TOKEN);
  const { stdout, stderr } = await stack.succeed([...IMPORT, file]);
  expect(stdout).toContain("adopted random_password.db[0] as unit.random_random_password.db\n");
  expect(stdout).toContain("adopted random_id.old_name as unit.random_random_id.key\n");
  expect(stdout).toContain("recorded unit.ubx_command.server[0] as already run\n");
  expect(stdout).toMatch(/neither change nor delete them:\n {2}random_pet\.server\[1\]\n\nState is changed/);
  expect(stderr).not.toContain("warning");

  await stack.succeed(["plan", "--detailed-exitcode", "--refresh"]);
  expect(await stack.fail([...IMPORT, file])).toContain('environment "dev" already has resources');
  expect((await stack.succeed(["state", "show", "unit.random_id.key"])).stdout).toMatch(/keepers += \(secret\)/);
  for (const secret of [db.value, "marker-token"]) {
    expect(stack.printed.join()).not.toContain(secret);
    expect(filesHolding(stack.directory, secret)).toEqual([]);
  }
  expect(await outputsOf(stack)).toEqual({ db: db.value, server: server.value });
  expect([stack.exists("log"), root.read("terraform.tfstate")]).toEqual([false, older]);

  stack.write({ "main.iac": "" });
  expect(brief(await stack.changes(["destroy", "--yes", "--target", "unit.random_password.db"]))).toEqual([
    "delete unit.random_random_id.key",
    "delete unit.random_random_password.db",
    "delete unit.random_random_pet.server[0]",
    "delete unit.ubx_command.server[0]",
  ]);
  expect(stack.read("log")).toBe(`destroyed ${server.value}\n`);
});

test("what Terraform had yet to do, and what the source changes, is listed and left to the next plan", async () => {
  const state = edited((instancesOf) => {
    const [first] = instancesOf("server");
    instancesOf("server").push({ ...first, deposed: "0a1b2c3d" });
    Object.assign(first ?? {}, { status: "tainted" });
  });
  const other = 'unit "ubx_command" "other" { create = ["true"]; triggers = { of = ~unit.local_file.note.id } }';
  const stack = await onOpenTofu({ ...SOURCE, "other.iac": other }, TOKEN);
  const args = [...IMPORT, "-", "--input", "length=24", "--format", "json"];
  const result = JSON.parse((await stack.succeed(args, { stdin: `\ufeff${state}` })).stdout);
  expect(result).toMatchObject({ already_run: ["unit.ubx_command.note"], left_out: ["random_pet.server[1]"] });
  expect(brief(result.remaining).sort()).toEqual([
    "create unit.ubx_command.other",
    "create unit.ubx_command.server[0]",
    "delete unit.random_random_pet.server[0]",
    "replace unit.random_random_id.key",
    "replace unit.random_random_password.db",
    "replace unit.random_random_pet.server[0]",
  ]);
  // The outputs are what is deployed, and the objects that will change have Terraform's dependencies.
  const { db, server } = (JSON.parse(text) as State).outputs;
  expect(await outputsOf(stack)).toEqual({ db: db.value, server: server.value });
  expect(brief(await stack.changes(["destroy", "--yes", "--target", "unit.random_password.db"]))).toContain(
    "delete unit.random_random_pet.server[0]",
  );
});

test("a state that the stack's provider cannot read is refused, and so is the Pulumi engine, and neither leaves state", async () => {
  const newer = edited((instancesOf) => Object.assign(instancesOf("db")[0] ?? {}, { schema_version: 99 }));
  const stack = await onOpenTofu({ ...SOURCE, "newer.tfstate": Buffer.from(`\ufeff${newer}`, "utf16le") }, TOKEN);
  expect(await stack.fail([...IMPORT, "newer.tfstate"])).toMatch(/newer provider version.*Set source and version/s);
  expect(await stack.fail([...IMPORT, "newer.tfstate", "--engine", "pulumi"])).toMatch(
    /--engine opentofu.*convert --state/s,
  );
  expect(await stack.fail(["state", "import", "newer.tfstate"])).toContain("add --from terraform");
  expect((await stack.succeed(["state", "list"])).stdout).toBe("");
  expect(stack.exists(".ubx/opentofu/dev/copy.tfstate")).toBe(false);
});
