// The OpenTofu engine as far as it goes without `tofu`: the configuration that it writes, and what it refuses.
import { describe, expect, test } from "@jest/globals";
import { project, type Files, type Project } from "./support/cli.ts";

const onOpenTofu = (source: string, files: Files = {}): Project =>
  project({ "ubx.yaml": "engine: opentofu\nchecks: { cloud: off }\n", "main.iac": source, ...files });

async function configurationOf(stack: Project): Promise<string> {
  expect(await stack.run(["apply", "--dry-run"])).toMatchObject({ code: 0 });
  return stack.read(".ubx/opentofu/main.tf.json");
}

async function failureOf(stack: Project, env: Record<string, string> = {}): Promise<string> {
  const { code, stderr } = await stack.run(["plan"], { env: { UBX_TOFU: stack.path("no-tofu"), ...env } });
  expect(code).toBe(1);
  return stderr;
}

describe("the configuration", () => {
  test("finds an Azure secret's vault by its name, with the provider block of the component that reads it", async () => {
    const stack = onOpenTofu('component "part" { source = "./part" }', {
      "part/main.iac": `provider "azure" { subscription_id = "own" }
        unit "random_pet" "p" { prefix = secret("azure_key_vault", "https://shop.vault.azure.net/secrets/db/7") }`,
    });
    const { provider, data } = JSON.parse(await configurationOf(stack));
    const alias = "as_component--part--provider--azure";
    expect(provider).toContainEqual({ azurerm: { alias, features: [{}], subscription_id: "own" } });
    expect([data.azurerm_resources, data.azurerm_key_vault_secret].flatMap(Object.values)).toMatchObject([
      { provider: `azurerm.${alias}`, name: "shop", type: "Microsoft.KeyVault/vaults" },
      { provider: `azurerm.${alias}`, name: "db", version: "7" },
    ]);
  });

  test("has Terraform's names and forms at every depth, default tags, and a block for each instance", async () => {
    const stack = onOpenTofu(
      `provider "aws" { alias = "east"; assume_role { role_arn = "arn" } }
      unit "aws_lambda_function" "f" {
        for_each = ["a"]
        provider = provider.aws.east
        name     = upper(each.key)
        role     = "$\${role}"
        environment { variables = { keepCase = "1" } }
        lifecycle { ignore_changes = [name, environment.variables["keepCase"]] }
        timeouts { create = "5m" }
      }
      unit "aws_route_table" "t" {
        vpc_id = "vpc-1"
        route { cidr_block = "0.0.0.0/0" }
      }`,
      { "ubx.yaml": "engine: opentofu\ndefault_tags: { Team: core }\nchecks: { cloud: 'off' }\n" },
    );
    const { provider, resource } = JSON.parse(await configurationOf(stack));
    expect(provider).toEqual([{ aws: { alias: "as_east", assume_role: [{ role_arn: "arn" }] } }, { aws: {} }]);
    expect(resource.aws_lambda_function["unit--aws_lambda_function--f-5b--22-a-22--5d-"]).toMatchObject({
      provider: "aws.as_east",
      function_name: "A",
      role: '${"\\u0024{role}"}',
      environment: [{ variables: { keepCase: "1" } }],
      tags: { Team: "core" },
      lifecycle: { ignore_changes: ["function_name", 'environment[0].variables["keepCase"]'] },
      timeouts: { create: "5m" },
    });
    expect(resource.aws_route_table["unit--aws_ec2_route_table--t"].route).toMatchObject([
      { cidr_block: "0.0.0.0/0", gateway_id: null },
    ]);
  });

  test("grows by one line for each local of a long chain", async () => {
    const chain = Array.from({ length: 2000 }, (_, at) => `local "l${at + 1}" { value = local.l${at} + local.l${at} }`);
    const stack = onOpenTofu(`unit "random_integer" "n" { min = 0; max = 0 }
      local "l0" { value = ~unit.random_integer.n.result }
      ${chain.join("\n")}
      output "last" { value = local.l2000 }`);
    expect((await configurationOf(stack)).length).toBeLessThan(2000 * 150);
  });
});

test("each block that OpenTofu cannot express is named, in one run", async () => {
  const said = await failureOf(
    onOpenTofu(
      `unit "random_pet" "pet" {}
      unit "kubernetes_helm_v4_chart" "group" { count = 3; chart = "a\${count.index}" }
      unit "random_pet" "loop" { prefix = join("", [for name in split("-", ~unit.random_pet.pet.id) : secret("aws_secrets_manager", "a/\${name}")]) }
      unit "aws_s3_object" "asset" { bucket = "b"; source = fileasset("handler/index.js") }
      unit "random_pet" "accent" { prefix = "e\\u0301" }
      deploy "manifest" "manifest" { file = "handler/index.js" }
      output "mark" { value = "\${~unit.random_pet.pet.id}\\u0301" }
      output "vault" { value = secret("azure_key_vault", "a") }
      unit "null_resource" "slow" { timeouts { create = "1m" } }
      unit "kubernetes_coordination_v1_lease" "nameless" { spec { holder_identity = "a" } }
      output "resolved" { value = [yamldecode("a: 1"), "e\\u0301"] }`,
      { "handler/index.js": "" },
    ),
  );
  expect(said.split("\n").filter((line) => line.includes("(main.iac:"))).toEqual([
    expect.stringMatching(/group\[0\] \(main.iac:2\): ubx knows no Terraform type .*; use deploy "helm"/),
    expect.stringMatching(/loop \(main.iac:3\): .* from a loop over a Pending collection/),
    expect.stringMatching(/accent \(main.iac:5\): .* normal form C/),
    expect.stringMatching(/slow \(main.iac:9\): .* no timeout for "create"/),
    expect.stringMatching(/nameless \(main.iac:10\): it has no metadata.name/),
    expect.stringMatching(/output.mark \(main.iac:7\): a combining mark follows Pending text/),
    expect.stringMatching(/output.vault \(main.iac:8\): .* the path must be VAULT\/NAME/),
  ]);
});

test.each([
  ["", "UBX_TOFU is "],
  ["project: p\nbackend: https://host.test", "use a file://, s3://, gs:// or azblob:// backend"],
  ["project: p\nbackend: s3://bucket?colour=red", 'the backend\'s parameter "colour"'],
  ["secrets_provider: rot13://key", "is not a secrets provider"],
])("with the settings %j, a plan stops and says %j", async (settings, message) => {
  const stack = onOpenTofu('output "a" { value = 1 }', { "ubx.yaml": `engine: opentofu\n${settings}\n` });
  expect(await failureOf(stack)).toContain(message);
});
