import type { Expr } from "./model.ts";

/** The expressions directly inside one. The bodies of a `render` have a scope of their own, and are not among them. */
export function children(expr: Expr): readonly Expr[] {
  switch (expr.kind) {
    case "literal":
    case "input":
    case "local":
    case "variable":
    case "environment":
    case "default_tags":
    case "loop_key":
    case "loop_value":
    case "self":
    case "plan_time":
    case "too_late":
    case "instances":
    case "stack_output":
      return [];
    case "read":
      return [expr.instance];
    case "list":
    case "template":
      return expr.items;
    case "object":
      return expr.entries.flatMap(({ key, value }) => [key, value]);
    case "get":
      return [expr.target, expr.key];
    case "unary":
      return [expr.operand];
    case "operation":
      return expr.operands;
    case "conditional":
      return [expr.condition, expr.when_true, expr.when_false];
    case "for":
      return [expr.collection, expr.condition, expr.key, expr.value].filter((part) => part !== undefined);
    case "call":
    case "file":
      return expr.arguments;
    case "convert":
      return [expr.value];
    case "render":
      return [expr.path, expr.variables];
  }
}
