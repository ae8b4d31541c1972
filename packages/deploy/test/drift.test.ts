import { expect, test } from "@jest/globals";
import { compile, loadSchemas } from "@ubx/compiler";
import { realDrift } from "../src/drift/real-drift.ts";
import { SET_BY_OTHERS } from "../src/drift/set-by-others.ts";
import { staleOutputs } from "../src/drift/stale-outputs.ts";
import { project } from "./support.ts";

test("the table names types by their canonical names, and attributes that they have", () => {
  const { schemas: registry } = loadSchemas(project({ "main.iac": "" }).options);
  const wrong = SET_BY_OTHERS.flatMap(({ types, attributes, by }) => [
    ...[...types, ...by].filter((name) => registry.type("resource", name)?.name !== name),
    ...types.flatMap((name) => {
      const { fields = [] } = registry.object(registry.type("resource", name)?.outputs ?? "") ?? {};
      return attributes
        .filter((attribute) => fields.every((field) => field.name !== attribute))
        .map((one) => `${name}.${one}`);
    }),
  ]);
  expect(wrong).toEqual([]);
});

const unit = (type: string, attributes: object, name = "a") => ({ address: `unit.${type}.${name}`, type, attributes });
const known = (value: unknown) => (value === undefined ? undefined : { kind: "known", value });

/** The new values that are left of one difference in the first unit. */
function left(units, path: string, old: unknown, next: unknown, more: object[] = []) {
  const change = {
    address: units[0].address,
    action: "update",
    attributes: [{ path, old: known(old), new: known(next) }],
  };
  return realDrift([change, ...more] as never, units).flatMap(({ attributes = [] }) =>
    attributes.map((one) => one.new?.["value"]),
  );
}

const role = unit("aws_iam_role", { id: "app", name: "app" });
const attached = unit("aws_iam_role_policy_attachment", { role: "app", policy_arn: "ours" });

test("an element that another unit has added is no drift, and one beside it that nobody has added is", () => {
  expect(left([role, attached], "managed_policy_arns", [], ["ours"])).toEqual([]);
  expect(left([role, attached], "managed_policy_arns", [], ["admin", "ours"])).toEqual([["admin"]]);
  expect(left([role, attached], "managed_policy_arns", ["x"], ["ours"])).toEqual([["ours"]]);
});

test("a unit that is attached to another object, or is gone, accounts for nothing", () => {
  const elsewhere = unit(attached.type, { role: "other", policy_arn: "ours" });
  expect(left([role, elsewhere], "managed_policy_arns", [], ["ours"])).toEqual([["ours"]]);
  expect(
    left([role, attached], "managed_policy_arns", [], ["ours"], [{ address: attached.address, action: "delete" }]),
  ).toEqual([["ours"]]);
});

test("a new subnet of the stack is no drift of its VPC's default ACL, and any other subnet is", () => {
  const acl = unit("aws_ec2_default_network_acl", { id: "acl-1", vpc_id: "vpc-1" });
  const subnet = unit("aws_ec2_subnet", { id: "ours", vpc_id: "vpc-1" });
  expect(left([acl, subnet], "subnet_ids", ["old"], ["old", "ours"])).toEqual([]);
  expect(left([acl, subnet], "subnet_ids", [], ["ours", "theirs"])).toEqual([["theirs"]]);
  expect(left([unit("aws_ec2_network_acl", acl.attributes), subnet], "subnet_ids", [], ["ours"])).toEqual([["ours"]]);
});

test("a change within an element is no drift if it is to another unit's value", () => {
  const policy = unit("aws_iam_role_policy", { role: "app", name: "logs", policy: '{ "a": 2 }' });
  expect(left([role, policy], "inline_policies[0].policy", '{"a":1}', '{"a":2}')).toEqual([]);
  expect(left([role, policy], "inline_policies[0].policy", '{"a":1}', '{"a":3}')).toEqual(['{"a":3}']);
});

test("a security group's rule needs a unit with its direction, its ports and each of its sources", () => {
  const group = unit("aws_ec2_security_group", { id: "sg-1" });
  const ports = { from_port: 443, to_port: 443 };
  const rule = unit("aws_vpc_security_group_ingress_rule", {
    security_group_id: "sg-1",
    ip_protocol: "tcp",
    ...ports,
    cidr_ipv4: "10.0.0.0/8",
  });
  const element = { protocol: "tcp", ...ports, cidr_blocks: ["10.0.0.0/8"], self: false };
  expect(left([group, rule], "ingress[0]", undefined, element)).toEqual([]);
  expect(left([group, rule], "egress[0]", undefined, element)).toHaveLength(1);
  for (const other of [{ to_port: 444 }, { cidr_blocks: ["10.0.0.0/8", "0.0.0.0/0"] }, { self: true }])
    expect(left([group, rule], "ingress[0]", undefined, { ...element, ...other })).toHaveLength(1);
  expect(left([group, rule], "ingress[0].cidr_blocks", ["10.0.0.0/8"], ["10.0.0.0/8", "0.0.0.0/0"])).toHaveLength(1);
});

test("a count is no drift only if the other units make it up", () => {
  const policy = unit("aws_iam_policy", { arn: "ours" });
  expect(left([policy, attached], "attachment_count", 0, 1)).toEqual([]);
  expect(left([policy, attached], "attachment_count", 0, 2)).toEqual([2]);
});

test("after a refresh, the outputs that read what changed are stale, and those that cannot be computed may be", () => {
  const { options } = project({
    "main.iac": `unit "ubx_file" "a" { path = "a"; content = "a" }
      unit "ubx_password" "p" { length = 8 }
      output "double" { value = ~unit.ubx_file.a.size * 2 }
      output "path" { value = ~unit.ubx_file.a.id }
      output "key" { value = ~unit.ubx_password.p.result }`,
  });
  const { program } = compile(options).checked ?? {};
  const [before, after] = [1, 2].map((size) => [unit("ubx_file", { id: "a", size })]) as never[];
  expect(staleOutputs(["double", "path", "key"], program, before, after)).toMatch(
    /are out of date: double. These may be out of date: key$/,
  );
  expect(staleOutputs(["path"], program, before, after)).toBeUndefined();
  expect(staleOutputs(["path"], undefined, before, after)).toMatch("may be out of date: path");
});
