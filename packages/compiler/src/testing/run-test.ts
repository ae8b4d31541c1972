import { catalogue, hasErrors, type Diagnostic, type Reporter, type SourceFile } from "@ubx/diagnostics";
import { evaluate } from "@ubx/ir";
import type { CompileOptions, Findings } from "../api.ts";
import { changesBetween, type Changes } from "../changes/changes.ts";
import type { FullCompilation } from "../compile.ts";
import type { Text } from "../data/fields.ts";
import { forbiddenInTest } from "../policies/tested-actions.ts";
import { isSecret } from "../values/parts.ts";
import { showValue } from "../values/show-value.ts";
import { assertCondition } from "./assert-condition.ts";
import { assertResource, type Scene } from "./assert-resource.ts";
import { compileVersion } from "./compile-version.ts";
import { readMocks } from "./mocks.ts";
import { fail, valueOf, worldOf } from "./subject.ts";
import type { Assertion, TestCase } from "./test-case.ts";

const isError = ({ severity }: Diagnostic): boolean => severity === "error";
const isAboutTheCloud = ({ code }: Diagnostic): boolean => catalogue[code].cloud === true;

/** A test gives stand-in values, which a cloud would often refuse. So only a test that expects such a finding sees it. */
const errorsOf = ({ diagnostics }: Findings): Diagnostic[] =>
  diagnostics.filter((found) => isError(found) && !isAboutTheCloud(found));

function expectError(compilation: Findings, expected: Text, report: Reporter): void {
  const errors = errorsOf(compilation);
  const matches = ({ code, message, help = "" }: Diagnostic): boolean =>
    `${code}: ${message}\n${help}`.includes(expected.value);
  if ([...errors, ...compilation.diagnostics.filter(isAboutTheCloud)].some(matches)) return;
  const found = errors.length === 0 ? "there is none" : "there are only others";
  fail({ report }, expected.span, `an error with ${JSON.stringify(expected.value)} was expected, and ${found}`);
  errors.forEach(report);
}

/** The author's message goes before each of the assertion's failures. */
function runAssertion(scene: Scene, assertion: Assertion): void {
  const failures: Diagnostic[] = [];
  const own = { ...scene, report: (found: Diagnostic) => void failures.push(found) };
  if (assertion.kind === "resource") assertResource(own, assertion);
  else assertCondition(own, assertion.condition);

  const note = failures.length > 0 && assertion.message ? valueOf(scene, assertion.message) : undefined;
  const text =
    note && (typeof note.value === "string" && !isSecret(note.type) ? note.value : showValue(note.value, note.type));
  for (const found of failures) scene.report(text ? { ...found, message: `${text} (${found.message})` } : found);
}

function runAssertions(
  test: TestCase,
  { checked, schemas }: FullCompilation,
  before: FullCompilation | undefined,
  failures: Diagnostic[],
): void {
  if (!checked || !schemas) return;
  const report: Reporter = (found) => failures.push(found);
  const subject = { checked, schemas, evaluation: checked.evaluation, report };
  const mocks = readMocks(subject, test.mocks);
  if (hasErrors(failures)) return;

  const evaluation = evaluate(
    checked.program,
    { ...worldOf(checked), stackOutput: mocks.stackOutput },
    mocks.attributesOf,
  );
  for (const { kind, message, address } of evaluation.failures) {
    if (kind === "unknown-field") continue;
    fail(subject, test.mocks?.span ?? test.span, `with these mocks, ${address ?? "the stack"} fails: ${message}`);
  }
  if (hasErrors(failures)) return;

  const mocked = { schemas, attributesOf: mocks.attributesOf, stackOutput: mocks.stackOutput };
  const earlier = before?.checked && { ...mocked, checked: before.checked };
  const known = new Map<boolean, Changes>();
  const scene: Scene = {
    ...subject,
    evaluation,
    mocks,
    changes({ carries }) {
      const changes = known.get(carries) ?? changesBetween(earlier, { ...mocked, checked }, { carries });
      known.set(carries, changes);
      return changes;
    },
  };
  for (const assertion of test.assertions) runAssertion(scene, assertion);
}

export interface Outcome {
  /** None, if the test passed. */
  readonly failures: readonly Diagnostic[];
  /** They know the files that the failures point into. */
  readonly compilations: readonly Findings[];
}

export function runTest(options: CompileOptions, file: SourceFile, test: TestCase): Outcome {
  const { expectedError } = test;
  // Otherwise an input without a value is only unknown, and a test need give just those that it looks at.
  const requireInputs = expectedError?.value === "missing-input";
  const after = compileVersion({ ...options, requireInputs }, file, test.mocks, test.version);
  // An expected error comes from the comparison only if a policy forbids it.
  const compares = !expectedError || (errorsOf(after).length === 0 && after.checked?.actionRules.isEmpty === false);
  const before =
    test.before && compares ? compileVersion(options, file, test.mocks, test.before, test.version) : undefined;
  const compilations = before ? [after, before] : [after];
  const errors = compilations.flatMap(errorsOf);
  const forbidden = errors.length === 0 ? forbiddenInTest(test, after, before) : [];
  const failures = expectedError ? (before ? errorsOf(before) : []) : [...errors, ...forbidden];
  const found = { ...after, diagnostics: [...after.diagnostics, ...forbidden] };
  if (expectedError) expectError(found, expectedError, (failure) => failures.push(failure));
  else if (failures.length === 0) runAssertions(test, after, before, failures);
  return { failures, compilations };
}
