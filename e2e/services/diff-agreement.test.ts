// A random stack is deployed, and for random edits of it, `ubx diff` must list what the engine's own plan does.
// UBX_TEST_SEED and UBX_TEST_PROGRAMS choose another, or a longer, run.
import { expect, test } from "@jest/globals";
import { brief, deployable, type PlannedChange } from "../support/deploy.ts";
import { commitAll, GIT_VARIABLES } from "../support/git.ts";
import { diceOf, edited, randomStack, sourceOf } from "../support/random-edits.ts";
import { onOpenTofu } from "./support/opentofu.ts";

const seed = Number(process.env["UBX_TEST_SEED"] ?? 1);
const count = Number(process.env["UBX_TEST_PROGRAMS"] ?? 2);
/** A start of an engine costs more than a unit does, so the stack is large and each edit touches many units. */
const UNITS = 50;

test.each([
  ["Pulumi", deployable],
  ["OpenTofu", onOpenTofu],
])("on %s, a plan lists what the diff has foretold", async (_, create) => {
  const roll = diceOf(seed);
  const deployed = randomStack(UNITS, roll);
  const stack = await create({ "main.iac": sourceOf(deployed) });
  commitAll(stack.directory);
  await stack.succeed(["apply", "--yes"]);

  const actions = new Set<string>();
  for (let round = 0; round < count; round++) {
    const source = sourceOf(edited(deployed, roll));
    stack.write({ "main.iac": source });
    const [foretold, planned] = await Promise.all([
      stack.changes(["diff"], { env: GIT_VARIABLES }),
      stack.changes(["plan"]),
    ]);
    const withBlock = (changes: readonly PlannedChange[]): string[] =>
      brief(changes).map(
        (line) => `${line}: ${new RegExp(`^unit .* "${/\bu\d+x?/.exec(line)?.[0]}" .*`, "m").exec(source)}`,
      );
    expect(withBlock(foretold)).toEqual(withBlock(planned));
    for (const { action } of planned) actions.add(action);
  }
  // The default seed meets all six actions. Another may miss a rare one.
  expect(actions.size).toBeGreaterThanOrEqual(seed === 1 ? 6 : 3);
});
