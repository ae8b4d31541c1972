import { findField, type Expr, type Prop, type SchemaType } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import type { CheckContext } from "../context.ts";
import { literal, rearrange } from "../expressions/build.ts";
import { mapOf, nonNull, STRING } from "../types/basic.ts";
import { elementOfAll } from "../types/unify.ts";
import { checkAgainst } from "./schema-value.ts";

export function checkDefaultTags(node: Expression, outer: CheckContext): Expr {
  const context = { ...outer, only: { roots: ["input"], reason: "default tags can read only inputs" } };
  const tags = checkAgainst(
    node,
    mapOf(STRING),
    { owner: "ubx.yaml", type: "", path: ["default_tags"], at: node.span },
    context,
  );
  outer.scope.session.defaultTags = tags.type;
  return tags;
}

/** Lays a unit's own tags over the default ones, if its type has a map of them. */
export function withDefaultTags(props: readonly Prop[], type: SchemaType, context: CheckContext): readonly Prop[] {
  const { defaultTags, objects, spans } = context.scope.session;
  const key = type.path[0] === "gcp" ? "labels" : "tags";
  const field = defaultTags && findField(objects(type.inputs), key);
  if (!defaultTags || field?.name !== key || field.type.kind !== "map" || field.type.element.kind !== "string")
    return props;

  const own = props.find((prop) => prop.key === key)?.value;
  const args = [{ kind: "default_tags", type: defaultTags } as const, own ?? literal(null)];
  const waits = args.some((argument) => argument.type.kind === "pending");
  const value = rearrange(
    "withtags",
    args,
    waits ? mapOf(STRING) : mapOf(nonNull(elementOfAll([mapOf(STRING), ...args.map((argument) => argument.type)]))),
  );
  const span = own && spans.get(own);
  if (span) spans.set(value, span);
  return own ? props.map((prop) => (prop.key === key ? { key, value } : prop)) : [...props, { key, value }];
}
