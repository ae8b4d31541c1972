// Attributes on their way out of a resource: from Terraform's names and forms to ubx's.
import { findField, type SchemaField, type Type } from "@ubx/plugin-sdk";
import { refuseUnnamed } from "../expressions/conversion.ts";
import { call, eachElement, eachValue, object, unlessNull } from "../expressions/syntax.ts";
import type { ObjectLookup, Term } from "../expressions/term.ts";
import { isVerbatim } from "../expressions/verbatim.ts";
import { liveOutput } from "../kubernetes/bindings.ts";
import { Refusal } from "../refusal.ts";
import { named } from "./catalog.ts";
import { isPath, outOfProvider } from "./paths.ts";

/** Whether Terraform holds a list of at most one, where ubx has the element. */
export const isWrapped = ({ terraform_form: form }: SchemaField): boolean => form === "list" || form === "list_block";

/** The API has all of a Kubernetes secret in `data`, in base64. Terraform keeps apart what was given as plain text. */
function secretData(owner: string): string {
  const plain = eachValue(call("merge", "{}", `${owner}.data`), (text) => call("base64encode", text));
  return call("merge", plain, `${owner}.binary_data`);
}

function readField(owner: string, field: SchemaField, objects: ObjectLookup): string {
  if (field.name === "data" && field.terraform === "binary_data") return secretData(owner);
  const code = liveOutput(owner, field) ?? `${owner}.${field.terraform ?? refuseUnnamed(field)}`;
  if (isVerbatim(field)) return code;
  if ("isDocument" in field) return unlessNull(code, (documents) => call("yamldecode", `${documents}[0]`));
  if (isPath(field)) return outOfProvider(code);
  return readValue(isWrapped(field) ? unlessNull(code, (list) => call("one", list)) : code, field.type, objects);
}

function readValue(code: string, type: Type, objects: ObjectLookup): string {
  switch (type.kind) {
    case "string":
      return call("tostring", code);
    case "number":
    case "int":
    case "bool":
      // Terraform's providers keep some of these as text, which is empty when they are not set.
      return unlessNull(
        code,
        (value) => `(${value} == "" ? null : ${call(type.kind === "bool" ? "tobool" : "tonumber", value)})`,
      );
    case "union":
      // A Kubernetes port is a number or a name. Terraform keeps both as text, and sends digits as a number.
      return type.options.some(({ kind }) => kind === "number" || kind === "int")
        ? unlessNull(code, (value) => call("try", call("tonumber", call("regex", '"^-?[0-9]+$"', value)), value))
        : code;
    case "list":
    case "set":
      return unlessNull(code, (list) => eachElement(list, (item) => readValue(item, type.element, objects)));
    case "map":
      return unlessNull(code, (map) => eachValue(map, (item) => readValue(item, type.element, objects)));
    case "named":
      return unlessNull(code, (owner) => readObject(owner, type.name, objects));
    default:
      return code;
  }
}

function readObject(owner: string, key: string, objects: ObjectLookup): string {
  const fields = objects(key).fields.filter(({ terraform }) => terraform !== undefined);
  return object(fields.map((field) => [field.name, readField(owner, field, objects)]));
}

/** One attribute of the resource at `address`, or the object of them all. */
export function readResource(
  address: string,
  outputs: string,
  attribute: string | undefined,
  objects: ObjectLookup,
): Term {
  if (attribute === undefined) return { code: readObject(address, outputs, objects), type: named(outputs) };
  const field = findField(objects(outputs), attribute);
  if (!field) throw new Refusal(`it reads "${attribute}", which the schema lacks`);
  if (field.terraform === undefined) throw new Refusal(`it reads "${attribute}", which the Terraform provider lacks`);
  return { code: readField(address, field, objects), type: field.type };
}
