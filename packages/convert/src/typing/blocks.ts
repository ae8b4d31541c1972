import type { SchemaObject, Type } from "@ubx/ir";
import type { Block, BodyItem } from "@ubx/parser";
import { isDynamic } from "../rewriting/bodies.ts";
import { findTerraformField, objectOfField } from "../terraform/schemas.ts";
import { attributeOf, blocksOf, isCallOf, labelOf, visitAll } from "../terraform/syntax.ts";
import { BOOL, holdsObject, NUMBER, STRING } from "./conversions.ts";
import { declaredType } from "./declared.ts";
import { fitExpression } from "./expressions.ts";
import { fitKubernetesValue, keepDefault } from "./provider-values.ts";
import { keepSetKeys } from "./sets.ts";
import { unlistValue } from "./shapes.ts";
import type { Site } from "./site.ts";
import { META, ownItems } from "./stack.ts";

/** What the language's own attributes take. Those with no type hold addresses or free values. */
const SETTINGS = new Map<string, Type>(
  Object.entries({
    when: BOOL,
    count: NUMBER,
    sensitive: BOOL,
    ephemeral: BOOL,
    prevent_destroy: BOOL,
    create_before_destroy: BOOL,
    condition: BOOL,
    error_message: STRING,
  }),
);

function fitSettings(items: readonly BodyItem[], site: Site): void {
  for (const item of items) {
    if (item.kind === "NestedBlock") fitSettings(item.body.items, site);
    else fitExpression(item.value, SETTINGS.get(item.name.name), site);
  }
}

function fitSchemaBody(
  items: readonly BodyItem[],
  object: SchemaObject | undefined,
  site: Site,
  provider?: string,
): void {
  for (const item of items) {
    const found = object && findTerraformField(object, isDynamic(item) ? labelOf(item) : item.name.name);
    const inner = found && objectOfField(site.round.schemas, found.field);
    if (item.kind === "Attribute") {
      if (found && provider === "kubernetes" && fitKubernetesValue(item, found.field, site))
        fitExpression(item.value, undefined, site);
      else if (!found?.single || !unlistValue(item.value, site, item.span.start))
        fitExpression(item.value, found?.field.type, site);
    } else if (isDynamic(item)) {
      const forEach = attributeOf(item.body, "for_each");
      if (forEach) keepSetKeys(forEach.value, site);
      fitSettings(forEach ? [forEach] : [], site);
      for (const content of blocksOf(item.body, "content")) fitSchemaBody(content.body.items, inner, site, provider);
    } else fitSchemaBody(item.body.items, inner, site, provider);
  }
}

/** The type that a component sees does not say which attributes its callers may leave out, so objects are read as declared. */
function typeOfArgument(
  call: Block,
  name: string,
  inputs: ReadonlyMap<string, Type>,
  { round }: Site,
): Type | undefined {
  const input = round.tree.inside(call, `input.${name}`);
  const declared = declaredType(input && attributeOf(input.body, "type")?.value);
  return holdsObject(declared) ? declared : inputs.get(name);
}

/** `inputs` are those of the component that the block calls, or for an `input` block those of its own module. */
export function fitBlock(block: Block, inputs: ReadonlyMap<string, Type>, site: Site): void {
  const { schemas } = site.round;
  const { items } = block.body;
  const meta = items.filter(({ name }) => META.has(name.name));
  switch (block.kind) {
    case "UnitBlock":
    case "DataBlock": {
      const type = schemas.type(block.kind === "UnitBlock" ? "resource" : "lookup", block.type.value);
      fitSettings(meta, site);
      if (type) keepDefault(block.body, type, site);
      return fitSchemaBody(ownItems(block.body), type && schemas.object(type.inputs), site, type?.path[0]);
    }
    case "ProviderBlock": {
      const type = schemas.type("provider", block.name.value);
      return fitSchemaBody(items, type && schemas.object(type.inputs), site);
    }
    case "ComponentBlock":
      fitSettings(meta, site);
      for (const item of ownItems(block.body))
        if (item.kind === "Attribute")
          fitExpression(item.value, typeOfArgument(block, item.name.name, inputs, site), site);
      return;
    case "InputBlock":
      for (const item of items) {
        if (item.kind === "Attribute" && item.name.name === "default")
          fitExpression(item.value, inputs.get(block.name.value), site);
        else if (item.name.name !== "type") fitSettings([item], site);
        else
          visitAll(item, (node) => {
            const [type, fallback] = isCallOf(node, "optional") ? node.arguments : [];
            if (fallback) fitExpression(fallback, declaredType(type), site);
          });
      }
      return;
    default:
      fitSettings(items, site);
  }
}
