import { diagnostic, missingAttribute, type Span } from "@ubx/diagnostics";
import { findField, type Expr, type Prop, type SchemaField, type SchemaObject } from "@ubx/ir";
import type { Body, BodyItem, NestedBlock } from "@ubx/parser";
import { reportSetTwice } from "../blocks/fields.ts";
import { didYouMean, fail, INVALID, type CheckContext } from "../context.ts";
import { checkExpression } from "../expressions/expression.ts";
import { checkNestedBlocks } from "./nested-blocks.ts";
import { checkAgainst } from "./schema-value.ts";
import { terraformAdvice } from "./terraform-advice.ts";

/** The block whose body is being checked, or an object somewhere inside it. */
export interface Place {
  /** `unit "private" (aws_subnet)` */
  readonly owner: string;
  /** The canonical name of the owner's type. */
  readonly type: string;
  /** The attributes that lead from the owner to here. */
  readonly path: readonly string[];
  /** Where a missing attribute is reported. */
  readonly at: Span;
}

export const inside = (place: Place, name: string, at: Span): Place => ({ ...place, path: [...place.path, name], at });

const describePlace = ({ owner, path }: Place): string =>
  path.length === 0 ? owner : `"${path.join(".")}" of ${owner}`;

/** The attribute that an item sets: for `dynamic "ingress"` it is the label. */
function targetOf(item: BodyItem): { readonly name: string; readonly span: Span } {
  const label = item.kind === "NestedBlock" && item.name.name === "dynamic" ? item.labels[0] : undefined;
  return label ? { name: label.value, span: label.span } : item.name;
}

function reportUnknown(item: BodyItem, object: SchemaObject, place: Place, context: CheckContext): void {
  const { name, span } = targetOf(item);
  const advice = terraformAdvice(place, name);
  const near = didYouMean(
    name,
    object.fields.flatMap((field) => [field.name, field.terraform ?? field.also ?? field.name]),
    item.name.span === span ? span : undefined,
  );
  const details = advice
    ? { help: advice }
    : near.help
      ? near
      : { help: `\`ubx docs ${place.type}\` lists the attributes` };
  context.report(
    diagnostic(
      "unknown-attribute",
      span,
      `${describePlace(place)} has no attribute "${name}", so it is left out`,
      details,
    ),
  );
  if (item.kind === "Attribute") checkExpression(item.value, context);
}

function checkField(
  field: SchemaField,
  [first, ...others]: readonly [BodyItem, ...BodyItem[]],
  place: Place,
  context: CheckContext,
): Expr {
  const { name, span } = targetOf(first);
  if (field.deprecated)
    context.report(
      diagnostic("deprecated", span, `attribute "${name}" of ${describePlace(place)} is deprecated`, {
        help: `\`ubx docs ${place.type}\` links to the provider's page`,
      }),
    );
  const blocks: NestedBlock[] = [];
  for (const item of others) {
    if (item.kind === "NestedBlock" && first.kind === "NestedBlock") blocks.push(item);
    else reportSetTwice(item, first, context);
  }
  const within = inside(place, name, span);
  const value =
    first.kind === "Attribute"
      ? checkAgainst(first.value, field.type, within, context)
      : checkNestedBlocks([first, ...blocks], field.type, within, context);
  const { max_items: most = Infinity } = field;
  if (value.kind !== "list" || value.items.length <= most) return value;
  const message = `${describePlace(place)} takes at most ${most} "${name}", and this sets ${value.items.length}`;
  return fail(context, "type-mismatch", blocks.at(-1)?.name.span ?? span, message);
}

/** Checks attributes and nested blocks against a schema object. The props have their canonical names, in the order written. */
export function checkSchemaBody(
  { items, incomplete }: Pick<Body, "items" | "incomplete">,
  object: SchemaObject,
  place: Place,
  context: CheckContext,
): Prop[] {
  const given = new Map<SchemaField, [BodyItem, ...BodyItem[]]>();
  for (const item of items) {
    const field = findField(object, targetOf(item).name);
    if (!field) reportUnknown(item, object, place, context);
    else if (!given.get(field)?.push(item)) given.set(field, [item]);
  }

  const props: Prop[] = [];
  // What is missing gets a stand-in, so that the evaluator does not miss it again.
  const missing = ({ name }: SchemaField, span: Span | undefined, help?: string): void => {
    if (span) context.report(missingAttribute(name, describePlace(place), span, { help }));
    props.push({ key: name, value: INVALID });
  };
  for (const [field, written] of given) {
    const value = checkField(field, written, place, context);
    // Pulumi's schemas do not say whether a list that is required may be empty.
    const lacksBlock =
      field.terraform_form === "block" &&
      field.pulumi === undefined &&
      value.kind === "list" &&
      value.items.length === 0;
    if (field.required && lacksBlock) missing(field, written[0].span, "it needs at least one block");
    else if (value.kind !== "literal" || value.value !== null) props.push({ key: field.name, value });
    else if (field.required) missing(field, written[0].span, "null means not set");
  }
  for (const field of object.fields) {
    if (field.required && !given.has(field)) missing(field, incomplete ? undefined : place.at);
  }
  return props;
}
