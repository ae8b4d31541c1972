import { describe, expect, test } from "@jest/globals";
import { Unknown } from "@ubx/ir";
import { checked, expectFound, expectValid, instancesOf, valueOf } from "./support.ts";

const propsOf = (source, options = {}) => Object.values(instancesOf(source, options)).at(-1);

describe("a value on its way into a resource", () => {
  test("Terraform's names become the canonical ones, written out or through a local", () => {
    const expected = {
      hash_key: "id",
      attributes: [{ name: "id", type: "S" }],
      global_secondary_indexes: [
        { name: "i", projection_type: "ALL", key_schemas: [{ attribute_name: "id", key_type: "HASH" }] },
      ],
    };
    const index =
      '{ name = "i", projection_type = "ALL", key_schema = [{ attribute_name = "id", key_type = "HASH" }], range_key = null }';
    const table = (value) =>
      `local "index" { value = ${index} }\nunit "aws_dynamodb_table" "t" {\nhash_key = "id"\nattribute { name = "id"; type = "S" }\nglobal_secondary_index = [${value}]\n}`;
    expect(propsOf(table("local.index"))).toEqual(expected);
    expect(propsOf(table(index.replace(", range_key = null", "")))).toEqual(expected);
  });

  test("mistakes inside a local are found where it meets the schema", () => {
    const group = (rule) =>
      `local "rule" { value = ${rule} }\nunit "aws_security_group" "g" { ingress = [local.rule] }`;
    expectFound(group("{ from_port = 1, to_port = 1 }"), ["missing-attribute local.rule"]);
    expectFound(group('{ from_port = "1", to_port = 1, protocol = "tcp" }'), ["type-mismatch local.rule"]);
    expectFound(group('{ from_port = 1, to_port = 1, protocol = "tcp", slef = true }'), [
      "unknown-attribute local.rule",
    ]);
  });

  test("what is any is checked when its value is known", () => {
    const group = (json) =>
      `unit "aws_security_group" "g" { ingress = jsondecode(${JSON.stringify(JSON.stringify(json))}) }`;
    const codes = (json) => checked(group(json)).diagnostics.map(({ code }) => code);
    const rule = { from_port: 1, to_port: 1, protocol: "tcp" };
    expect(codes([rule])).toEqual([]);
    expect(codes([{ ...rule, to_port: "1" }])).toEqual(["evaluation-failed"]);
    expect(codes([{ ...rule, slef: true }])).toEqual(["unknown-attribute"]);
  });

  test("a required attribute cannot be null, at any depth", () => {
    const nothing = 'input "none" { default = null }\n';
    expectFound('unit "aws_subnet" "s" { vpc_id = null }', ["missing-attribute vpc_id = null"]);
    expectFound(`${nothing}unit "aws_subnet" "s" { vpc_id = input.none }`, ["evaluation-failed input.none"]);
    expect(
      checked(
        `${nothing}unit "aws_security_group" "g" {\ningress { from_port = 1; to_port = 1; protocol = input.none }\n}`,
      ).diagnostics,
    ).toMatchObject([{ code: "evaluation-failed", message: expect.stringContaining("protocol") }]);
  });

  test.each([
    ['unit "aws_dynamodb_table" "t" {\nttl { enabled = true }\nttl { enabled = false }\n}', "duplicate-attribute ttl"],
    ['unit "aws_security_group" "g" {\negress { from_port = 1; to_port = 1 }\n}', "missing-attribute egress"],
    ['unit "aws_sqs_queue" "q" {\nname { a = 1 }\n}', "type-mismatch name"],
    ['unit "aws_sqs_queue" "q" { tags = { a = ["b"] } }', 'type-mismatch ["b"]'],
    ['unit "aws_sqs_queue" "q" { tags = { toString = "b" } }', 'evaluation-failed { toString = "b" }'],
    ['unit "aws_sqs_queue" "q" { timeouts { create = "ten minutes" } }', 'evaluation-failed "ten minutes"'],
    [
      'unit "aws_dynamodb_table" "t" {}\noutput "o" { value = ~unit.aws_dynamodb_table.t.ttl[0].enabled }',
      "type-mismatch [0]",
    ],
    ['unit "aws_vpc" "v" {}\nunit "aws_subnet" "s" { vpc_id = ~unit.aws_vpc.v }', "type-mismatch ~unit.aws_vpc.v"],
    ['unit "aws_vpc" "v" { count = 1 }\noutput "o" { value = ~unit.aws_vpc.v.id }', "type-mismatch .id"],
    ['unit "ubx_file" "f" { path = "a"; content = ""; mode = "rw" }', 'evaluation-failed "rw"'],
    ['unit "aws_vpc" "v" {}\nunit "aws_ec2_vpc" "v" {}', 'duplicate-declaration unit "aws_ec2_vpc" "v"'],
    [
      'provider "random" { alias = "r" }\nunit "aws_vpc" "v" { provider = provider.random.r }',
      "type-mismatch provider.random.r",
    ],
    ['import "aws_vpc" "v" { id = "x" }', 'unknown-reference import "aws_vpc" "v"'],
  ])("%s", (source, found) => {
    expectFound(source, [found]);
  });

  test("a Kubernetes secret's data is in doubt only under Terraform's name for the type", () => {
    expectFound('unit "kubernetes_secret_v1" "s" { data = { user = "root" } }', ["ambiguous-attribute data"]);
    expectValid('unit "kubernetes_core_v1_secret" "s" { data = { user = "cm9vdA==" } }');
  });

  test("Lambda's filename points to filearchive", () => {
    expect(
      expectFound('unit "aws_lambda_function" "f" { role = "r"; filename = "a.zip" }', [
        "unknown-attribute filename",
      ])[0].help,
    ).toContain("code = filearchive");
  });
});

describe("default tags", () => {
  const tags = '{ Team = "core", Env = "${input.env}" }';

  test("a unit's own keys win, and a null removes one", () => {
    expect(propsOf('unit "aws_vpc" "v" { tags = { Team = null, Size = 3 } }', { tags })).toEqual({
      tags: { Env: "dev", Size: "3" },
    });
  });

  test("they stay known beside a Pending tag", () => {
    expect(
      propsOf('unit "aws_vpc" "a" {}\nunit "aws_vpc" "b" { tags = { Peer = ~unit.aws_vpc.a.id } }', { tags }).tags,
    ).toEqual({ Team: "core", Env: "dev", Peer: expect.any(Unknown) });
  });
});

describe("loops", () => {
  test("a block that is switched off is not evaluated, and is null at any depth", () => {
    const table = 'unit "aws_dynamodb_table" "t" { when = false; name = ["a"][9] }';
    expect(valueOf('~unit.aws_dynamodb_table.t.ttl.attribute_name ?? "off"', table)).toBe("off");
  });

  test("dynamic blocks nest, and none at all leaves the attribute unset", () => {
    const group = (ports) =>
      `unit "aws_security_group" "g" {\ndynamic "ingress" {\nfor_each = ${ports}\ncontent { from_port = ingress.value; to_port = ingress.key; protocol = "tcp" }\n}\n}`;
    expect(propsOf(group("[80]"))).toEqual({ ingress: [{ from_port: 80, to_port: 0, protocol: "tcp" }] });
    expect(propsOf(group("[]"))).toEqual({});
  });

  test("two dynamic blocks where the schema takes one object fail", () => {
    expectFound(
      'unit "aws_dynamodb_table" "t" {\ndynamic "ttl" {\nfor_each = [1, 2]\ncontent { enabled = true }\n}\n}',
      ['evaluation-failed "ttl"'],
    );
  });

  test.each([
    ["count = -1", "evaluation-failed -1"],
    ["count = 1.5", "evaluation-failed 1.5"],
    ['for_each = ["a", "a"]', 'duplicate-instance ["a", "a"]'],
    ["for_each = [{ a = 1 }]", "type-mismatch [{ a = 1 }]"],
    ["count = 3; name = [][count.index]", "evaluation-failed [][count.index]"],
    ["count = count.index", "unknown-reference count.index"],
    ['count = 1; for_each = ["a"]; name = each.key; delay_seconds = count.index', 'invalid-block ["a"]'],
  ])("%s", (body, found) => {
    expectFound(`unit "aws_sqs_queue" "q" { ${body} }`, [found]);
  });

  test("a loop over an input without a value validates, and has no instances yet", () => {
    expect(
      expectValid('input "n" { type = number }\nunit "aws_vpc" "v" { count = input.n }').evaluation.unexpanded,
    ).toEqual(["unit.aws_ec2_vpc.v"]);
  });
});

test("lifecycle paths are looked up at every depth", () => {
  const group = (paths) => `unit "aws_dynamodb_table" "t" {\nlifecycle { ignore_changes = [${paths}] }\n}`;
  expect(
    expectValid(group('attribute[*].name, "tags.Owner", tags["a.b"]')).program.resources[0].lifecycle.ignore_changes,
  ).toEqual([
    ["attributes", null, "name"],
    ["tags", "Owner"],
    ["tags", "a.b"],
  ]);
  expectFound(group("ttl[0].enabled, ttl.enabld, arn"), [
    "unknown-reference ttl[0].enabled",
    "unknown-reference ttl.enabld",
    "unknown-reference arn",
  ]);
});

describe("order", () => {
  test("blocks come after what they need, and otherwise as written", () => {
    const { program } = expectValid(`
      unit "aws_sqs_queue" "c" { name = local.b }
      unit "random_pet" "a" {}
      local "b" { value = ~unit.random_pet.a.id }
      unit "random_pet" "d" {}
      provider "aws" { region = "eu-west-1" }`);
    expect(program.order).toEqual([
      "unit.random_random_pet.a",
      "local.b",
      "provider.aws",
      "unit.aws_sqs_queue.c",
      "unit.random_random_pet.d",
    ]);
    expect(program.resources[1]).toMatchObject({
      providers: ["provider.aws"],
      dependencies: ["unit.random_random_pet.a"],
    });
  });

  test("each tangle of cycles is one error, and a provider can be part of one", () => {
    const { diagnostics } = checked(`
      local "a" { value = [local.b, local.c] }
      local "b" { value = local.a }
      local "c" { value = local.b + local.a }
      provider "aws" { region = ~unit.aws_vpc.v.id }
      unit "aws_vpc" "v" {}`);
    expect(diagnostics.map(({ message }) => message)).toEqual([
      "these depend on each other: local.a -> local.b -> local.a",
      "these depend on each other: provider.aws -> unit.aws_ec2_vpc.v -> provider.aws",
    ]);
  });
});

describe("Kubernetes", () => {
  test("a looped Helm release is named by its key, and wait is the inverse of skip_await", () => {
    expect(
      propsOf(
        'deploy "helm" "web" { for_each = ["eu"]; chart = "web"; repo = "https://charts.example"; wait = false }',
      ),
    ).toEqual({
      name: "web-eu",
      chart: "web",
      repository_opts: { repo: "https://charts.example" },
      skip_await: true,
    });
  });

  test("a Flux sync is a source and a kustomization, with nothing null in them", () => {
    const instances = instancesOf(
      'input "ns" { default = null }\nsync "flux" "base" { repo = "r"; path = "p"; target_namespace = input.ns; values = { size = 2 } }',
    );
    expect(instances["sync.flux_source.base"].spec).toEqual({ interval: "1m", url: "r", ref: { branch: "main" } });
    expect(instances["sync.flux.base"].spec).toEqual({
      interval: "10m",
      sourceRef: { kind: "GitRepository", name: "base" },
      path: "p",
      prune: false,
      postBuild: { substitute: { size: "2" } },
    });
  });

  test("a missing field is a missing attribute", () => {
    expectFound('deploy "manifest" "m" {}\ndeploy "helm" "h" {}\nsync "argocd" "a" { repo = "r" }', [
      'missing-attribute deploy "manifest" "m"',
      'missing-attribute deploy "helm" "h"',
      'missing-attribute sync "argocd" "a"',
    ]);
  });
});
