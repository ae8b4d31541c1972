// The registry by Terraform's names. Where a name is both Terraform's and Pulumi's, ubx reads it as Pulumi's.
import { findField, type SchemaField, type SchemaObject, type SchemaSource, type SchemaType } from "@ubx/ir";

export interface TerraformType {
  readonly schema: SchemaType;
  /** What to write in `.iac`: Terraform's name, unless that would mean another type. */
  readonly spelling: string;
}

export function findTerraformType(
  schemas: SchemaSource,
  kind: "resource" | "lookup",
  name: string,
): TerraformType | undefined {
  const found = schemas.type(kind, name);
  if (!found) return undefined;
  if (found.name !== name || found.terraform === name) return { schema: found, spelling: name };
  const meant = schemas
    .names(kind, found.path[0] ?? "")
    .map((other) => schemas.type(kind, other))
    .find((other) => other?.terraform === name);
  return meant ? { schema: meant, spelling: meant.name } : { schema: found, spelling: name };
}

export interface TerraformField {
  readonly field: SchemaField;
  /** Present where Terraform's name would mean another field. */
  readonly respelling?: string;
  /** Terraform has a list of at most one, where ubx has the element or null. */
  readonly single: boolean;
}

/** The registry leaves out a Terraform name that is another field's ubx name. These are the fields that it meant. */
const SHADOWED = new Map(Object.entries({ data: "string_data", routing_rules: "routing_rule_details" }));

export function findTerraformField(object: SchemaObject, name: string): TerraformField | undefined {
  const read = findField(object, name);
  const isMeant = (other: SchemaField): boolean => other.terraform === name || other.name === SHADOWED.get(name);
  const field = read?.terraform === name ? read : (object.fields.find(isMeant) ?? read);
  const single = field?.terraform_form === "list_block" || field?.terraform_form === "list";
  return field && { field, single, respelling: field === read ? undefined : field.name };
}

/** The schema object of a nested block. */
export function objectOfField(schemas: SchemaSource, { type }: SchemaField): SchemaObject | undefined {
  const inner = type.kind === "list" || type.kind === "set" ? type.element : type;
  return inner.kind === "named" ? schemas.object(inner.name) : undefined;
}
