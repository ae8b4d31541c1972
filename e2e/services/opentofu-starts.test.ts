// Each start of `tofu` derives keys, and most start the providers too. So their number is what a command costs.
import { chmodSync, rmSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { onOpenTofu } from "./support/opentofu.ts";

test("once its providers are installed, a stack starts tofu only to plan, to show the plan and to apply it", async () => {
  const stack = await onOpenTofu({
    "main.iac": 'unit "random_pet" "a" {}\noutput "a" { value = ~unit.random_pet.a.id }',
  });
  stack.write({ tofu: `#!/bin/sh\necho "$1" >> "${stack.path("starts")}"\nexec "${stack.env.UBX_TOFU}" "$@"\n` });
  chmodSync(stack.path("tofu"), 0o755);
  const startsOf = async (...args: string[]): Promise<string[]> => {
    rmSync(stack.path("starts"), { force: true });
    await stack.succeed(args, { env: { UBX_TOFU: stack.path("tofu") } });
    return stack.exists("starts") ? stack.read("starts").trim().split("\n") : [];
  };

  expect(await startsOf("apply", "--yes")).toEqual(["init", "init", "plan", "show", "apply"]);
  expect(await startsOf("apply", "--yes", "--replace", "unit.random_pet.a")).toEqual(["plan", "show", "apply"]);
  expect(await startsOf("output")).toEqual([]);
});
