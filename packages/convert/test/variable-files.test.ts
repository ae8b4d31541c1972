import { expect, test } from "@jest/globals";
import { attempt, convertCleanly } from "./support.ts";

const given = (value: string) => ({
  "main.tf": 'variable "x" {}\noutput "x" { value = var.x }',
  "terraform.tfvars": `x = ${value}`,
});

test("a .tfvars file may do arithmetic on whole numbers", () => {
  const { outputs } = convertCleanly(given("[128 * 1024, 2 + 3 * 4, (10 - 4) / 3 - 5, -7 % 3]"));
  expect(outputs().x).toEqual([131072, 14, -3, -1]);
});

test.each(["0.1 + 0.2", "1 / 3 * 3", "1 / 0", "1 % 0", "9007199254740991 + 2 - 2", "1 == 1"])(
  "%s in a .tfvars file is refused",
  (value) => expect(attempt(given(value)).result.kind).toBe("refused"),
);
