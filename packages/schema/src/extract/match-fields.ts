import type { SchemaField, Type } from "@ubx/ir";
import type { SdkEntry, SdkField } from "./sdk.ts";
import { letters } from "./snake-case.ts";
import type { TerraformBlock, TerraformField } from "./terraform.ts";

const PLURAL_ENDINGS: readonly (readonly [singular: RegExp, plural: string])[] = [
  [/$/, "s"],
  [/$/, "es"],
  [/y$/, "ies"],
  [/is$/, "es"],
  [/(ex|ix)$/, "ices"],
  [/(on|um)$/, "a"],
  [/fe?$/, "ves"],
  [/us$/, "i"],
  [/child$/, "children"],
];

const isPluralOf = (plural: string, singular: string): boolean =>
  PLURAL_ENDINGS.some(
    ([ending, replacement]) => ending.test(singular) && singular.replace(ending, replacement) === plural,
  );

export const innermost = (type: Type): Type =>
  type.kind === "list" || type.kind === "map" ? innermost(type.element) : type;

/** Whether one value could be written for both, apart from a list of one that Pulumi has flattened. */
function haveOneShape({ type }: SdkField, terraform: TerraformField): boolean {
  const { kind } = innermost(type);
  if (terraform.shape === "dynamic") return true;
  if (kind === "any") return !terraform.fields;
  if ((kind === "named") !== (terraform.fields !== undefined)) return false;
  if (type.kind === "list") return terraform.shape === "list";
  return (type.kind === "map") === (terraform.shape === "map");
}

type Rule = (field: SdkField, terraform: TerraformField) => boolean;

/** From the surest to the least sure. Pulumi puts the name of a list in the plural, and that of a flattened one in the singular. */
const RULES: readonly Rule[] = [
  (field, { name }) => letters(name) === letters(field.pulumi),
  (field, { name }) => field.type.kind === "list" && isPluralOf(letters(field.pulumi), letters(name)),
  (field, { name, shape }) =>
    field.type.kind !== "list" && shape === "list" && isPluralOf(letters(name), letters(field.pulumi)),
];

/** The Terraform field of each Pulumi property that has exactly one. */
export function matchFields(fields: readonly SdkField[], block: TerraformBlock): ReadonlyMap<string, TerraformField> {
  const matches = new Map<string, TerraformField>();
  for (const terraform of block) {
    const field = terraform.pulumi !== undefined && fields.find(({ pulumi }) => pulumi === terraform.pulumi);
    if (field && haveOneShape(field, terraform)) matches.set(field.pulumi, terraform);
  }
  const free = new Set(block);
  for (const terraform of matches.values()) free.delete(terraform);
  for (const rule of RULES) {
    for (const field of fields) {
      if (matches.has(field.pulumi)) continue;
      const [found, rival] = [...free].filter((terraform) => rule(field, terraform) && haveOneShape(field, terraform));
      if (!found || rival) continue;
      matches.set(field.pulumi, found);
      free.delete(found);
    }
  }
  return matches;
}

/** An entry's outputs and the inputs that are not among them, which Terraform holds in one block. */
const allFields = ({ inputs, outputs }: SdkEntry): readonly SdkField[] => [
  ...new Map([...inputs, ...outputs].map((field) => [field.pulumi, field])).values(),
];

export function terraformForm({ type }: SdkField, terraform: TerraformField): SchemaField["terraform_form"] {
  const isFlattened = terraform.shape === "list" && type.kind !== "list" && type.kind !== "any";
  if (terraform.isBlock) return isFlattened ? "list_block" : "block";
  return isFlattened ? "list" : undefined;
}

/** Below this `agreement`, two types are not taken for one, whatever their names. */
export const LEAST_AGREEMENT = 0.6;

/** These are on nearly every type, or on one side alone, so they say nothing about which type it is. */
const UNTELLING = /^(id|region|tags|tagsall|timeouts|project|apiversion|kind|status|waitfor.*)$/;

/**
 * The share of the smaller set of attributes that the other has too, from 0 to 1. The smaller, because the two
 * providers are seldom of one version, and a version mostly adds.
 */
export function agreement(entry: SdkEntry, block: TerraformBlock): number {
  const fields = allFields(entry).filter(({ pulumi }) => !UNTELLING.test(letters(pulumi)));
  const attributes = block.filter(({ name }) => !UNTELLING.test(letters(name)));
  const smaller = Math.min(fields.length, attributes.length);
  if (smaller === 0) return fields.length === attributes.length ? 1 : 0;
  return matchFields(fields, attributes).size / smaller;
}
