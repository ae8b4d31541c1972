// One package of the registry is a folder of three files. Each line of a table is a key, a tab and a JSON value, and
// the lines are sorted, so that one can be found without parsing the others.
import type { SchemaField, SchemaPackage, SchemaType, Type } from "@ubx/ir";

export const FORMAT_VERSION = 1;

export const MANIFEST_FILE = "manifest.json";
/** From `KIND NAME` to a `StoredType`, or to the canonical name when NAME is another spelling. */
export const TYPES_FILE = "types.tsv";
/** From an object's id to its `StoredField`s. */
export const OBJECTS_FILE = "objects.tsv";

export interface Manifest extends SchemaPackage {
  readonly format: number;
}

/** `inputs` and `outputs` are ids, which are keys without the package. */
export type StoredType = Omit<SchemaType, "kind" | "name">;

type StoredScalar = "string" | "number" | "bool" | "any" | "asset" | "archive";

type StoredValueType =
  | StoredScalar
  | readonly ["named", id: string]
  | readonly ["list" | "set" | "map", StoredValueType]
  | readonly ["enum", readonly string[]]
  | readonly ["union", readonly StoredValueType[]];

/** A name is empty where there is none, and Terraform's is `=` where it is the ubx name. `flags` are letters of `FLAGS`, and then `max_items`. */
export type StoredField = readonly [
  name: string,
  pulumi: string,
  terraform: string,
  type: StoredValueType,
  flags?: string,
  suggestions?: readonly string[],
];

const FLAGS = { required: "r", deprecated: "d", secret: "s", write_only: "w", unordered: "u" } as const;
const FORMS = { block: "B", list_block: "O", list: "L" } as const;

export const typeKey = (kind: SchemaType["kind"], name: string): string => `${kind} ${name}`;

export const objectKey = (packageName: string, id: string): string => `${packageName}:${id}`;

export function splitObjectKey(key: string): readonly [packageName: string, id: string] {
  const colon = key.indexOf(":");
  return [key.slice(0, colon), key.slice(colon + 1)];
}

function encodeType(type: Type): StoredValueType {
  switch (type.kind) {
    case "string":
      return type.values ? ["enum", type.values] : "string";
    case "named":
      return ["named", type.name];
    case "list":
    case "set":
    case "map":
      return [type.kind, encodeType(type.element)];
    case "union":
      return ["union", type.options.map(encodeType)];
    case "number":
    case "bool":
    case "any":
    case "asset":
    case "archive":
      return type.kind;
    default:
      throw new Error(`The registry cannot hold a type of kind ${type.kind}`);
  }
}

function decodeType(stored: StoredValueType, packageName: string): Type {
  if (typeof stored === "string") return { kind: stored };
  switch (stored[0]) {
    case "enum":
      return { kind: "string", values: stored[1] };
    case "named":
      return { kind: "named", name: objectKey(packageName, stored[1]) };
    case "list":
    case "set":
    case "map":
      return { kind: stored[0], element: decodeType(stored[1], packageName) };
    case "union":
      return { kind: "union", options: stored[1].map((option) => decodeType(option, packageName)) };
  }
}

/** The field's `named` types hold ids. */
export function encodeField(field: SchemaField): StoredField {
  const terraform = field.terraform === field.name ? "=" : (field.terraform ?? "");
  const head = [field.name, field.pulumi ?? "", terraform, encodeType(field.type)] as const;
  const flags = [
    field.required && FLAGS.required,
    field.deprecated && FLAGS.deprecated,
    field.secret && FLAGS.secret,
    field.write_only && FLAGS.write_only,
    field.unordered && FLAGS.unordered,
    field.terraform_form && FORMS[field.terraform_form],
    field.max_items,
  ].join("");
  if (field.suggestions) return [...head, flags, field.suggestions];
  return flags ? [...head, flags] : head;
}

export function decodeField(stored: StoredField, packageName: string): SchemaField {
  const [name, pulumi, terraform, type, flags = "", suggestions] = stored;
  const field: { -readonly [Key in keyof SchemaField]: SchemaField[Key] } = {
    name,
    ...(pulumi && { pulumi }),
    type: decodeType(type, packageName),
  };
  if (terraform) field.terraform = terraform === "=" ? name : terraform;
  if (flags.includes(FORMS.block)) field.terraform_form = "block";
  if (flags.includes(FORMS.list_block)) field.terraform_form = "list_block";
  if (flags.includes(FORMS.list)) field.terraform_form = "list";
  if (flags.includes(FLAGS.required)) field.required = true;
  if (flags.includes(FLAGS.deprecated)) field.deprecated = true;
  if (flags.includes(FLAGS.secret)) field.secret = true;
  if (flags.includes(FLAGS.write_only)) field.write_only = true;
  if (flags.includes(FLAGS.unordered)) field.unordered = true;
  const most = Number(flags.replace(/\D/g, ""));
  if (most > 0) field.max_items = most;
  if (suggestions) field.suggestions = suggestions;
  return field;
}
