// What each real engine must do with the functions that give another result at each call.
import { expect } from "@jest/globals";
import { brief, type Deployable } from "./deploy.ts";

/** `unit` writes a unit that holds a value, and `read` the reference to what it holds. */
export function impureSource(unit: (name: string, value: string) => string, read: (name: string) => string): string {
  return `
    local "id" { value = uuid() }
    ${unit("first", "local.id")}
    ${unit("second", '"${local.id} ${timestamp()}"')}
    ${unit("steady", `${read("fixed")} == "" ? uuid() : "steady"`)}
    ${unit("fixed", '"fixed"')}
    output "first" { value = ${read("first")} }
    output "second" { value = ${read("second")} }
    output "pair" { value = [for id in [uuid()] : [id, "\${id}"]][0] }`;
}

/** A saved plan applies later, with the time of the apply. Each further apply changes only the units that got a result. */
export async function expectComputedDuringApply(stack: Deployable, changed: readonly string[]): Promise<void> {
  const outputs = async () => JSON.parse((await stack.succeed(["output", "--format", "json"])).stdout);
  const planned = await stack.succeed(["plan", "--out", "saved.plan"]);
  expect(planned.stdout).not.toMatch(/\d{4}-\d\d-\d\dT|[\da-f]{8}-[\da-f]{4}-/);
  const afterPlan = Math.floor(Date.now() / 1000) * 1000;
  await stack.succeed(["apply", "--plan", "saved.plan"]);
  const { first, second, pair } = await outputs();
  expect(first).toMatch(/^[\da-f-]{36}$/);
  expect(second.split(" ")[0]).toBe(first);
  expect(Date.parse(second.split(" ")[1])).toBeGreaterThanOrEqual(afterPlan);
  expect(pair).toEqual([pair[0], pair[0]]);

  expect(brief(await stack.changes(["apply", "--yes"]))).toEqual(changed);
  expect((await outputs()).first).not.toBe(first);
}
