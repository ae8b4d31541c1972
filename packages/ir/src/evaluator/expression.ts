import { checkSize, condition, EvaluationError, get, negate, text, type Value } from "@ubx/stdlib";
import { children } from "../children.ts";
import type { Expr, ExprOf } from "../model.ts";
import { shapeOf } from "../shape.ts";
import { awaited, findSecret } from "../type-queries.ts";
import { evaluateCall } from "./call.ts";
import { Handle, recover, spend, unknownFrom, unknownOf, type EvaluationContext } from "./context.ts";
import { convertPartial, withUnknownSets } from "./conversion.ts";
import { evaluateFile, evaluateRender, readAhead } from "./files.ts";
import { evaluateFor } from "./for.ts";
import { evaluateOperation } from "./operation.ts";
import { ownValue } from "./own-value.ts";
import { between, either, joined, rangeOf, withEntries } from "./partial/facts.ts";
import { entryOf } from "./partial/functions.ts";
import { forEachOption, reason } from "./partial/reasoning.ts";
import type { Deferral } from "./results.ts";
import { containsUnknown, isList, isMap, Unknown, type PartialValue } from "./unknown.ts";
import { stepsToCopy } from "./work.ts";

export function evaluateExpr(expr: Expr, context: EvaluationContext): PartialValue {
  if (expr.kind === "literal") return expr.value;
  try {
    spend(context.run, 1);
    const value = compute(expr, context);
    if (context.run.world.defer && isUnfinished(expr, value)) return defer(expr, value ?? unknownOf(expr), context);
    return value === undefined ? unknownOf(expr) : value;
  } catch (error) {
    return recover(
      error,
      expr,
      context,
      children(expr).some(({ type }) => findSecret(type)),
    );
  }
}

function isUnfinished(expr: Expr, value: PartialValue | undefined): boolean {
  if (value === undefined) return true;
  return (expr.kind === "convert" || (expr.kind === "read" && expr.attribute === undefined)) && containsUnknown(value);
}

function defer(expr: Expr, partial: PartialValue, context: EvaluationContext): PartialValue {
  const valueOf: Deferral["valueOf"] = (part, more = {}) => {
    let { variables } = context;
    for (const [name, value] of Object.entries(more)) variables = { name, value, outer: variables };
    return evaluateExpr(part, { ...context, variables, onFailure: "throw" });
  };
  return context.run.world.defer?.({ expr, partial, address: context.address, valueOf }) ?? partial;
}

export function sized<Result>(value: Result): Result {
  checkSize(value);
  return value;
}

/** `undefined` is short for "unknown". */
function compute(expr: Exclude<Expr, { kind: "literal" }>, context: EvaluationContext): PartialValue | undefined {
  const { run, frame } = context;
  switch (expr.kind) {
    case "input":
      return frame.input(expr.name);
    case "local":
      return frame.local(expr.name);
    case "variable": {
      let variable = context.variables;
      while (variable && variable.name !== expr.name) variable = variable.outer;
      return variable?.value;
    }
    case "environment":
      return run.environment;
    case "default_tags":
      return run.defaultTags;
    case "loop_key":
      return context.loop?.key;
    case "loop_value":
      return context.loop?.value;
    case "self":
      return context.self;
    case "plan_time":
      return run.answers?.time;
    case "too_late":
      // It is not thrown, because `try` must not take a Pending value for a failure.
      if (context.onFailure !== "ignore" && !context.mayNotRun)
        run.fail({
          kind: "too-late",
          message: "a Pending value is needed before apply",
          expr,
          address: context.address,
        });
      return undefined;
    case "instances":
      return frame.block(expr.block);
    case "stack_output":
      return expr.early ? answeredOutput(expr, context) : run.world.stackOutput?.(expr.stack, expr.name);
    case "read":
      return evaluateRead(expr, context);
    case "list":
      return sized(expr.items.map((item) => evaluateExpr(item, context)));
    case "template":
      return evaluateTemplate(expr, context);
    case "object":
      return evaluateObject(expr, context);
    case "get":
      return evaluateGet(expr, context);
    case "unary": {
      const operand = evaluateExpr(expr.operand, context);
      if (!(operand instanceof Unknown)) return expr.operator === "-" ? negate(operand) : !condition(operand);
      const [least, most] = rangeOf(operand);
      return reason(expr, context, [], () => (expr.operator === "-" ? between(-most, -least) : undefined));
    }
    case "operation":
      return evaluateOperation(expr, context);
    case "conditional": {
      const choice = evaluateExpr(expr.condition, context);
      if (!(choice instanceof Unknown))
        return evaluateExpr(condition(choice) ? expr.when_true : expr.when_false, context);
      const branches = [expr.when_true, expr.when_false];
      readAhead(branches, context);
      return reason(expr, context, [], (tentative) =>
        either(branches.map((branch) => evaluateExpr(branch, tentative))),
      );
    }
    case "for":
      return evaluateFor(expr, context);
    case "call":
      return evaluateCall(expr, context);
    case "convert":
      return evaluateConvert(expr, context);
    case "file":
      return evaluateFile(expr, context);
    case "render":
      return evaluateRender(expr, context);
  }
}

function answeredOutput({ stack, name, type }: ExprOf<"stack_output">, { run }: EvaluationContext): Value | undefined {
  const outputs = ownValue(run.answers?.stacks, stack);
  if (!outputs) return undefined;
  const value = ownValue(outputs, name) ?? null;
  if (value !== null || type.kind === "null" || (type.kind !== "pending" && type.nullable)) return value;
  throw new EvaluationError(`stack "${stack}" has no output "${name}" in its state: apply that stack first`);
}

function evaluateRead(expr: ExprOf<"read">, context: EvaluationContext): PartialValue | undefined {
  const instance = evaluateExpr(expr.instance, context);
  if (!(instance instanceof Handle)) return instance === null ? null : undefined;
  const attributes = expr.early ? instance.early : instance.attributes;
  const attribute = (name: string, of: Pick<Expr, "type">): PartialValue | undefined =>
    Object.hasOwn(attributes, name)
      ? attributes[name]
      : unknownFrom(of, context, { kind: "attribute", instance: instance.instance, path: [name] });
  if (expr.attribute !== undefined) return attribute(expr.attribute, expr);

  const type = awaited(expr.type);
  if (type.kind !== "named" && type.kind !== "object") return undefined;
  const { fields } = type.kind === "named" ? context.run.objects(type.name) : type;
  const pairs = fields.map(
    (field) =>
      [
        field.name,
        attribute(field.name, field) ?? (Object.hasOwn(attributes, field.name) ? null : unknownOf(field)),
      ] as const,
  );
  return Object.fromEntries(pairs.filter(([, value]) => value !== null || type.kind === "object"));
}

function evaluateTemplate(expr: ExprOf<"template">, context: EvaluationContext): PartialValue | undefined {
  const parts: (string | Unknown)[] = [];
  let known = "";
  const partOf = (item: Expr): string | Unknown => {
    const value = evaluateExpr(item, context);
    if (value instanceof Unknown) return value;
    try {
      const part = text(value);
      known = sized(known + part);
      return part;
    } catch (error) {
      return recover(error, item, context, findSecret(item.type) !== undefined);
    }
  };
  for (const item of expr.items) parts.push(partOf(item));
  if (!parts.some((part) => part instanceof Unknown)) return known;
  const join = (chosen: readonly PartialValue[]): PartialValue =>
    joined(chosen.map((part) => (part instanceof Unknown ? part : text(part))));
  return reason(expr, context, parts, () => forEachOption(parts, join), { kind: "template", parts });
}

function evaluateObject(expr: ExprOf<"object">, context: EvaluationContext): PartialValue | undefined {
  const pairs = expr.entries.map(
    ({ key, value }) => [evaluateExpr(key, context), evaluateExpr(value, context)] as const,
  );
  // A key that is not known may replace any before it.
  const last = pairs.findLastIndex(([key]) => key instanceof Unknown);
  const rest = (): Record<string, PartialValue> =>
    sized(Object.fromEntries((last < 0 ? pairs : pairs.slice(last + 1)).map(([key, value]) => [text(key), value])));
  return last < 0 ? rest() : reason(expr, context, [], () => withEntries(rest()));
}

function evaluateGet(expr: ExprOf<"get">, context: EvaluationContext): PartialValue | undefined {
  const target = evaluateExpr(expr.target, context);
  const key = evaluateExpr(expr.key, context);
  if (!(target instanceof Unknown || key instanceof Unknown)) return read(expr, target, key, context);
  const from = target instanceof Unknown ? target.origin : undefined;
  const isPath = from?.kind === "attribute" && (typeof key === "string" || typeof key === "number");
  const part = ([whole = null, name = null]: readonly PartialValue[]): PartialValue | undefined => {
    if (whole instanceof Unknown) return entryOf(whole, name);
    if (!(name instanceof Unknown)) return read(expr, whole, name, context);
    const mayBeMissing = context.nullSafe || awaited(expr.target.type).kind === "named";
    return isList(whole) || isMap(whole)
      ? either([...Object.values(whole), ...(mayBeMissing ? [null] : [])])
      : undefined;
  };
  const origin = isPath ? { ...from, path: [...from.path, key] } : undefined;
  return reason(expr, context, [target], () => forEachOption([target, key], part), origin);
}

function read(expr: ExprOf<"get">, target: PartialValue, key: PartialValue, context: EvaluationContext): PartialValue {
  const missing = typeof target === "object" && target !== null && !Object.hasOwn(target, text(key));
  if (context.nullSafe && (target === null || missing)) return null;
  if (missing && isMap(target) && awaited(expr.target.type).kind === "named") return null;
  return get(target, key);
}

function evaluateConvert(expr: ExprOf<"convert">, context: EvaluationContext): PartialValue {
  const { run, address } = context;
  const value = evaluateExpr(expr.value, context);
  spend(run, stepsToCopy(value));
  // The name of a field is a part of the value, so it is as secret.
  const unknownField = (path: string): void => {
    if (context.onFailure !== "report" || findSecret(expr.value.type)) return;
    run.fail({
      kind: "unknown-field",
      message: `there is no attribute ${path} here, so it is left out`,
      expr,
      address,
    });
  };
  if (context.attempt && !run.world.defer && containsUnknown(value)) context.attempt.mayFail = true;
  const converted = convertPartial(value, shapeOf(expr.to, run.objects), unknownField);
  // An engine that finishes the conversion itself needs the elements.
  return run.world.defer ? converted : withUnknownSets(converted, expr.to);
}
