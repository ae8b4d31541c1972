// What OpenTofu cannot compute as ubx does is computed by the built-in provider, during the plan or the apply.
import { rmSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { filesHolding } from "../support/deploy.ts";
import { onOpenTofu, outputsOf } from "./support/opentofu.ts";

const SUBJECT = JSON.stringify({ common_name: "host.test", street_address: ["1 Main St"] });

const SOURCE = `
  input "settings" { type = string; sensitive = true }
  input "subject" { default = ${JSON.stringify(SUBJECT)} }
  unit "tls_private_key" "key" { algorithm = "ED25519" }
  unit "random_integer" "n" { min = 3; max = 3 }
  local "subject" { value = jsondecode(~unit.random_integer.n.result == 3 ? input.subject : "{}") }
  unit "tls_cert_request" "request" {
    private_key_pem = ~unit.tls_private_key.key.private_key_pem
    subject         = local.subject
  }
  unit "random_pet" "early" { keepers = { word = yamldecode(input.settings).word } }
  unit "random_pet" "late" {
    length  = pow(~unit.random_integer.n.result, 1)
    keepers = tomap({ n = ~unit.random_integer.n.result, word = urldecode("\${yamldecode(input.settings).word}+\${~unit.random_integer.n.result}") })
  }
  output "subject" { value = [~unit.tls_cert_request.request.subject.common_name, ~unit.tls_cert_request.request.subject.street_addresses] }
  output "keepers" { value = ~unit.random_pet.late.keepers; sensitive = true }`;

test("units take what the built-in provider computes, secrets stay hidden, and destroy needs no source", async () => {
  const stack = await onOpenTofu({ "main.iac": SOURCE }, { UBX_INPUT_settings: 'word: "m\\x61rker"' });
  await stack.succeed(["plan", "--out", "saved.plan"]);
  await stack.succeed(["apply", "--plan", "saved.plan"]);
  expect(await stack.changes(["plan"])).toEqual([]);
  expect(await stack.fail(["plan"], { env: { UBX_INPUT_settings: "word: marker%zz" } })).toMatch(
    /unit\.random_random_pet\.late: urldecode: /,
  );
  expect(await stack.fail(["plan", "--input", 'subject={"common_name": ["a"]}'])).toMatch(
    /the value at common_name must be a string, but is a list/,
  );
  expect(stack.printed.join()).not.toContain("marker");
  expect(filesHolding(stack.directory, "marker")).toEqual([]);
  expect(await outputsOf(stack)).toEqual({
    subject: ["host.test", ["1 Main St"]],
    keepers: { n: "3", word: "marker 3" },
  });

  rmSync(stack.path("main.iac"));
  expect(await stack.changes(["destroy", "--yes"])).toHaveLength(5);
});

test("the built-in provider is required only by a call that OpenTofu cannot compute", async () => {
  const stack = await onOpenTofu({});
  async function providersFor(value: string): Promise<string[]> {
    stack.write({ "main.iac": `unit "random_pet" "p" {}\noutput "o" { value = ${value} }` });
    await stack.succeed(["apply", "--dry-run"]);
    return Object.keys(JSON.parse(stack.read(".ubx/opentofu/main.tf.json")).terraform.required_providers);
  }
  expect(await providersFor("[pow(2, 2), toset([~unit.random_pet.p.id])]")).toEqual(["random"]);
  expect(await providersFor("toset([[~unit.random_pet.p.id]])")).toEqual(["random", "ubx"]);
});

test("a value of unknown fields is refused where the schema nests too far to be written out", async () => {
  const stack = await onOpenTofu({
    "main.iac": `
      unit "random_pet" "p" {}
      local "any" { value = jsondecode(~unit.random_pet.p.id) }
      unit "aws_wafv2_web_acl" "w" {
        name = "w"; scope = "REGIONAL"; default_action = local.any; visibility_config = local.any
        rules = local.any
      }`,
  });
  expect((await stack.run(["validate"])).stdout.match(/^main\.iac.*/gm)).toEqual([
    expect.stringMatching(/^main\.iac:6:\d+ error engine-unsupported: .* more than 5000/),
  ]);
});

test("a secret of unknown fields is hidden in the blocks of a list's blocks too", async () => {
  const stack = await onOpenTofu(
    {
      "main.iac": `
        input "spec" { type = string; sensitive = true }
        unit "kubernetes_pod" "p" {
          metadata { name = "p" }
          spec = yamldecode(input.spec)
        }`,
    },
    { UBX_INPUT_spec: "containers: [{ name: c, image: i, env: [{ name: A, value: marker }] }]" },
  );
  const { stdout } = await stack.succeed(["plan"]);
  expect(stdout).toMatch(/containers\[0\]\.env\[0\]\.value += \(secret\)/);
  expect(stdout).not.toContain("marker");
});

test("a secret list of blocks is hidden in its blocks' blocks, also where no function is served", async () => {
  const stack = await onOpenTofu(
    {
      "main.iac": `
        input "containers" {
          type      = list(object({ name = string, image = string, env = list(object({ name = string, value = string })) }))
          sensitive = true
        }
        unit "kubernetes_pod" "p" {
          metadata { name = "p" }
          spec { containers = input.containers }
        }`,
    },
    { UBX_INPUT_containers: '[{ "name": "c", "image": "i", "env": [{ "name": "marker", "value": "marker" }] }]' },
  );
  const { stdout } = await stack.succeed(["plan"]);
  expect(stdout).toMatch(/containers\[0\]\.env\[0\]\.name += \(secret\)/);
  expect(stdout).not.toContain("marker");
});

test("a loop over a Pending collection reads a secret for each element", async () => {
  const stack = await onOpenTofu(
    {
      "main.iac": `
        input "names" { default = "IRST,ALSE" }
        unit "terraform_data" "names" { input = input.names }
        local "names" { value = split(",", tostring(~unit.terraform_data.names.output)) }
        unit "terraform_data" "read" { input = [for name in local.names : secret("env", "F\${name}", "key")] }
        output "read" { value = ~unit.terraform_data.read.input; sensitive = true }`,
    },
    { FIRST: '{"key":"marker-1"}', FALSE: '{"key":"marker-2"}' },
  );
  await stack.succeed(["apply", "--yes"]);
  expect(await stack.changes(["plan"])).toEqual([]);
  await stack.succeed(["plan"], { env: { FIRST: '{"key":"marker-3"}' } });
  expect(await stack.fail(["apply", "--yes", "--input", "names=AR"])).toContain('secret("env", "FAR") does not exist');
  expect(stack.printed.join()).not.toContain("marker");
  expect(filesHolding(stack.directory, "marker")).toEqual([]);
  await stack.succeed(["apply", "--yes"]);
  expect(await outputsOf(stack)).toEqual({ read: ["marker-1", "marker-2"] });
});
