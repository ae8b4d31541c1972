import type { Span } from "@ubx/diagnostics";
import { awaited, findPending, type Expr, type Type } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import type { LoopHead, Member, ScopeView, Timing } from "../api.ts";
import { INVALID, type CheckContext, type Names, type Scope } from "../context.ts";
import { needsOf } from "../early/decisions.ts";
import { again, FROM_SOURCE } from "../early/state.ts";
import { checkExpression } from "../expressions/expression.ts";
import { checkCollection, withVariables } from "../expressions/for.ts";
import { attributeOf, shapeOfInstance } from "../expressions/instances.ts";
import { sourceOfPending } from "../expressions/resolved.ts";
import { literal } from "../expressions/build.ts";
import { walkDynamic } from "../resources/nested-blocks.ts";
import { chosenBy, computedFrom } from "../types/basic.ts";

function inside(context: CheckContext, loop: LoopHead): CheckContext {
  if (loop.kind === "count") return { ...context, loop: { kind: "count", value: literal(0) } };
  const collection = checkCollection(loop.collection, "a loop", context);
  if (loop.kind === "for_each") return { ...context, loop: { kind: "for_each", value: collection } };
  const walk =
    loop.kind === "dynamic"
      ? walkDynamic(collection, loop.iterator, context)
      : withVariables(collection, loop, context);
  return walk.context;
}

function membersOf(type: Type, scope: Scope): Member[] {
  const { objects } = scope.session;
  const shape = awaited(type);
  if (shape.kind === "object") return shape.fields.map((field) => ({ ...field, type: chosenBy(field.type, [type]) }));
  if (shape.kind === "named") {
    return objects(shape.name).fields.map((field) => {
      const whole = type.kind === "pending" && field.secret ? { ...type, secret: true } : type;
      return { name: field.name, type: computedFrom(field.type, [whole]), field };
    });
  }
  if (shape.kind !== "instance") return [];
  const instance = shapeOfInstance(scope, shape);
  const read = (name: string): Member | undefined => attributeOf(scope, instance, name, shape.block);
  if (instance.kind === "component") return [...instance.outputs.keys()].flatMap((name) => read(name) ?? []);
  if (instance.kind === "opaque") return [];
  return objects(instance.type.outputs).fields.flatMap((field) => {
    const member = read(field.name);
    return member ? { ...member, field } : [];
  });
}

/** A conversion has the place of its value, and the loop of a dynamic block that of its collection. */
const isMadeFromValue = (expr: Expr): boolean =>
  expr.kind === "convert" || (expr.kind === "for" && expr.value_variable.endsWith(".value"));

/** The index is made when it is first asked. */
function typeFinder({ session }: Scope): ScopeView["typeAt"] {
  const keyOf = ({ file, start, end }: Span): string => `${start} ${end} ${file}`;
  let types: Map<string, Type> | undefined;
  return (wanted) => {
    types ??= new Map(
      [...session.spans].flatMap(([expr, span]) =>
        isMadeFromValue(expr) || session.early.copies.has(expr) ? [] : [[keyOf(span), expr.type]],
      ),
    );
    return types.get(keyOf(wanted));
  };
}

function timingOf(expression: Expression, loops: readonly LoopHead[], scope: Scope): Timing {
  const check = (outer: CheckContext): Expr => checkExpression(expression, loops.reduce(inside, outer));
  const expr = again({ scope, report: () => undefined }, FROM_SOURCE, check);
  if (!expr || expr === INVALID || findPending(expr.type)) {
    const waits = expr ? sourceOfPending(expr, scope).waits : [];
    return { moment: "apply", reasons: waits.map(({ message }) => message) };
  }
  const asks = [...needsOf({ expr, scope }).links].some(({ atPlan }) => atPlan);
  return { moment: asks ? "plan" : "compile", reasons: [] };
}

/** `apart` gives the stack's scope from a pass in which each component block has a module of its own. */
export function viewOf(scope: Scope, names: Names, apart: () => Scope): ScopeView {
  const { host } = scope.session;
  return {
    schemas: host.schemas,
    declarations: scope.declarations.byAddress,
    siblings: host.siblings,
    typeOf(expression, loops = []) {
      const context = loops.reduce(inside, { scope, names, report: () => undefined });
      return checkExpression(expression, context).type;
    },
    typeAt: typeFinder(scope),
    membersOf: (type) => membersOf(type, scope),
    timingOf: (expression, loops = []) => timingOf(expression, loops, scope.session.modules.size > 0 ? apart() : scope),
  };
}
