import { findField, findInstance, findSecret, mayBeNull, type Expr, type Type, type TypeOf } from "@ubx/ir";
import type { InstanceShape, Scope } from "../context.ts";
import { earlyFields, earlyRead } from "../early/reads.ts";
import {
  ANY,
  computedFrom,
  findEphemeral,
  listOf,
  mapOf,
  nonNull,
  nullable,
  NUMBER,
  objectOf,
  STRING,
} from "../types/basic.ts";
import { tellsOf } from "../resources/derived-outputs.ts";
import { findMixed } from "../types/unify.ts";
import { list, literal, rearrange, record, unlessNull } from "./build.ts";

const OPAQUE: InstanceShape = { kind: "opaque", props: [] };

export function shapeOfInstance(scope: Scope, type: TypeOf<"instance">): InstanceShape {
  return scope.blocks.get(type.block)?.shape ?? OPAQUE;
}

/** The blocks of which a value may be an instance. */
export const blocksOf = (type: Type): readonly string[] =>
  type.kind === "instance" ? [type.block, ...(type.also ?? [])] : [];

/** `carried` are the types of the arguments that the value may repeat: it is secret, or ephemeral, if they are. */
function pendingOutput(of: Type, origin: string, secret: boolean, carried: readonly Type[]): Type {
  const hidden = carried.filter((type) => findSecret(type) ?? findEphemeral(type));
  return computedFrom(of, [{ kind: "pending", of, secret, origin }, ...hidden]);
}

/** The canonical name and the type of one attribute, if the instance has it. */
export function attributeOf(
  scope: Scope,
  shape: InstanceShape,
  name: string,
  origin: string,
): { name: string; type: Type } | undefined {
  if (shape.kind === "opaque") return { name, type: pendingOutput(ANY, origin, false, shape.props) };
  if (shape.kind === "component") {
    const type = shape.outputs.get(name);
    return type && { name, type: pendingOutput(type, origin, false, [type]) };
  }
  const field = findField(scope.session.objects(shape.type.outputs), name);
  if (!field) return undefined;
  const carried = [...shape.props].flatMap(([argument, type]) =>
    tellsOf(shape.type, field.name, argument) ? [type] : [],
  );
  return {
    name: field.name,
    type: pendingOutput(nullable(field.type, !field.required), origin, field.secret === true, carried),
  };
}

function wholeType(scope: Scope, shape: InstanceShape, origin: string): Type {
  if (shape.kind === "opaque") return pendingOutput(ANY, origin, false, shape.props);
  if (shape.kind === "component") {
    return pendingOutput(objectOf([...shape.outputs].map(([name, type]) => ({ name, type }))), origin, false, [
      ...shape.outputs.values(),
    ]);
  }
  const secret = scope.session.objects(shape.type.outputs).fields.some((field) => field.secret);
  return pendingOutput({ kind: "named", name: shape.type.outputs }, origin, secret, [...shape.props.values()]);
}

/** The expression with each instance in it turned into the Pending object of its attributes. */
export function withoutInstances(expr: Expr, scope: Scope): Expr {
  const { type } = expr;
  if (!findInstance(type)) return expr;
  const result = open(expr, type, scope);
  const span = scope.session.spans.get(expr);
  if (span) scope.session.spans.set(result, span);
  return result;
}

/** The instance's attributes one by one, if any of them is known early. */
function earlyRecord(given: Expr, type: TypeOf<"instance">, scope: Scope): Expr | undefined {
  const instance = given.kind === "instances" ? { ...given, type: nonNull(type) } : given;
  const fields = (earlyFields(given, scope) ?? []).flatMap((name) => {
    const found = attributeOf(scope, shapeOfInstance(scope, type), name, `~${type.block}.${name}`);
    return found
      ? [[name, earlyRead({ kind: "read", type: found.type, instance, attribute: name }, scope)] as const]
      : [];
  });
  if (fields.every(([, value]) => value.type.kind === "pending")) return undefined;
  return mayBeNull(type) ? unlessNull(given, record(fields)) : record(fields);
}

function open(expr: Expr, type: Type, scope: Scope): Expr {
  const inner = (part: Expr): Expr => withoutInstances(part, scope);
  if (type.kind === "instance") {
    const whole = scope.mode && earlyRecord(expr, type, scope);
    if (whole) return whole;
    return {
      kind: "read",
      type: nullable(wholeType(scope, shapeOfInstance(scope, type), `~${type.block}`), mayBeNull(type)),
      instance: expr,
    };
  }
  if (expr.kind === "list") return list(expr.items.map(inner));
  if (mayBeNull(type)) return unlessNull(expr, open(expr, nonNull(type), scope));
  if (type.kind === "tuple") {
    return list(
      type.elements.map((element, index) => inner({ kind: "get", type: element, target: expr, key: literal(index) })),
    );
  }
  if (type.kind === "object") {
    const written = (index: number): Expr | undefined =>
      expr.kind === "object" && expr.entries.length === type.fields.length ? expr.entries[index]?.value : undefined;
    return record(
      type.fields.map(({ name, type: field, optional }, index) => {
        const read: Expr = optional
          ? rearrange("lookup", [expr, literal(name), literal(null)], nullable(field))
          : { kind: "get", type: field, target: expr, key: literal(name) };
        return [name, inner(written(index) ?? read)];
      }),
    );
  }
  if (!("element" in type)) return expr;
  const value = inner({ kind: "variable", type: type.element, name: "instance" });
  const loop = { kind: "for", collection: expr, value_variable: "instance", value, group: false } as const;
  if (type.kind !== "map") return { ...loop, type: listOf(value.type) };
  return {
    ...loop,
    type: mapOf(value.type),
    key_variable: "key",
    key: { kind: "variable", type: type.kind === "map" ? STRING : NUMBER, name: "key" },
  };
}

/** Builds on expressions as they are, unless that would mix instances with something else; then on their attributes. */
export function keepingInstances<Built extends { readonly type: Type }>(
  exprs: readonly Expr[],
  scope: Scope,
  build: (exprs: readonly Expr[]) => Built,
): Built {
  const built = build(exprs);
  return findMixed(built.type) ? build(exprs.map((expr) => withoutInstances(expr, scope))) : built;
}
