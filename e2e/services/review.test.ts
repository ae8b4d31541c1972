// What a plan tells its reviewer, and what a run that fails tells its user: on OpenTofu, and on both engines with AWS.
import { chmodSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { failingLate, LATE_ERRORS } from "../support/late-errors.ts";
import { SETTINGS, startCloud, type Cloud } from "./aws/cloud.ts";
import { onOpenTofu } from "./support/opentofu.ts";
import { SETUP_TIMEOUT } from "./support/programs.ts";

const APPLY = ["apply", "--yes"];

test("on OpenTofu, an expression that fails during a run is reported at its line, with its instance", async () => {
  const stack = await onOpenTofu(
    failingLate(
      { block: 'unit "random_integer" "a" { min = 2; max = 2 }', value: "~unit.random_integer.a.result" },
      { type: "random_pet", start: "length = 1", attribute: "prefix" },
    ),
  );
  for (const [failing, error] of LATE_ERRORS)
    expect(await stack.fail([...APPLY, "--input", `failing=${failing}`])).toMatch(error);
});

test("--verbose shows OpenTofu's log without secrets, and a process that it leaves behind is not awaited", async () => {
  const stack = await onOpenTofu({
    "main.iac": 'input "key" { sensitive = true }\nunit "random_pet" "a" { prefix = input.key }',
  });
  stack.write({
    wrapper: `#!/bin/sh\n[ "$1" = apply ] && { sleep 500 & echo $! > "${stack.path("pid")}"; echo "the key is marker-key" >&2; }
      exec "${stack.env.UBX_TOFU}" "$@"\n`,
  });
  chmodSync(stack.path("wrapper"), 0o755);
  const env = { UBX_TOFU: stack.path("wrapper"), UBX_INPUT_key: "marker-key" };
  const { stderr } = await stack.succeed([...APPLY, "--verbose"], { env });
  expect(process.kill(Number(stack.read("pid")))).toBe(true);
  expect(stderr).toMatch(/^\| random_pet\S+ Creation complete after \d+s$/m);
  expect(stderr).toContain("| the key is [secret]");
  expect(stack.printed.join()).not.toContain("marker-key");
});

describe("with AWS", () => {
  let cloud: Cloud;
  beforeAll(async () => {
    cloud = await startCloud();
  }, SETUP_TIMEOUT);
  afterAll(() => cloud.stop());

  test.each(["onPulumi", "onOpenTofu"] as const)(
    "%s, a plan shows one added rule and one widened action",
    async (on) => {
      const stack = await cloud[on]({
        "ubx.yaml": `engine: ${on === "onPulumi" ? "pulumi" : "opentofu"}\nrefresh: true`,
        "main.iac": `provider "aws" { ${SETTINGS} }
        input "wider" { default = false }
        input "range" { default = "10.0.0.0/16" }
        unit "aws_vpc" "main" { cidr_block = input.range; lifecycle { prevent_destroy = true } }
        unit "aws_security_group" "web" {
          name = "${on}"
          dynamic "ingress" {
            for_each = input.wider ? [80, 443, 444, 8080] : [80, 443, 8080]
            content { protocol = "tcp"; from_port = ingress.value; to_port = ingress.value; cidr_blocks = ["10.0.0.0/8"] }
          }
        }
        unit "aws_iam_policy" "app" {
          name = "${on}"
          policy = jsonencode({
            Version   = "2012-10-17"
            Statement = [for i in range(9) : { Effect = "Allow", Action = input.wider && i == 7 ? "s3:*" : "s3:GetObject", Resource = "arn:aws:s3:::b\${i}/*" }]
          })
        }`,
      });
      await stack.succeed(APPLY);
      const { stdout } = await stack.succeed(["plan", "--input", "wider=true"]);
      expect(stdout.match(/^.*->.*$/gm)).toEqual(['      ~ Statement[7].Action = "s3:GetObject" -> "s3:*"']);
      expect(stdout.match(/\((added|removed)\)|from_port = \d+/g)).toEqual(["(added)", "from_port = 444"]);
      expect(await stack.fail(["plan", "--input", "range=10.1.0.0/16"])).toMatch(
        /prevent_destroy forbids[^]*cidr_block += "10.0.0.0\/16" -> "10.1.0.0\/16" {2}# forces replacement/,
      );
    },
  );

  test("on OpenTofu, an object whose create failed is replaced for that reason, unless it is untainted", async () => {
    const group = (rule: string) => `provider "aws" { ${SETTINGS} }
      unit "aws_security_group" "half" { name = "half"; ${rule} }`;
    const rule = 'ingress { protocol = "tcp"; from_port = 1; to_port = 1; security_groups = ["sg-0123456789abcdef0"] }';
    const stack = await cloud.onOpenTofu({ "ubx.yaml": "engine: opentofu", "main.iac": group(rule) });
    expect(await stack.fail(APPLY)).toMatch(/^error: main\.iac:2:7 unit\.aws_ec2_security_group\.half: .*NotFound/m);
    stack.write({ "main.iac": group("") });
    expect(await stack.changes(["plan"])).toMatchObject([{ reason: "tainted", old_object: "deleted-first" }]);
    await stack.succeed(["state", "untaint", "aws_security_group.half"]);
    expect(await stack.changes(["plan", "--refresh"])).toEqual([]);
    expect(await stack.fail(["state", "untaint", "aws_security_group.half"])).toContain("is marked as tainted");
  });
});
