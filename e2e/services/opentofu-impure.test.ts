import { expect, test } from "@jest/globals";
import { compareSync } from "bcryptjs";
import { brief, filesHolding } from "../support/deploy.ts";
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

test("a loop variable that holds a call has one value, however often it is read", async () => {
  const stack = await onOpenTofu({
    "main.iac": `
      local "id" { value = uuid() }
      output "twice" { value = join(" ", [for id in [uuid(), uuid()] : "\${id} \${id}"]) }
      output "chained" { value = join(" ", [for b in [for a in [uuid()] : "\${a} \${a} \${uuid()}"] : "\${b} \${b}"]) }
      output "looped" { value = join(" ", [for n in range(strlen(local.id) / 18) : join(" ", [for id in [uuid()] : "\${id} \${id}"])]) }
      output "around" { value = join(" ", flatten([for id in [uuid()] : [for n in range(strlen(local.id) / 18) : id]])) }
      output "branch" { value = local.id == "" ? "" : "\${local.id} \${local.id}" }`,
  });
  await stack.succeed(["apply", "--yes"]);
  const firstPlaces = Object.entries(await outputsOf(stack)).map(([name, text]) => [
    name,
    String(text)
      .split(" ")
      .map((id, _at, all) => all.indexOf(id))
      .join(""),
  ]);
  expect(Object.fromEntries(firstPlaces)).toEqual({
    twice: "0022",
    chained: "002002",
    looped: "0022",
    around: "00",
    branch: "00",
  });
});

test("a validation that reads the time is decided during apply, before any unit is made", async () => {
  const stack = await onOpenTofu({
    "main.iac": `
      local "now" { value = timestamp() }
      input "expiry" {
        default = "2999-01-01T00:00:00Z"
        validation { condition = timecmp(input.expiry, local.now) > 0; error_message = "it has passed" }
      }
      unit "random_pet" "a" { prefix = input.expiry }`,
  });
  expect(await stack.fail(["apply", "--yes", "--input", "expiry=2020-01-01T00:00:00Z"])).toContain(
    'input "expiry" is invalid: it has passed',
  );
  expect((await stack.run(["state", "list"])).stdout).not.toContain("random_pet");
  expect(brief(await stack.changes(["apply", "--yes"]))).toEqual(["create unit.random_random_pet.a"]);
});
