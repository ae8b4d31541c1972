import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { decryptState } from "../src/state/encryption.ts";
import { snapshotOf } from "../src/state/snapshot.ts";

const released = (file: string): string =>
  readFileSync(new URL(`../../../e2e/release/fixtures/5a75dce/opentofu/${file}`, import.meta.url), "utf8");

const state = released("demo/.ubx/state/opentofu/demo/dev.tfstate");
const key = { text: released("ubx-home/keys/local.key").trim(), source: "a test" };

test("state that OpenTofu has encrypted opens with its key, and then with no other", async () => {
  const { units } = snapshotOf((await decryptState(state, key)) ?? "");
  expect(units.map(({ address }) => address)).toContain("unit.random_random_integer.single");
  expect(await decryptState(state, { ...key, text: "another" })).toBeUndefined();
});

test.each<[string, object]>([
  ["a newer form", { encryption_version: "v1" }],
  ["another key provider", { meta: { "key_provider.aws_kms.ubx": "e30=" } }],
  [
    "a changed byte",
    {
      encrypted_data: JSON.parse(state).encrypted_data.replace(/(?<=^.{40})./, (c: string) => (c === "A" ? "B" : "A")),
    },
  ],
  ["a serial that differs from the encrypted one", { serial: 99 }],
  ["a lineage that differs from the encrypted one", { lineage: "other" }],
])("state with %s is left to OpenTofu", async (_, change) => {
  expect(await decryptState(JSON.stringify({ ...JSON.parse(state), ...change }), key)).toBeUndefined();
});
