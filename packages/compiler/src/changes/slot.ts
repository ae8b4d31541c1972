import {
  findField,
  findSecret,
  type Instance,
  type SchemaField,
  type SchemaSource,
  type SchemaType,
  type Type,
} from "@ubx/ir";
import { isSecret, partType } from "../values/parts.ts";

/** What the source's types and the provider's schema say of one part of a unit's attributes, or of an output. */
export interface Slot {
  /** In either version. */
  readonly isSecret: boolean;
  /** Whether a value here that has no parts is secret. */
  readonly holdsSecret: boolean;
  /** Whether a list here is a set to the provider. */
  readonly isUnordered: boolean;
  part(step: string | number): Slot;
}

type Declared = Pick<SchemaField, "type" | "secret" | "unordered" | "write_only">;

function declaredParts(schemas: SchemaSource, type: Type, step: string | number): Declared[] {
  if (type.kind === "union") return type.options.flatMap((option) => declaredParts(schemas, option, step));
  if ("element" in type) return [{ type: type.element }];
  const field = type.kind === "named" ? findField(schemas.object(type.name), String(step)) : undefined;
  return field ? [field] : [];
}

/** `types` are those of the expressions that give the value. */
export function slotOf(schemas: SchemaSource, types: readonly Type[], declared: readonly Declared[] = []): Slot {
  const secret = types.some(isSecret) || declared.some((field) => field.secret ?? field.write_only);
  const slot: Slot = {
    isSecret: secret,
    holdsSecret: secret || types.some((type) => findSecret(type)),
    isUnordered: declared.some(({ unordered }) => unordered),
    part: (step) =>
      secret
        ? slot
        : slotOf(
            schemas,
            types.map((type) => partType(type, step)),
            declared.flatMap(({ type }) => declaredParts(schemas, type, step)),
          ),
  };
  return slot;
}

/** The slot of all the attributes of one instance, in each of its versions. */
export function slotOfProps(schemas: SchemaSource, versions: readonly Instance[]): Slot {
  const props = versions.flatMap(({ resource }) => resource.props);
  const schema = versions[0] && schemaOf(schemas, versions[0]);
  const objects = schema ? [schema.inputs, schema.outputs] : [];
  return {
    isSecret: false,
    holdsSecret: props.some(({ value }) => findSecret(value.type)),
    isUnordered: false,
    part: (name) =>
      slotOf(
        schemas,
        props.flatMap(({ key, value }) => (key === name ? value.type : [])),
        objects.flatMap((key) => declaredParts(schemas, { kind: "named", name: key }, name)),
      ),
  };
}

export function schemaOf(schemas: SchemaSource, { resource }: Instance): SchemaType | undefined {
  if (resource.kind === "component") return undefined;
  return schemas.type(resource.kind === "unit" ? "resource" : "lookup", resource.type);
}
