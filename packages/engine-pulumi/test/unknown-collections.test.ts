import { expect, test } from "@jest/globals";
import type { EngineEvent } from "@pulumi/pulumi/automation/index.js";
import { secret, UNKNOWN } from "../src/properties.ts";
import { withHiddenUpdates, withoutStaleOutputs } from "../src/unknown-collections.ts";

const outputs = { name: "a", ids: ["1"], labels: { a: "1" }, network: { groups: ["1"], vpc: "v" } };

function corrected(inputs: object, step: object = {}) {
  const metadata = { op: "same", old: { outputs }, new: { custom: true, inputs, outputs }, ...step };
  return withHiddenUpdates({ resourcePreEvent: { metadata } } as unknown as EngineEvent).resourcePreEvent?.metadata;
}

test.each([
  ["a list", { ids: UNKNOWN }, { ids: UNKNOWN }],
  ["a map's element", { labels: { a: UNKNOWN } }, { labels: { a: UNKNOWN } }],
  ["a list in a block", { network: { groups: UNKNOWN } }, { network: { groups: UNKNOWN, vpc: "v" } }],
  ["a collection that state lacks", { rules: UNKNOWN }, { rules: UNKNOWN }],
])("an object is updated if %s is unknown, and only that output becomes unknown", (_, inputs, unknown) => {
  const step = corrected({ name: "a", ...inputs });
  expect(step).toMatchObject({ op: "update", diffs: Object.keys(inputs) });
  expect(step?.new?.outputs).toEqual({ ...outputs, ...unknown });
});

test("an update keeps the attributes that the provider has named", () => {
  expect(corrected({ name: "b", ids: UNKNOWN }, { op: "update", diffs: ["name"] })?.diffs).toEqual(["name", "ids"]);
});

test("the provider's answer stands for known collections, for scalars and for a replacement", () => {
  expect(corrected({ ids: ["2"], name: UNKNOWN })?.op).toBe("same");
  expect(corrected({ ids: UNKNOWN }, { op: "replace" })?.op).toBe("replace");
});

test("a secret output stays a secret as it becomes unknown", () => {
  expect(withoutStaleOutputs({ ids: secret(["1"]) }, { ids: UNKNOWN }, ["ids"])).toEqual({ ids: secret(UNKNOWN) });
});
