import { hasErrors, type Diagnostic, type Span } from "@ubx/diagnostics";
import { findField, findSecret, type Expr, type Program, type SchemaType } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import { didYouMean, fail, type CheckContext, type Names } from "../context.ts";
import { literal } from "../expressions/build.ts";
import { expectType } from "../expressions/expect.ts";
import { checkExpression } from "../expressions/expression.ts";
import { ANY, BOOL, nullable, STRING } from "../types/basic.ts";
import { checkNamesUnderGlobs } from "./globs.ts";
import type { Rule } from "./read-rule.ts";
import { matches } from "./type-choice.ts";

/** The variable that holds the instance's attributes. No source can spell it. */
export const ATTRIBUTES = "(attributes)";

export interface LoweredRule {
  readonly condition: Expr | undefined;
  readonly when: Expr | undefined;
  readonly message: Expr | undefined;
  /** The attributes that it reads, each with a place where it does. */
  readonly names: ReadonlyMap<string, Span>;
  readonly diagnostics: readonly Diagnostic[];
}

/** Checks a rule for one type. Without a type every bare name passes, which finds the mistakes that no type could mend. */
export function lowerRule(rule: Rule, type: SchemaType | undefined, outer: CheckContext): LoweredRule {
  const diagnostics: Diagnostic[] = [];
  const names = new Map<string, Span>();
  const report = (found: Diagnostic): void => void diagnostics.push(found);
  const object = type && outer.scope.session.objects(type.inputs);

  const fallback: Names = (word, span) => {
    const field = object && findField(object, word);
    if (object && !field) {
      const details = didYouMean(
        word,
        object.fields.map(({ name }) => name),
      );
      return {
        expr: fail(
          { report },
          "unknown-reference",
          span,
          `${type.name} has no attribute "${word}" that can be set`,
          details,
        ),
        consumed: 0,
      };
    }
    names.set(field?.name ?? word, span);
    const target: Expr = { kind: "variable", type: ANY, name: ATTRIBUTES };
    return {
      expr: { kind: "get", type: nullable(field?.type ?? ANY), target, key: literal(field?.name ?? word) },
      consumed: 0,
    };
  };
  const context = { ...outer, report, fallback };
  const check = (node: Expression, expected: typeof BOOL, subject: string): Expr =>
    expectType(checkExpression(node, context), expected, subject, node.span, context);

  const condition = rule.condition && check(rule.condition.node, BOOL, "the condition");
  const when = rule.when && check(rule.when, BOOL, '"when"');
  const message = rule.message && check(rule.message, STRING, '"message"');
  return { condition, when, message: message && !findSecret(message.type) ? message : undefined, names, diagnostics };
}

/** `tags.Owner` is a name that a type lacks even when it has `tags`, if those are a list. */
export const lacksName = ({ diagnostics }: LoweredRule): boolean =>
  diagnostics.some(
    ({ severity, code, data }) =>
      severity === "error" && (code === "unknown-reference" || data?.kind === "no-such-part"),
  );

/** The rule for each type that it applies to, by the type's name. It reports the rule's mistakes. */
export function lowerForTypes(rule: Rule, program: Program, context: CheckContext): Map<string, LoweredRule> {
  const { subject } = rule;
  const lowered = new Map<string, LoweredRule>();
  const general = lowerRule(rule, undefined, context);
  general.diagnostics.forEach(context.report);
  if (hasErrors(general.diagnostics)) return lowered;

  checkNamesUnderGlobs(subject, general.names, program, context);

  for (const type of subject.types) {
    const result = lowerRule(rule, type, context);
    result.diagnostics.forEach(context.report);
    if (!hasErrors(result.diagnostics)) lowered.set(type.name, result);
  }
  const misfits: Diagnostic[] = [];
  for (const type of program.schema.types) {
    const isNamed = subject.types.some(({ name }) => name === type.name);
    if (type.kind !== subject.kind || isNamed || !matches(subject, type)) continue;
    const result = lowerRule(rule, type, context);
    const errors = result.diagnostics.filter(({ severity }) => severity === "error");
    if (errors.length === 0) lowered.set(type.name, result);
    else if (!lacksName(result))
      misfits.push(...errors.map((error) => ({ ...error, message: `for ${type.name}, ${error.message}` })));
  }
  misfits.slice(0, 1).forEach(context.report);
  return lowered;
}
