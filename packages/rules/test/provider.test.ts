import { describe, expect, test } from "@jest/globals";
import { providerRules } from "../src/provider/index.ts";
import { providerRelations, providerValues } from "../src/provider/provider-limits.ts";
import { compiled, findings, testAllAreCovered, testRule } from "./support.ts";

const unit = (type: string, body: string) => `unit "${type}" "it" {\n${body.replaceAll("; ", "\n")}\n}`;
const onOpenTofu = (program: string) => ({ "main.iac": program, "ubx.yaml": "engine: opentofu\n" });
const found = (source) => findings(source, providerRules);

const ROLE = "arn:aws:iam::123456789012:role/app";
const lambda = (body: string) => unit("aws_lambda_function", `role = "${ROLE}"; handler = "index.run"; ${body}`);
const inGroup = `resource_group_name = "app"; location = "westeurope"`;

describe("the provider's limits on a value", () => {
  const refuses = (title: string, words: string, program: string) =>
    testRule(providerValues, title, `error: ${words}`, program);

  refuses(
    "a range",
    "timeout cannot be 901: it must be from 1 to 900",
    lambda(`runtime = "nodejs22.x"; timeout = «901|900»`),
  );
  refuses("a list of values", `runtime cannot be "node22"`, lambda(`runtime = "«node22|nodejs22.x»"`));
  refuses("a CIDR block", "it must be an IPv4 CIDR block", unit("aws_vpc", `cidr_block = "10.0.0.0/«33|16»"`));
  refuses("a prefix length", "from /16 to /28", unit("aws_vpc", `cidr_block = "10.0.0.0/«8|16»"`));
  refuses("a prefix", "alias/", unit("aws_kms_alias", `name = "«|alias/»app"; target_key_id = "key"`));
  refuses(
    "an ARN's account",
    "it must be an ARN",
    unit(
      "aws_iam_role_policy_attachment",
      `role = "app"; policy_arn = "arn:aws:iam::«1234|aws»:policy/ReadOnlyAccess"`,
    ),
  );
  refuses(
    "a rule inside an attribute that holds objects",
    "ingress[0].cidr_blocks[1] cannot be",
    unit(
      "aws_security_group",
      `ingress = [{ from_port = 443, to_port = 443, protocol = "tcp", cidr_blocks = ["10.0.0.0/8", "10.1.0.«1|0»/24"] }]`,
    ),
  );
  refuses(
    "a number of items",
    "architectures must have at most 1 item, and it has 2",
    lambda(`runtime = "nodejs22.x"; architectures = ["arm64"«, "x86_64"|»]`),
  );
  refuses(
    "the characters of an Azure name",
    "it must hold only lower-case letters and digits",
    unit(
      "azurerm_storage_account",
      `name = "app«-|»logs"; ${inGroup}; account_tier = "Standard"; account_replication_type = "LRS"`,
    ),
  );
  refuses(
    "the type of an Azure id",
    "Microsoft.KeyVault/vaults/*",
    unit(
      "azurerm_key_vault_secret",
      `name = "key"; value = "x"; key_vault_id = "/subscriptions/1/resourceGroups/app«|/providers/Microsoft.KeyVault/vaults/app»"`,
    ),
  );
  refuses("a Google name", `name cannot be "app_net"`, unit("google_compute_network", `name = "app«_|-»net"`));
  refuses("a limit of random", "it must be at least 1", unit("random_password", "length = «0|16»"));
  refuses("a limit of TLS", `"RSA", "ECDSA" or "ED25519"`, unit("tls_private_key", `algorithm = "«rsa|RSA»"`));

  test("a value that the provider's message leaves out is allowed", () => {
    const alarm = (period: number) =>
      unit(
        "aws_cloudwatch_metric_alarm",
        `comparison_operator = "LessThanThreshold"; evaluation_periods = 1; metric_name = "x"; period = ${period}`,
      );
    expect([10, 45, 60, 300].map((period) => found(alarm(period)).length)).toEqual([0, 1, 0, 0]);
  });

  test.each([
    [lambda(`runtime = "node22"`), `"nodejs22.x"`],
    [unit("tls_private_key", `algorithm = "rsa"`), `"RSA"`],
    [unit("aws_vpc", `cidr_block = "10.0.1.0/16"`), `"10.0.0.0/16"`],
    [unit("google_compute_network", `name = "App_Net"`), `"app-net"`],
  ])("a near miss has a fix: %#", (program, text) => {
    expect(found(program)).toMatchObject([{ fix: { text } }]);
  });

  test("a secret is checked, and neither it nor its length is shown", () => {
    const [finding] = found(unit("aws_iam_user", `name = sensitive("hunter 2")`));
    expect(finding.message).toContain("cannot be this secret value");
    expect(JSON.stringify(finding)).not.toContain("hunter");
  });

  test("a policy that is given as an object is not held to the format of text", () => {
    const policy = `{ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "s3:*", Resource = "*" }] }`;
    expect(compiled(unit("aws_iam_policy", `policy = ${policy}`)).diagnostics.map(({ code }) => code)).not.toContain(
      "invalid-value",
    );
  });

  test("a list that the SDK does not spell out may have grown, so on Pulumi it gives a warning", () => {
    const record = unit(
      "aws_route53_record",
      `zone_id = "Z1"; name = "a"; type = "A"; ttl = 60; records = ["10.0.0.4"]; set_identifier = "a"; latency_routing_policies = [{ region = "eu-east-9" }]`,
    );
    expect(found(record)).toMatchObject([{ code: "unlisted-value", severity: "warning" }]);
    expect(found(onOpenTofu(record))).toMatchObject([{ code: "invalid-value", severity: "error" }]);
  });
});

describe("the provider's rules on which attributes are set", () => {
  const refuses = (title: string, words: string, program: string) =>
    testRule(providerRelations, title, `error: ${words}`, program);

  refuses(
    "a conflict",
    "name_prefix cannot be set together with name",
    unit("aws_sqs_queue", `name = "jobs"; name_prefix = «"jobs"|null»`),
  );
  refuses(
    "a need",
    "ipv4_netmask_length needs ipv4_ipam_pool_id",
    unit("aws_vpc", `ipv4_netmask_length = 20; «|ipv4_ipam_pool_id = "ipam-pool-1"»`),
  );
  refuses(
    "a group of which one must be set",
    "one of subnet_mapping or subnets must be set",
    unit("aws_lb", `name = "web"; «|subnets = ["subnet-0123456789abcdef0", "subnet-0123456789abcdef1"]»`),
  );

  test("an empty list conflicts with nothing", () => {
    expect(found(unit("aws_lb", `subnets = ["a", "b"]; subnet_mappings = []`))).toEqual([]);
  });
});

testAllAreCovered(providerRules);
