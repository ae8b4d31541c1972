import { expect, test } from "@jest/globals";
import { compareSync } from "bcryptjs";
import { filesHolding } from "../support/deploy.ts";
import { expectComputedDuringApply, impureSource } from "../support/impure.ts";
import { onOpenTofu, outputsOf } from "./support/opentofu.ts";

test("timestamp and uuid are unknown in a plan, and computed during its apply", async () => {
  const source = impureSource(
    (name, value) => `unit "random_pet" "${name}" { keepers = { value = ${value} } }`,
    (name) => `~unit.random_pet.${name}.keepers["value"]`,
  );
  const changed = ["replace unit.random_random_pet.first", "replace unit.random_random_pet.second"];
  await expectComputedDuringApply(await onOpenTofu({ "main.iac": source }), changed);
});

test("the hash of a secret is secret", async () => {
  const source = 'input "word" { sensitive = true; type = string }\noutput "hash" { value = bcrypt(input.word, 4) }';
  const stack = await onOpenTofu({ "main.iac": source }, { UBX_INPUT_word: "marker" });
  await stack.succeed(["apply", "--yes"]);
  expect(stack.printed.join()).not.toMatch(/marker|\$2a\$/);
  expect(filesHolding(stack.directory, "$2a$")).toEqual([]);
  expect(compareSync("marker", String((await outputsOf(stack)).hash))).toBe(true);
});

test("a call that OpenTofu would have to repeat is refused", async () => {
  const stack = await onOpenTofu({
    "main.iac": 'output "twice" { value = join(",", [for id in [uuid()] : "${id}${id}"]) }',
  });
  expect(await stack.fail(["plan"])).toContain("move the call to a local");
});
