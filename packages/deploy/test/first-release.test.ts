import { expect, test } from "@jest/globals";
import { isSameAsFirstRelease } from "../src/saved-plan/first-release.ts";

const known = (value) => ({ kind: "known", value }) as const;
const unknown = { kind: "unknown" } as const;
const planOf = (attributes, action = "update") => ({ changes: [{ address: "unit.a.b", action, attributes }] }) as never;
const rule = (port: number) => known({ port, protocol: "tcp" });

test("a list that was compared by position fits only the same elements", () => {
  const saved = planOf([
    { path: "ingress[0].port", old: known(443), new: known(444) },
    { path: "ingress[1]", new: rule(443) },
  ]);
  expect(isSameAsFirstRelease(saved, planOf([{ path: "ingress[0]", new: rule(444) }]))).toBe(true);
  expect(isSameAsFirstRelease(saved, planOf([{ path: "ingress[0]", new: rule(22) }]))).toBe(false);
  expect(isSameAsFirstRelease(saved, planOf([{ path: "ingress[0]", new: rule(444) }], "replace"))).toBe(false);
});

test("a name that was made up, and a key that was hidden, may differ", () => {
  const saved = planOf([
    { path: "metadata", new: known({ name: "web-1c4b21b9", namespace: "a" }) },
    { path: "__inputs", new: known({ a: 1 }) },
  ]);
  const now = (namespace: string) =>
    planOf([
      { path: "metadata.name", new: unknown },
      { path: "metadata.namespace", new: known(namespace) },
      { path: 'tags["__meta"]', new: known("x") },
    ]);
  expect([isSameAsFirstRelease(saved, now("a")), isSameAsFirstRelease(saved, now("b"))]).toEqual([true, false]);
});
