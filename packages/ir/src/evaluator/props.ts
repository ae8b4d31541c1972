import { condition, EvaluationError } from "@ubx/stdlib";
import type { Expr, Prop, Resource, SchemaObject } from "../model.ts";
import { findField } from "../schema-fields.ts";
import { shapeOf } from "../shape.ts";
import { findSecret } from "../type-queries.ts";
import { recover, spend, type EvaluationContext } from "./context.ts";
import { convertPartial } from "./conversion.ts";
import { evaluateExpr } from "./expression.ts";
import type { Attributes, Instance } from "./results.ts";
import { Unknown, type PartialValue } from "./unknown.ts";
import { stepsToCopy } from "./work.ts";

/** Evaluates an expression and hands its value to `use`, whose failure counts as the expression's. */
export function using<Result>(
  expr: Expr,
  context: EvaluationContext,
  use: (value: PartialValue) => Result,
): Result | Unknown {
  const value = evaluateExpr(expr, context);
  if (value instanceof Unknown) return value;
  try {
    return use(value);
  } catch (error) {
    return recover(error, expr, context, findSecret(expr.type) !== undefined);
  }
}

/** With a schema, what is null is left out at every depth, and fails where it is required. */
export function evaluateProps(
  props: readonly Prop[],
  schema: SchemaObject | undefined,
  context: EvaluationContext,
): Attributes {
  const pairs: [string, PartialValue][] = [];
  for (const { key, value: expr } of props) {
    const field = schema && findField(schema, key);
    const value = using(expr, context, (given): PartialValue => {
      if (given === null && field?.required)
        throw new EvaluationError(`attribute "${key}" is required, but its value is null`);
      if (!field || typeof given !== "object") return given;
      // A conversion has paid for its copy.
      if (expr.kind !== "convert") spend(context.run, stepsToCopy(given));
      const shape = {
        object: { [key]: { shape: shapeOf(field.type, context.run.objects), optional: true } },
        sparse: true,
      } as const;
      return convertPartial({ [key]: given }, shape)[key] ?? null;
    });
    if (value !== null) pairs.push([key, value]);
  }
  return Object.fromEntries(pairs);
}

function evaluateSettings<Name extends string, Setting>(
  names: readonly Name[],
  exprs: { readonly [Key in Name]?: Expr },
  context: EvaluationContext,
  read: (value: PartialValue) => Setting,
): { [Key in Name]?: Setting } {
  const settings: { [Key in Name]?: Setting } = {};
  for (const name of names) {
    const expr = exprs[name];
    const value = expr && using(expr, context, (given) => (given === null ? undefined : read(given)));
    if (value !== undefined && !(value instanceof Unknown)) settings[name] = value;
  }
  return settings;
}

function duration(value: PartialValue): string {
  if (typeof value === "string" && /^((\d+(\.\d+)?)(ms|s|m|h))+$/.test(value)) return value;
  throw new EvaluationError('a timeout is a duration such as "90s", "10m" or "1h30m"');
}

export function evaluateOptions(
  resource: Resource,
  parent: Instance | undefined,
  context: EvaluationContext,
): Pick<Instance, "lifecycle" | "timeouts" | "importId"> {
  const flags = ["prevent_destroy", "retain_on_delete", "create_before_destroy"] as const;
  const id = resource.import_id && evaluateExpr(resource.import_id, context);
  return {
    lifecycle: { ...parent?.lifecycle, ...evaluateSettings(flags, resource.lifecycle, context, condition) },
    timeouts: {
      ...parent?.timeouts,
      ...evaluateSettings(["create", "update", "delete"], resource.timeouts, context, duration),
    },
    importId: typeof id === "string" ? id : undefined,
  };
}
