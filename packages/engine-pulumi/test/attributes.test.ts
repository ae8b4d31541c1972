import { expect, test } from "@jest/globals";
import type { StepEventMetadata } from "@pulumi/pulumi/automation/index.js";
import type { SchemaObject } from "@ubx/ir";
import { attributeChanges, type Shape } from "../src/changes/attributes.ts";
import { madeUpNames } from "../src/changes/made-up-names.ts";
import { secret, UNKNOWN } from "../src/properties.ts";

const string = { kind: "string" } as const;
const objects: Record<string, SchemaObject> = {
  Args: {
    fields: [
      { name: "queue_name", pulumi: "queueName", type: string },
      { name: "tags", pulumi: "tags", type: { kind: "map", element: string } },
      { name: "rules", pulumi: "rules", type: { kind: "list", element: { kind: "named", name: "Rule" } } },
    ],
  },
  Rule: {
    fields: [
      { name: "from_port", pulumi: "fromPort", type: { kind: "int" } },
      { name: "open_api_v3_schema", pulumi: "openAPIV3Schema", type: { kind: "any" } },
    ],
  },
};
const shape: Shape = { inputs: "Args", outputs: "Args", object: (key) => objects[key] };
const known = (value: unknown): unknown => ({ kind: "known", value });
const blinded = secret("[secret]");

function changes(old: object | undefined, next: object, more: object = {}): unknown {
  const step = { op: "update", old: old && { inputs: old, outputs: old }, new: { inputs: next }, ...more };
  return attributeChanges(step as StepEventMetadata, shape);
}

test("fields of schema objects get their ubx names at every depth, and the user's keys stay as they are", () => {
  const rules = [{ fromPort: 80, openAPIV3Schema: { fromPort: 1 }, __defaults: [] }];
  expect(changes(undefined, { tags: { queueName: "x" }, rules, __defaults: [] })).toEqual([
    { path: "tags", new: known({ queueName: "x" }) },
    { path: "rules", new: known([{ from_port: 80, open_api_v3_schema: { fromPort: 1 } }]) },
  ]);
});

test("only the leaves that differ are shown, each with whether it forces the replacement", () => {
  const detailedDiff = { "rules[1].fromPort": { diffKind: "update-replace" }, 'tags["a.b"]': { diffKind: "delete" } };
  const old = { rules: [{ fromPort: 1 }, { fromPort: 2 }], tags: { "a.b": "x", same: "y" } };
  expect(changes(old, { rules: [{ fromPort: 1 }, { fromPort: 3 }], tags: { same: "y" } }, { detailedDiff })).toEqual([
    { path: "rules[1].from_port", old: known(2), new: known(3), forcesReplacement: true },
    { path: 'tags["a.b"]', old: known("x") },
  ]);
});

test("a collection that holds an unknown or a secret is shown part by part", () => {
  expect(changes(undefined, { tags: { a: "1", b: UNKNOWN, c: blinded } })).toEqual([
    { path: 'tags["a"]', new: known("1") },
    { path: 'tags["b"]', new: { kind: "unknown" } },
    { path: 'tags["c"]', new: { kind: "secret" } },
  ]);
});

test("a value that becomes a secret is hidden on both sides", () => {
  expect(changes({ queueName: "hunter2" }, { queueName: blinded }, { diffs: ["queueName"] })).toEqual([
    { path: "queue_name", old: { kind: "secret" }, new: { kind: "secret" } },
  ]);
});

test("a secret is shown as changed only if the provider says so, or nothing else explains the change", () => {
  const [old, diffs] = [{ tags: { a: "1", key: blinded } }, ["tags"]];
  expect(changes(old, { tags: { a: "2", key: blinded } }, { diffs })).toEqual([
    { path: 'tags["a"]', old: known("1"), new: known("2") },
  ]);
  expect(changes(old, old, { diffs })).toEqual([
    { path: 'tags["key"]', old: { kind: "secret" }, new: { kind: "secret" } },
  ]);
});

test("an element that is added to a list is one change, which may force the replacement", () => {
  const rules = (...ports: number[]) => ({ rules: ports.map((fromPort) => ({ fromPort, __defaults: [] })) });
  const detailedDiff = { "rules[2].fromPort": { diffKind: "add-replace" } };
  expect(changes(rules(80, 8080), rules(444, 80, 8080), { detailedDiff })).toEqual([
    { path: "rules[0]", new: known({ from_port: 444 }), forcesReplacement: true },
  ]);
});

test("Pulumi's own keys are hidden, and a user's keys of the same names are not", () => {
  const own = { __meta: "{}", __inputs: {}, __pulumi_raw_state_delta: {} };
  expect(changes(undefined, { ...own, tags: { __meta: "a", __defaults: "b" } })).toEqual([
    { path: "tags", new: known({ __meta: "a", __defaults: "b" }) },
  ]);
  expect(changes(undefined, { tags: { a: "1", __defaults: [] } })).toEqual([{ path: "tags", new: known({ a: "1" }) }]);
});

test.each([
  ["q", { fifoQueue: true }, { fifoQueue: true, name: "q-1c4b21b.fifo" }, { fifoQueue: true, name: UNKNOWN }],
  ["web", { metadata: {} }, { metadata: { name: "web-1c4b21b9" } }, { metadata: { name: UNKNOWN } }],
  ["App_Logs", {}, { name: "applogs1c4b21b9", tier: "Hot" }, { name: UNKNOWN, tier: "Hot" }],
  ["q", { name: "q-1c4b21b" }, { name: "q-1c4b21b" }, { name: "q-1c4b21b" }],
])("a name is unknown if it was made up for %s from %j", (name, given, checked, shown) => {
  const urn = `urn:pulumi:dev::demo::cloud:index:Thing::${name}`;
  const steps = new Map([[urn, { op: "create", new: { inputs: checked } }]]);
  const hide = madeUpNames({ registrations: [{ urn, inputs: given }], steps } as never);
  expect(hide(checked)).toEqual(shown);
  expect(hide({ policy: ["arn:q-1c4b21b/*", "other"] })).toEqual({
    policy: ["name" in given ? "arn:q-1c4b21b/*" : UNKNOWN, "other"],
  });
});
