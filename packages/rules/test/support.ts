import { expect, test } from "@jest/globals";
import { Unknown } from "@ubx/ir";
// The compiler is a layer above this package, so only tests reach it, and by its path.
import { compile, CompileCache, disk, withTexts } from "../../compiler/src/index.ts";
import { allRules } from "../src/all-rules.ts";
import { runRules } from "../src/frame/check-rules.ts";
import type { AnyRule } from "../src/frame/rule.ts";
import { Stack } from "../src/frame/stack.ts";

const cache = new CompileCache();
const directory = "/stack";

type Source = string | Record<string, string>;

export function compiled(source: Source, options = {}) {
  const files = Object.entries(typeof source === "string" ? { "main.iac": source } : source);
  const fileSystem = withTexts(disk, new Map(files.map(([file, text]) => [`${directory}/${file}`, text])));
  return compile({ directory, fileSystem, cache, offline: true, ...options });
}

function inspected(source: Source) {
  const { checked, diagnostics } = compiled(source, { variables: { UBX_CHECKS: "cloud=off" } });
  const mistakes = diagnostics.filter(({ code }) => code !== "deprecated").map(({ message }) => message);
  if (mistakes.length > 0 || !checked) throw new Error(`the example has other mistakes: ${mistakes.join("; ")}`);
  return checked.inspection;
}

function refuseName(message: string) {
  throw new Error(message);
}

const run = (rules: readonly AnyRule[], inspection) => runRules(rules, new Stack(inspection, refuseName), {});

/** What the rules find in a program that the checker accepts. */
export const findings = (source: Source, rules: readonly AnyRule[] = allRules) => run(rules, inspected(source));

const summary = (found) => found.map(({ severity, message }) => `${severity}: ${message}`);

/** The same stack, once for each argument of each instance, with that argument unknown. */
function* withUnknowns(inspection) {
  const { evaluation } = inspection;
  for (const [index, instance] of evaluation.instances.entries())
    for (const key of Object.keys(instance.props)) {
      const changed = { ...instance, props: { ...instance.props, [key]: new Unknown({ kind: "any" }) } };
      yield { ...inspection, evaluation: { ...evaluation, instances: evaluation.instances.with(index, changed) } };
    }
}

const tested = new Set<AnyRule>();

/**
 * Tests a rule on a program that has its mistake written as `«wrong|right»`. The wrong program must give a finding that
 * holds `expected`, which starts with `error: ` or `warning: `. The right one must give none from any rule, also when
 * one of its arguments is unknown.
 */
export function testRule(rule: AnyRule, title: string, expected: string, program: string) {
  tested.add(rule);
  const version = (side: string) => program.replace(/«([^|»]*)\|([^»]*)»/g, side);
  test(title, () => {
    const [, severity, words] = /^(error|warning): ([^]+)/.exec(expected) ?? [];
    const message = expect.stringContaining(words);
    const found = findings(version("$1"), [rule]).map((one) => ({ severity: one.severity, message: one.message }));
    expect(found).toContainEqual({ severity, message });

    const right = inspected(version("$2"));
    expect(summary(run(allRules, right))).toEqual([]);
    for (const inspection of withUnknowns(right)) expect(summary(run([rule], inspection))).toEqual([]);
  });
}

/** Call this at the end of a test file, with the rules that the file is about. */
export function testAllAreCovered(rules: readonly AnyRule[]) {
  test("each of these rules has a failing and a passing example", () => {
    expect(rules.filter((rule) => !tested.has(rule)).map(({ docs, types }) => `${types[0]} ${docs}`)).toEqual([]);
  });
}
