import { expect, test } from "@jest/globals";
import type { Value } from "@ubx/ir";
import type { AttributeChange, ShownValue } from "@ubx/plugin-sdk/engine";
import { staysWithin } from "../src/approval.ts";

const [UNKNOWN, SECRET] = [{ kind: "unknown" }, { kind: "secret" }] as const;
const known = (value: Value): ShownValue => ({ kind: "known", value });
const set = (path: string, next?: ShownValue, old?: ShownValue): AttributeChange => ({ path, old, new: next });
const planOf = (attributes: AttributeChange[]) => ({
  changes: [{ address: "a", action: "update", attributes } as const],
});

const TAGS = [set('tags["Name"]', known("web")), set('tags["Vpc"]', UNKNOWN)];
const RULE = [set("ingress[1].cidr_blocks[0]", UNKNOWN, known("10.0.0.0/16"))];
const rule = (port: number, range: string): ShownValue => known({ port, cidr_blocks: [range] });
const movedRule = (port: number) => [
  set("ingress[0]", rule(port, "10.1.0.0/16")),
  set("ingress[1]", undefined, rule(443, "10.0.0.0/16")),
];

test.each<[boolean, string, AttributeChange[], AttributeChange[]]>([
  [true, "a map is shown whole once it is known", TAGS, [set("tags", known({ Name: "web", Vpc: "vpc-1" }))]],
  [false, "a known part of that map differs", TAGS, [set("tags", known({ Name: "db", Vpc: "vpc-1" }))]],
  [false, "that map gains a key", TAGS, [set("tags", known({ Name: "web", Vpc: "vpc-1", More: "x" }))]],
  [false, "that map loses a key", TAGS, [set("tags", known({ Name: "web", Vpc: "vpc-1" }), known({ Old: "x" }))]],
  [true, "that map turns out secret", TAGS, [set("tags", SECRET)]],
  [false, "a secret beside the unknown changes", TAGS, [...TAGS, set('tags["Key"]', SECRET, SECRET)]],
  [false, "another attribute changes", TAGS, [...TAGS, set("tags_more", known("x"))]],
  [true, "a set's element moves once it is known", RULE, movedRule(443)],
  [false, "its port changes as well", RULE, movedRule(22)],
  [true, "an unknown turns out unchanged", RULE, []],
  [false, "a known list is in another order", [set("ids", known([1, 2]))], [set("ids", known([2, 1]))]],
])("it is %s that a plan stays within the approved one if %s", (expected, _, shown, real) => {
  expect(staysWithin(planOf(shown), planOf(real))).toBe(expected);
});
