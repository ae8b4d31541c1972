// The real Pulumi engine and @pulumi/aws, bridged to Terraform's real AWS provider, against moto.
// What exists is asked of the AWS API. The tests of a `describe` are the steps of one story, and run in order.
import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "@jest/globals";
import { repository } from "../support/cli.ts";
import { brief, filesHolding, type Deployable } from "../support/deploy.ts";
import { comparable, describeAccount, type Account } from "./aws/account.ts";
import { SETTINGS, startCloud, type Cloud } from "./aws/cloud.ts";
import { SETUP_TIMEOUT } from "./support/programs.ts";

const EMPTY: Account = { vpcs: [], subnets: [], groups: [], buckets: [], secrets: [], policies: [] };

let cloud: Cloud;
beforeAll(async () => {
  cloud = await startCloud();
}, SETUP_TIMEOUT);
afterEach(() => expect(cloud.strays).toEqual([]));
afterAll(() => cloud.stop());

const account = (): Promise<Account> => describeAccount(cloud.moto);

async function emptyAccount(): Promise<void> {
  await fetch(`${cloud.moto.url}/moto-api/reset`, { method: "POST" });
  expect(await account()).toEqual(EMPTY);
}

function expectNoSecretInClear(stack: Deployable): void {
  expect(filesHolding(stack.directory, "marker-")).toEqual([]);
  expect(stack.printed.join()).not.toContain("marker-");
}

describe("examples/aws-network", () => {
  const example = (file: string): Buffer => readFileSync(path.join(repository, "examples/aws-network", file));
  const files = {
    "main.iac": example("main.iac"),
    "ubx.yaml": example("ubx.yaml"),
    "provider.iac": `provider "aws" { ${SETTINGS} }`,
  };
  const firstKey = { env: { UBX_INPUT_api_key: "marker-first" } };
  const secondKey = { env: { UBX_INPUT_api_key: "marker-second" } };
  const tags = { Service: "web", Environment: "dev" };
  const rule = (port: string, cidrIp: string) => ({ fromPort: port, toPort: port, ipRanges: [{ cidrIp }] });

  let stack: Deployable;
  let created: Account;
  beforeAll(async () => {
    stack = await cloud.onPulumi(files);
  }, SETUP_TIMEOUT);

  test("apply creates each object, joined to the others", async () => {
    const { stdout } = await stack.succeed(["apply", "--yes", "--format", "json"], firstKey);
    created = await account();
    const vpcId = created.vpcs[0]?.vpcId;
    expect(created).toMatchObject({
      vpcs: [{ cidrBlock: "10.30.0.0/16", enableDnsHostnames: "true", tags: { ...tags, Name: "web-dev" } }],
      subnets: [
        {
          vpcId,
          cidrBlock: "10.30.1.0/24",
          availabilityZone: "us-east-1a",
          tags: { ...tags, Name: "web-dev-us-east-1a" },
        },
        {
          vpcId,
          cidrBlock: "10.30.2.0/24",
          availabilityZone: "us-east-1b",
          tags: { ...tags, Name: "web-dev-us-east-1b" },
        },
      ],
      groups: [
        {
          vpcId,
          groupName: "web-dev",
          ipPermissions: [rule("443", "0.0.0.0/0"), rule("80", "0.0.0.0/0")],
          ipPermissionsEgress: [rule("5432", "10.30.0.0/16")],
        },
      ],
      buckets: [{ Name: "web-dev-logs", versioning: "Enabled" }],
      secrets: [{ Name: "web-dev-api-key", SecretString: "marker-first" }],
      policies: [
        {
          PolicyName: "web-dev",
          document: {
            Statement: [
              { Action: "s3:PutObject", Resource: "arn:aws:s3:::web-dev-logs/*" },
              { Action: "secretsmanager:GetSecretValue", Resource: created.secrets[0]?.ARN },
            ],
          },
        },
      ],
    });
    const [a, b] = created.subnets.map(({ subnetId }) => subnetId);
    expect(JSON.parse(stdout).outputs).toEqual({ vpc_id: vpcId, subnet_ids: { "us-east-1a": a, "us-east-1b": b } });
  });

  test("the next plan is clean, and a refresh finds nothing", async () => {
    await stack.succeed(["plan", "--refresh", "--detailed-exitcode"], firstKey);
    await stack.succeed(["drift"]);
  });

  test("an update keeps each object", async () => {
    stack.write({
      "inputs.yaml": "public_ports: [443]\n",
      "envs/dev/tags.iac": 'extend "unit" "aws_vpc" "main" { tags = { cost_centre = "$${42} é", Service = null } }',
    });
    expect(brief(await stack.changes(["apply", "--yes"], firstKey))).toEqual([
      "update unit.aws_ec2_security_group.web",
      "update unit.aws_ec2_vpc.main",
    ]);
    expect(await account()).toEqual({
      ...created,
      vpcs: [{ ...created.vpcs[0], tags: { Environment: "dev", Name: "web-dev", cost_centre: "${42} é" } }],
      groups: [{ ...created.groups[0], ipPermissions: [expect.objectContaining(rule("443", "0.0.0.0/0"))] }],
    });
  });

  test("a replacement makes a new object and deletes the old, and the plan says what forces it", async () => {
    const before = await account();
    stack.write({
      "inputs.yaml": "public_ports: [443]\nsubnets: [7, 2]",
    });
    const { stdout } = await stack.succeed(["apply", "--yes"], secondKey);
    expect(stdout).toMatch(
      /private\["us-east-1a"\]\n( +#.*\n)+ +cidr_block = "10.30.1.0\/24" -> "10.30.7.0\/24" +# forces replacement/,
    );
    expect(stdout).toMatch(/secret_string = \(secret\) -> \(secret\) +# forces replacement/);

    const after = await account();
    expect(after).toEqual({
      ...before,
      subnets: [before.subnets[1], expect.objectContaining({ cidrBlock: "10.30.7.0/24" })],
      secrets: [expect.objectContaining({ ARN: before.secrets[0]?.ARN, SecretString: "marker-second" })],
    });
    expect(after.subnets[1]?.subnetId).not.toBe(before.subnets[0]?.subnetId);
  });

  test("drift shows what was changed by hand, and refresh and apply undo it", async () => {
    const before = await account();
    const [b = "", a = ""] = before.subnets.map(({ subnetId }) => subnetId);
    await cloud.moto.query("ec2", "CreateTags", { "ResourceId.1": a, "Tag.1.Key": "Name", "Tag.1.Value": "by-hand" });
    await cloud.moto.query("ec2", "DeleteSubnet", { SubnetId: b });

    const { code, stdout } = await stack.run(["drift"]);
    expect(code).toBe(2);
    expect(stdout).toMatch(/private\["us-east-1a"\]\n +tags\["Name"\] += "web-dev-us-east-1a" -> "by-hand"/);
    expect(stdout).toMatch(/^- .*private\["us-east-1b"\]/m);

    await stack.succeed(["refresh", "--yes"]);
    expect(brief(await stack.changes(["apply", "--yes"], secondKey))).toEqual([
      'update unit.aws_ec2_subnet.private["us-east-1a"]',
      'create unit.aws_ec2_subnet.private["us-east-1b"]',
    ]);
    expect(comparable(await account())).toEqual(comparable(before));
  });

  test("destroy needs nothing but state, and leaves nothing", async () => {
    for (const file of ["main.iac", "provider.iac", "envs"]) rmSync(stack.path(file), { recursive: true });
    await stack.succeed(["destroy", "--yes"]);
    expect(await account()).toEqual(EMPTY);
    expectNoSecretInClear(stack);
  });

  test("the same files make the same objects through OpenTofu", async () => {
    await emptyAccount();
    const other = await cloud.onOpenTofu(files);
    await other.succeed(["apply", "--yes", "--engine", "opentofu"], firstKey);
    expect(comparable(await account())).toEqual(comparable(created));
  });
});

describe("secrets and lookups", () => {
  let stack: Deployable;
  beforeAll(async () => {
    await emptyAccount();
    const create = (secret: object) => cloud.moto.json("secretsmanager.CreateSecret", secret);
    await create({ Name: "db", SecretString: '{"user":"marker-user","port":5432}' });
    await create({ Name: "binary", SecretBinary: Buffer.from("marker-binary").toString("base64") });
    const { ARN } = (await create({ Name: "word", SecretString: "marker-word" })) as { ARN: string };
    stack = await cloud.onPulumi({
      "main.iac": `
        unit "aws_vpc" "main" {
          cidr_block = "10.40.0.0/16"
          tags = {
            field  = "\${secret("aws_secrets_manager", "db", "user")}:\${secret("aws_secrets_manager", "db", "port")}"
            binary = secret("aws_secrets_manager", "binary")
            by_arn = secret("aws_secrets_manager", "${ARN}")
          }
        }
        data "aws_vpc" "found" { filter { name = "vpc-id"; values = [~unit.aws_vpc.main.id] } }
        unit "aws_subnet" "a" {
          vpc_id     = ~data.aws_vpc.found.id
          cidr_block = cidrsubnet(~data.aws_vpc.found.cidr_block, 8, 1)
        }`,
    });
  }, SETUP_TIMEOUT);

  test("secret() reads Secrets Manager, and a lookup waits for its Pending argument", async () => {
    await stack.succeed(["apply", "--yes"]);
    const { vpcs, subnets } = await account();
    expect(vpcs.map(({ tags }) => tags)).toEqual([
      { field: "marker-user:5432", binary: "marker-binary", by_arn: "marker-word" },
    ]);
    expect(subnets).toMatchObject([{ vpcId: vpcs[0]?.vpcId, cidrBlock: "10.40.1.0/24" }]);
  });

  test("a provider block replaces nothing, and its secret default tags arrive", async () => {
    const before = await account();
    stack.write({
      "provider.iac": `provider "aws" { ${SETTINGS}; default_tags { tags = { all = secret("aws_secrets_manager", "word") } } }`,
    });
    await stack.succeed(["apply", "--yes"]);
    expect((await account()).subnets).toEqual([{ ...before.subnets[0], tags: { all: "marker-word" } }]);
  });

  test("no secret is in clear where the provider repeats it, not even after a refresh", async () => {
    const [{ vpcId } = { vpcId: "" }] = (await account()).vpcs;
    await cloud.moto.query("ec2", "CreateTags", {
      "ResourceId.1": vpcId,
      "Tag.1.Key": "new",
      "Tag.1.Value": "by-hand",
    });
    await stack.succeed(["refresh", "--yes"]);
    expect((await stack.succeed(["state", "show", "unit.aws_vpc.main"])).stdout).toMatch(/tags_all += \(secret\)/);
    expectNoSecretInClear(stack);
  });

  test("a lookup and a secret wait for a provider whose settings are Pending", async () => {
    const other = await cloud.onPulumi({
      "main.iac": `
        unit "ubx_password" "run" { length = 8; special = false }
        provider "aws" { ${SETTINGS}; user_agents = ["test/\${~unit.ubx_password.run.result}"] }
        data "aws_availability_zones" "here" {}
        unit "aws_secretsmanager_secret" "copy" { name = ~data.aws_availability_zones.here.names[0] }
        unit "aws_secretsmanager_secret_version" "copy" {
          secret_id     = ~unit.aws_secretsmanager_secret.copy.id
          secret_string = secret("aws_secrets_manager", "word")
        }`,
    });
    expect((await other.succeed(["apply", "--yes"])).stdout).toContain("name = (known after apply)");
    expect((await account()).secrets).toContainEqual(
      expect.objectContaining({ Name: "us-east-1a", SecretString: "marker-word" }),
    );
  });

  test.each([
    [
      'output "o" { value = secret("aws_secrets_manager", "absent") }',
      /^error: secret\("aws_secrets_manager", "absent"\) cannot be read: reading Secrets Manager Secret Version/m,
    ],
    [
      'data "aws_subnet" "absent" { cidr_block = "10.9.9.0/24" }',
      /^error: wrong.iac:1:1 data.aws_ec2_subnet.absent: no matching EC2 Subnet/m,
    ],
    [
      'unit "aws_vpc" "wrong" { cidr_block = secret("aws_secrets_manager", "word") }',
      /^error: wrong.iac:1:1 unit.aws_ec2_vpc.wrong: expected cidr_block .* got: \[secret\]/m,
    ],
  ])("the provider's refusal of %s names its cause", async (source, message) => {
    stack.write({ "wrong.iac": source });
    expect(await stack.fail(["plan"])).toMatch(message);
  });
});

test.each(["onPulumi", "onOpenTofu"] as const)(
  "ubx import uses the stack's provider, and hides a secret, %s",
  async (engine) => {
    const Description = 'a "quoted" ${word}\non two lines';
    const Tags = [{ Key: "Team", Value: "core" }];
    const parameter = { Name: `/${engine}`, Type: "SecureString", Value: "marker-value", Description, Tags };
    await cloud.moto.json("AmazonSSM.PutParameter", parameter);
    const stack = await cloud[engine]({
      "ubx.yaml": `default_tags: { Team: core }\n${engine === "onOpenTofu" ? "engine: opentofu" : ""}`,
      "main.iac": 'unit "ubx_file" "three" { path = "three"; content = "abc" }',
    });
    await stack.succeed(["apply", "--yes"]);
    const settings = SETTINGS.replace("= 3", "= ~unit.ubx_file.three.size");
    stack.write({ "provider.iac": `provider "aws" { ${settings}; alias = "own" }` });
    await stack.succeed(["import", "aws_ssm_parameter", "key", parameter.Name, "--alias", "own", "--out", "key.iac"]);
    expect(stack.read("key.iac")).toMatch(/^ {2}value += input\.key_value$/m);
    expect(stack.read("key.iac")).not.toMatch(/\b(arn|region|tags|tags_all|version|allowed_pattern) +=/);

    const changes = await stack.changes(["plan"], { env: { UBX_INPUT_key_value: parameter.Value } });
    expect(changes).toEqual([{ address: "unit.aws_ssm_parameter.key", action: "import", attributes: [] }]);
    expectNoSecretInClear(stack);
  },
);
