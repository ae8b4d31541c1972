// An apply takes the steps of its plan: on OpenTofu, and on both engines where that needs a cloud.
import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { applyAfter, expectRandomEditsToFollowTheirPlans } from "../support/approved-plan.ts";
import { SETTINGS, startCloud, type Cloud } from "./aws/cloud.ts";
import { onOpenTofu } from "./support/opentofu.ts";
import { SETUP_TIMEOUT } from "./support/programs.ts";

test("on OpenTofu, after random edits, each apply's steps are those of its plan", async () => {
  await expectRandomEditsToFollowTheirPlans(await onOpenTofu({}), {
    type: "tls_self_signed_cert",
    shared: 'unit "tls_private_key" "key" { algorithm = "ED25519" }',
    body: ({ identity, setting, reads }) => `
      private_key_pem       = ~unit.tls_private_key.key.private_key_pem
      allowed_uses          = ["server_auth"]
      validity_period_hours = 1000
      early_renewal_hours   = ${setting}
      subject { common_name = "${identity} ${reads}" }`,
  });
});

test("on OpenTofu, a policy is decided on a deployed attribute", async () => {
  const number = 'unit "random_integer" "n" { min = 3; max = 3 }\n';
  const stack = await onOpenTofu({ "main.iac": number });
  await stack.succeed(["apply", "--yes", "--parallelism", "1"]);
  stack.write({
    "more.iac": `unit "random_string" "s" { length = ~unit.random_integer.n.result }
      policy "long" { rule { resource = "random_string"; condition = length > 8 } }`,
  });
  expect(await stack.fail(["apply", "--yes"])).toMatch(/policy-violation.*"long"/);
});

describe("with AWS", () => {
  let cloud: Cloud;
  beforeAll(async () => {
    cloud = await startCloud();
  }, SETUP_TIMEOUT);
  afterAll(() => cloud.stop());

  test.each(["onPulumi", "onOpenTofu"] as const)(
    "%s, an apply keeps a lookup's planned answer, and an ignored attribute's latest value",
    async (engine) => {
      // moto passes over an update that brings no new version.
      const describeAs = (SecretId: string, Description: string) =>
        cloud.moto.json("secretsmanager.UpdateSecret", {
          SecretId,
          Description,
          SecretString: Description,
          ClientRequestToken: randomUUID(),
        });
      const source = (version: number): string => `
        provider "aws" { ${SETTINGS} }
        data "aws_secretsmanager_secret" "found" { name = "${engine}-found" }
        unit "aws_secretsmanager_secret" "copy" { name = "${engine}-copy"; description = ~data.aws_secretsmanager_secret.found.description }
        unit "aws_secretsmanager_secret" "own" {
          name        = "${engine}-own"
          description = "seed"
          tags        = { Version = "${version}" }
          lifecycle { ignore_changes = [description] }
        }
        output "description" { value = ~unit.aws_secretsmanager_secret.own.description }`;
      await cloud.moto.json("secretsmanager.CreateSecret", { Name: `${engine}-found`, Description: "one" });
      const stack = await cloud[engine]({
        "main.iac": source(1),
        "ubx.yaml": `engine: ${engine === "onPulumi" ? "pulumi" : "opentofu"}`,
      });
      await stack.succeed(["apply", "--yes"]);

      stack.write({ "main.iac": source(2) });
      await describeAs(`${engine}-own`, "by hand");
      const { taken } = await applyAfter(stack, () => describeAs(`${engine}-found`, "two"));
      expect(taken).toEqual(["update unit.aws_secretsmanager_secret.own"]);
      const real = (name: string) =>
        cloud.moto.json("secretsmanager.DescribeSecret", { SecretId: `${engine}-${name}` });
      expect(await real("copy")).toMatchObject({ Description: "one" });
      expect(await real("own")).toMatchObject({ Description: "by hand", Tags: [{ Key: "Version", Value: "2" }] });

      stack.write({ "main.iac": source(3) });
      await applyAfter(stack, () => describeAs(`${engine}-own`, "by hand again"));
      expect(await real("own")).toMatchObject({ Description: "by hand again", Tags: [{ Key: "Version", Value: "3" }] });
      expect((await stack.succeed(["output", "description", "--raw"])).stdout).toBe("by hand again");
    },
  );
});
