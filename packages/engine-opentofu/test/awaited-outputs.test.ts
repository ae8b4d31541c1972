import { expect, test } from "@jest/globals";
import { withAwaitedOutputs } from "../src/changes/awaited-outputs.ts";
import { parsePlan } from "../src/changes/tofu-plan.ts";
import { AWAITED_OUTPUT } from "../src/configuration/outside.ts";
import type { Body } from "../src/configuration/writing.ts";

const AWAITED = `\${${AWAITED_OUTPUT}}`;
const locals = { outer: "${concat(local.inner, [])}", inner: AWAITED, known: '${["a"]}' };

/** The provider has planned `ids` to stay as they are, whatever the block says. */
function planned(block: Body, said: Body = {}): unknown[] {
  const value = { ids: ["a"], password_wo: null };
  const change = { actions: ["no-op"], before: value, after: value, after_unknown: {}, ...said };
  const resource = { address: "t.n", mode: "managed", type: "t", name: "n", change };
  const plan = parsePlan(JSON.stringify({ resource_changes: [resource] }));
  const [shown] = withAwaitedOutputs(plan, { locals, resource: { t: { n: block } } }).resource_changes;
  return [shown?.change.actions.join(), shown?.change.after_unknown];
}

test.each([AWAITED, "${local.outer}"])("a collection that waits for another stack as %s is updated", (ids) => {
  expect(planned({ ids })).toEqual(["update", { ids: true }]);
  const updated = { actions: ["update"], after_unknown: { arn: true, ids: [false] } };
  expect(planned({ ids }, updated)).toEqual(["update", { arn: true, ids: true }]);
});

test.each<[string, Body]>([
  ["is known", { ids: "${local.known}" }],
  ["is ignored", { ids: AWAITED, lifecycle: { ignore_changes: ["ids"] } }],
  ["is ignored with all the others", { ids: AWAITED, lifecycle: { ignore_changes: "all" } }],
  ["is write-only", { password_wo: AWAITED }],
])("an attribute that %s makes no update", (_, block) => {
  expect(planned(block)).toEqual(["no-op", {}]);
});

test("what the provider has planned for an unknown value stands", () => {
  const partly = { actions: ["update"], after_unknown: { ids: [false, true] } };
  expect(planned({ ids: ["a", AWAITED] }, partly)).toEqual(["update", { ids: [false, true] }]);
  expect(planned({ ids: AWAITED }, { actions: ["delete", "create"] })).toEqual(["delete,create", {}]);
});
