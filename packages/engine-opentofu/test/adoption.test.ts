import { describe, expect, test } from "@jest/globals";
import type { Move, Value } from "@ubx/plugin-sdk";
import { staysSecret } from "../src/adoption/marks.ts";
import { matchObjects } from "../src/adoption/matching.ts";
import { adoptedOutputs } from "../src/adoption/outputs.ts";
import { providerWarnings } from "../src/adoption/provider-warnings.ts";
import { commandAsRun } from "../src/adoption/provisioners.ts";
import { readTerraformState } from "../src/adoption/terraform-state.ts";
import { parsePlan, type Difference } from "../src/changes/tofu-plan.ts";
import type { DeclaredUnit } from "../src/configuration/resources.ts";
import { encodeName } from "../src/names.ts";
import { unwrapLongNumbers } from "../src/state/long-numbers.ts";

const AWS = 'provider["registry.terraform.io/hashicorp/aws"]';

function resource(address: string, keys: readonly (string | number | undefined)[] = [undefined], more = {}): object {
  const [, module, type, name] = /^(?:(.*)\.)?(\w+)\.(\w+)$/.exec(address) ?? [];
  const instances = keys.map((key) => ({ index_key: key, schema_version: 0, attributes: { id: "x", extra: "y" } }));
  return { module, mode: "managed", type, name, provider: AWS, instances, ...more };
}

const read = (...resources: object[]) => readTerraformState(JSON.stringify({ version: 4, resources })).objects;

function unit(address: string, type = "aws_vpc"): DeclaredUnit {
  return { address, tofuAddress: `${type}.${encodeName(address)}`, provider: "aws", attributes: [], watched: [] };
}

function matched(resources: object[], units: readonly DeclaredUnit[], moves: readonly Move[] = []): string[] {
  const { matches, leftOut } = matchObjects(read(...resources), units, moves);
  return [...matches.map((one) => `${one.object.address} > ${one.unit.address}`), ...leftOut.map((one) => one.address)];
}

describe("a Terraform state", () => {
  test.each([
    ["", "it is empty"],
    ['{"password": "hunter2', "it is not JSON"],
    ["[]", "this is not a Terraform state"],
    ['{"format_version": "1.0", "values": {}}', "this is not a Terraform state"],
    ['{"version": 3, "modules": []}', "Terraform 0.11 or earlier"],
    ['{"version": 5}', "format version 5"],
    ['{"version": 3, "backend": {}}', "which backend holds the state"],
    ['{"serial": 1, "encrypted_data": "aa"}', "this state is encrypted"],
    ['{"encrypted_data": "aa", "ubx": {}}', "a state that ubx exported"],
    ['{"version": 3, "deployment": {}}', "a state that ubx exported"],
    ['{"version": 4, "resources": [{"mode": "managed", "type": ["hunter2"]}]}', "damaged at resources.0.type"],
  ])("%s is refused", (text, message) => {
    expect(() => readTerraformState(text)).toThrow(message);
    expect(() => readTerraformState(text)).not.toThrow("hunter2");
  });

  test("a module's key is read as HCL quotes it", () => {
    const module = 'module.a["x\\"].\\\\n\\n\\u00a0\\U000e0001$${b}%%{c}$$"].module.b[10].module.c';
    expect(read(resource(`${module}.aws_vpc.v`, ["$${k}"]))[0]).toMatchObject({
      block: "module.a.module.b.module.c.aws_vpc.v",
      steps: [
        { name: "a", key: 'x"].\\n\n\u00a0\u{e0001}${b}%{c}$$' },
        { name: "b", key: 10 },
        { name: "c" },
        { name: "v", key: "$${k}" },
      ],
    });
  });

  test("an object keeps its private data, its marks and every digit of its numbers", () => {
    const kept = '"create_before_destroy":true,"private":"bnVsbA==","schema_version":2';
    const instance = `{"attributes":{"id":9007199254740993},${kept},"provider":"p[\\"eu\\"]"}`;
    const text = `{"version":4,"resources":[{"mode":"managed","type":"t","name":"n","instances":[${instance}]}]}`;
    const [object] = readTerraformState(text).objects;
    expect(object?.provider).toBe('p["eu"]');
    expect(unwrapLongNumbers(JSON.stringify(object?.instances))).toBe(
      `[{"attributes":{"id":9007199254740993},${kept},"sensitive_attributes":[]}]`,
    );
  });
});

describe("an object's unit", () => {
  test("the first instance of a count is that of a block without one, in a module's address too", () => {
    const resources = [resource("module.m[0].aws_vpc.a", [0, 1]), resource("aws_vpc.b")];
    expect(matched(resources, [unit("component.m.unit.aws_ec2_vpc.a"), unit("unit.aws_ec2_vpc.b[0]")])).toEqual([
      "module.m[0].aws_vpc.a[0] > component.m.unit.aws_ec2_vpc.a",
      "aws_vpc.b > unit.aws_ec2_vpc.b[0]",
      "module.m[0].aws_vpc.a[1]",
    ]);
  });

  test("another key, another kind of key, another type and a lookup are no match", () => {
    const resources = [
      resource("aws_vpc.a", ["0", "x"]),
      resource("aws_subnet.a"),
      resource("aws_vpc.a", [0], { mode: "data" }),
    ];
    expect(matched(resources, [unit("unit.aws_ec2_vpc.a[0]")])).toEqual([
      'aws_vpc.a["0"]',
      'aws_vpc.a["x"]',
      "aws_subnet.a",
    ]);
  });

  test("a move is followed, unless the unit has an object of its own", () => {
    const moves = ["b", "d"].map((name) => ({ from: `unit.aws_ec2_vpc.old_${name}`, to: `unit.aws_ec2_vpc.${name}` }));
    const resources = ["old_b", "old_d", "d"].map((name) => resource(`aws_vpc.${name}`));
    expect(matched(resources, [unit("unit.aws_ec2_vpc.b"), unit("unit.aws_ec2_vpc.d")], moves)).toEqual([
      "aws_vpc.d > unit.aws_ec2_vpc.d",
      "aws_vpc.old_b > unit.aws_ec2_vpc.b",
      "aws_vpc.old_d",
    ]);
  });

  test("a type goes by the name under which ubx deploys it", () => {
    const units = [
      unit("unit.aws_lb_load_balancer.a", "aws_lb"),
      unit("unit.kubernetes_core_v1_secret.a", "kubernetes_secret_v1"),
    ];
    expect(matched([resource("aws_alb.a"), resource("kubernetes_secret.a")], units)).toEqual([
      "aws_alb.a > unit.aws_lb_load_balancer.a",
      "kubernetes_secret.a > unit.kubernetes_core_v1_secret.a",
    ]);
  });
});

test("another source, two configurations in one block and an attribute that the provider lacks are warned of", () => {
  const units = ["a", "b", "c"].map((name) => unit(`unit.aws_ec2_vpc.${name}`));
  const instances = [{ schema_version: 0, attributes: { id: "x" } }];
  const upgraded = [
    { mode: "managed", type: "aws_vpc", name: encodeName("unit.aws_ec2_vpc.a"), provider: AWS, instances },
  ];
  const objects = read(
    resource("aws_vpc.a"),
    resource("aws_vpc.b", [undefined], { provider: `${AWS}.west` }),
    resource("aws_vpc.c", [undefined], { provider: 'provider["registry.opentofu.org/fork/aws"]' }),
  );
  const providers = [{ name: "aws", source: "hashicorp/aws", version: "6.0.0" }];
  expect(providerWarnings(matchObjects(objects, units, []).matches, providers, upgraded)).toEqual([
    expect.stringContaining("with the provider fork/aws, and the stack uses hashicorp/aws"),
    expect.stringContaining("unit.aws_ec2_vpc.a and unit.aws_ec2_vpc.b have one provider block"),
    expect.stringContaining("lacks extra of aws_vpc"),
  ]);
});

test("what Terraform kept secret stays secret only under a mark on it or around it", () => {
  expect(staysSecret({ tags: { a: true } }, { tags: true, name: true })).toBe(true);
  expect(staysSecret({ tags: true }, { tags: { a: true } })).toBe(false);
});

test("a command with a destroy is not recorded while an argument is unknown, other than its trigger", () => {
  const change = (unknown: Value): Difference => ({
    actions: ["create"],
    before: null,
    after: { create: ["true"], destroy: ["rm"], triggers: {} },
    after_unknown: unknown,
    before_sensitive: false,
    after_sensitive: {},
    replace_paths: [],
  });
  expect(commandAsRun(change({ environment: { DIR: true } }), "old")).toBeUndefined();
  expect(commandAsRun(change({ id: true, triggers: { provisions: true } }), "old")?.attributes).toMatchObject({
    destroy: ["rm"],
    triggers: { provisions: "old" },
  });
});

describe("outputs", () => {
  const planned = (json: string) => ({ actions: ["create"], after: { secret: false, json } });
  const plan = parsePlan(
    JSON.stringify({ output_changes: { output_a: planned('"new"'), output_b: planned('"key"') } }),
  );
  const theirs = new Map([
    ["a", { value: "old", sensitive: false }],
    ["b", { value: "key", sensitive: true }],
    ["c", { value: 1, sensitive: false }],
  ]);

  test("one that differs, one that is no longer sensitive and one that is gone are named", () => {
    const { stored, warnings } = adoptedOutputs(plan, theirs, true);
    expect(stored).toMatchObject({ output_a: { value: { json: '"new"' } }, output_b: { value: { secret: true } } });
    expect(warnings).toEqual(
      [/another value.*: a$/, /sensitive.*: b$/, /left out: c$/].map((text) => expect.stringMatching(text)),
    );
  });

  test("while units have changes to come, one that differs keeps Terraform's value", () => {
    expect(adoptedOutputs(plan, theirs, false).stored.output_a?.value).toEqual({ json: '"old"', secret: false });
  });
});
