// The projects that are recorded. Every secret in them is made up.
import type { Command } from "../recording.ts";

export interface Scenario {
  readonly files: Readonly<Record<string, string>>;
  readonly variables: Readonly<Record<string, string>>;
  /** These make the stored files. `> FILE` at the end saves what the command prints. */
  readonly prepare: readonly string[];
  /** These run afterwards, and their JSON is kept. */
  readonly steps: readonly (string | Command)[];
}

const json = (...lines: string[]): string[] => lines.map((line) => `${line} --format json`);

/** How an engine writes a resource that holds a text, and a generated password. */
interface Dialect {
  readonly engine: string;
  readonly type: string;
  readonly canonical: string;
  readonly password: string;
  holding(name: string, text: string): string;
  readonly held: string;
}

function deployed({ engine, type, canonical, password, holding, held }: Dialect): Scenario {
  const main = `input "revision" { default = 1 }
input "token" { type = string; sensitive = true }

unit "${password}" "admin" { length = 20 }
unit "${type}" "single" { ${holding("single", '"revision ${input.revision}"')} }
unit "${type}" "counted" { count = 2; ${holding("counted-${count.index}", '"number ${count.index}"')} }
unit "${type}" "keyed" { for_each = ["a.b", "é x"]; ${holding("keyed-${each.key}", "each.key")} }
unit "${type}" "added" { when = input.revision > 1; ${holding("added", "input.token")} }
unit "${type}" "hidden" { ${holding("hidden", '"${input.token} ${secret("env", "API_KEY")}"')} }
unit "${type}" "kept" {
  ${holding("kept", '"kept"')}
  depends_on = [unit.${type}.single]
  lifecycle { retain_on_delete = true }
}

component "site" {
  source   = "./site"
  for_each = ["eu", "us"]
  name     = each.key
  text     = ~unit.${type}.counted[0].${held}
}

output "revision" { value = input.revision }
output "sites" { value = { for name, site in ~component.site : name => site.text } }
output "password" { value = ~unit.${password}.admin.result }
output "hidden" { value = ~unit.${type}.hidden.${held} }
`;
  const site = `input "name" { type = string }
input "text" { type = string }

component "page" { source = "../page"; name = input.name; text = upper(input.text) }

output "text" { value = ~component.page.text }
`;
  const page = `input "name" { type = string }
input "text" { type = string }

unit "${type}" "index" { ${holding("page-${input.name}", '"${input.name}: ${input.text}"')} }

output "text" { value = ~unit.${type}.index.${held} }
`;
  return {
    files: { "ubx.yaml": `engine: ${engine}\n`, "main.iac": main, "site/main.iac": site, "page/main.iac": page },
    variables: { UBX_INPUT_token: "made-up-token", API_KEY: "made-up-key" },
    prepare: [
      "apply --yes",
      "state export > export.json",
      "plan --env fresh --out first.plan",
      `plan --input revision=2 --replace unit.${type}.counted[1] --out change.plan`,
    ],
    steps: json(
      "plan --detailed-exitcode",
      "output --show-secrets",
      "state list",
      `state show unit.${type}.hidden`,
      "drift",
      "apply --plan change.plan --input revision=2",
      "refresh --yes",
      `state mv unit.${canonical}.single unit.${canonical}.renamed`,
      `state rm unit.${canonical}.added`,
      "state import export.json",
      "output --show-secrets",
      "plan --input revision=3 --target unit." + type + ".single --detailed-exitcode",
      "destroy --yes",
      "apply --env fresh --plan first.plan",
    ),
  };
}

const workspace: Scenario = {
  files: {
    "workspace.xcl": `workspace "shop" {
  stack "keys" { path = "./keys" }
  stack "app" { path = "./app"; inputs = { name = "app" } }
}
`,
    "keys/main.iac": `unit "ubx_password" "key" { length = 12 }

output "key" { value = ~unit.ubx_password.key.result }
`,
    "app/main.iac": `input "name" { type = string }

unit "ubx_file" "settings" { path = "out/\${input.name}.txt"; content = ~@keys.key }
`,
  },
  variables: {},
  prepare: ["workspace apply --yes"],
  steps: json(
    "workspace validate",
    "workspace plan --detailed-exitcode",
    "workspace apply --yes --input name=shop",
    "workspace destroy --yes",
  ),
};

const locked: Scenario = {
  files: {
    "ubx.yaml": "engine: trial\ndefault_tags:\n  Environment: ${input.env}\n",
    "ubx-plugin-trial": `#!/bin/sh
[ "$UBX_PLUGIN_LAUNCH" = 1 ] || { echo "ubx starts this plugin" >&2; exit 1; }
exec "$TRIAL_NODE" "$TRIAL_PLUGIN"
`,
    "main.iac": `input "zones" { default = ["a", "b"] }
input "token" { type = string; sensitive = true }

provider "random" { version = "~> 4.0" }
provider "aws" { version = "~> 7.0"; region = "eu-west-1" }

data "aws_caller_identity" "me" {}

unit "random_pet" "name" {}
unit "orchard_cloud_trees_apple_tree" "tree" { row_ids = input.zones; crown { length_cm = 40 } }
unit "aws_sqs_queue" "jobs" {
  for_each = input.zones
  name     = "\${~unit.random_pet.name.id}-\${each.key}"
  tags     = { Account = ~data.aws_caller_identity.me.account_id }
}

component "note" { source = "git::../library//note?ref=v1"; text = input.token }

moved { from = unit.random_pet.old; to = unit.random_pet.name }

output "gate" { value = ~unit.orchard_cloud_trees_apple_tree.tree.gate_code }
`,
    "main.test.iac": `test "there is a queue for each zone" {
  assert { resource = "aws_sqs_queue.jobs[\\"b\\"]" }
}

test "this one fails" {
  assert { condition = length(input.zones) == 3 }
}
`,
    "faulty/main.iac": `unit "ubx_password" "key" { length = 8 }
unit "ubx_file" "a" { path = "a"; content = unit.ubx_password.key.result }
unit "ubx_file" "b" { count = length(~unit.ubx_file.a.sha256); path = "b"; content = ""; mod = "0600" }
`,
  },
  variables: { UBX_INPUT_token: "made-up-token" },
  prepare: ["schema sync orchard-cloud", "plugin install ubx-plugin-trial", "plan"],
  steps: [
    ...json("validate", "validate --all-envs", "validate faulty"),
    "validate faulty --format sarif",
    ...json("ir", "test", "plugin list", "plugin check ubx-plugin-trial", "plan", "apply --yes"),
    ...json("apply --dry-run", "schema list orchard", "schema list aws_sqs_queue_policy"),
    ...json("docs orchard_cloud_trees_apple_tree", "docs aws_sqs_queue_policy", "docs data.aws_caller_identity"),
    ...json("docs provider.tls", "docs tls_private --list", "schema sync orchard-cloud", "doctor"),
    { args: ["console", "--format", "json"], stdin: "[upper(input.env), input.zones]\n" },
  ],
};

export const scenarios: Readonly<Record<string, Scenario>> = {
  pulumi: deployed({
    engine: "pulumi",
    type: "ubx_file",
    canonical: "ubx_file",
    password: "ubx_password",
    holding: (name, text) => `path = "out/\${input.env}/${name}.txt"; content = ${text}`,
    held: "content",
  }),
  opentofu: deployed({
    engine: "opentofu",
    type: "random_integer",
    canonical: "random_random_integer",
    password: "random_password",
    holding: (_, text) => `min = 7; max = 7; keepers = { text = ${text} }`,
    held: 'keepers["text"]',
  }),
  workspace,
  locked,
};
