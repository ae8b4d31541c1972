// A test that is about a change is held to `forbid`, as the plan of that change would be.
import type { Diagnostic } from "@ubx/diagnostics";
import { changesBetween } from "../changes/changes.ts";
import type { FullCompilation } from "../compile.ts";
import { unitChanges } from "../diff/unit-changes.ts";
import { readMocks } from "../testing/mocks.ts";
import type { TestCase } from "../testing/test-case.ts";

/** Any other test only looks at a stack that may long exist, and says nothing of a plan. */
const isAboutChange = ({ before, expectedError, assertions }: TestCase): boolean =>
  Boolean(before ?? expectedError) || assertions.some((one) => one.kind === "resource" && one.action);

/** The errors that a plan from `before` to `after` would give. Both must have compiled without errors. */
export function forbiddenInTest(
  test: TestCase,
  after: FullCompilation,
  before: FullCompilation | undefined,
): Diagnostic[] {
  const { checked, schemas } = after;
  if (!checked || !schemas || checked.actionRules.isEmpty || !isAboutChange(test)) return [];
  // What is wrong with the mocks is reported where the assertions run.
  const subject = { checked, schemas, evaluation: checked.evaluation, report: () => undefined };
  const { attributesOf, stackOutput } = readMocks(subject, test.mocks);
  const later = { checked, schemas, attributesOf, stackOutput };
  const changes = changesBetween(before?.checked && { ...later, checked: before.checked }, later, { carries: true });
  const actions = [...unitChanges(changes, schemas)].map(([{ was }, change]) => ({ ...change, before: was?.props }));
  return after
    .actionChecks()
    .check(actions)
    .diagnostics.filter(({ severity }) => severity === "error");
}
