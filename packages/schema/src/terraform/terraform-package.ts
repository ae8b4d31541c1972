// A Terraform provider's schema as a package of the registry. Every type keeps Terraform's names and shapes.
import type { SchemaField, SchemaPackage, SchemaType, Type } from "@ubx/ir";
import { encodeField, typeKey, type StoredField, type StoredType } from "../storage/format.ts";
import { idOf } from "../storage/object-id.ts";
import type { PackageTables } from "../storage/stored-package.ts";
import type { CtyType, JsonAttribute, JsonBlock, Nested, ProviderSchema } from "./provider-json.ts";

/** What the types are to Pulumi, where it has them. */
export interface PulumiBinding {
  field(name: string): string;
  type(kind: SchemaType["kind"], path: readonly string[]): Pick<SchemaType, "token" | "member">;
}

type Side = "inputs" | "outputs";

const flag = (isSet: boolean | undefined): true | undefined => isSet || undefined;

const nesting = ({ nesting_mode: mode }: Nested, element: Type): Type =>
  mode === "single" || mode === "group" ? element : { kind: mode === "map" ? "map" : "list", element };

const isRepeated = ({ nesting_mode: mode }: Nested): boolean => mode === "list" || mode === "set";

/** A set is written as a list. It reads back as a set, because an index would pick another element than the source has there. */
const asRead = (field: SchemaField): SchemaField =>
  field.unordered && field.type.kind === "list" ? { ...field, type: { ...field.type, kind: "set" } } : field;

class Objects {
  readonly stored = new Map<string, readonly StoredField[]>();
  readonly #binding: PulumiBinding | undefined;

  constructor(binding: PulumiBinding | undefined) {
    this.#binding = binding;
  }

  /** Gives the object's id. */
  add(block: JsonBlock, side: Side): string {
    const fields = [...this.#attributes(block, side), ...this.#blocks(block, side)]
      .map((field) => (side === "outputs" && !this.#binding ? asRead(field) : field))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .map((field) => encodeField({ ...field, terraform: field.name, pulumi: this.#binding?.field(field.name) }));
    const id = idOf(JSON.stringify(fields));
    this.stored.set(id, fields);
    return id;
  }

  #attributes({ attributes = {} }: JsonBlock, side: Side): SchemaField[] {
    const belongs = ({ required, optional, write_only: isWriteOnly }: JsonAttribute): boolean | undefined =>
      side === "inputs" ? (required ?? optional) : !isWriteOnly;
    return Object.entries(attributes)
      .filter(([, attribute]) => belongs(attribute))
      .map(([name, { type = "dynamic", nested_type: nested, ...marks }]) => ({
        name,
        type: nested ? nesting(nested, this.#named(nested, side)) : this.#valueType(type, side),
        required: flag(marks.required ?? (side === "outputs" && marks.computed)),
        deprecated: flag(marks.deprecated),
        secret: flag(marks.sensitive ?? marks.write_only),
        write_only: flag(marks.write_only),
        unordered: flag((nested?.nesting_mode ?? type[0]) === "set"),
      }));
  }

  #blocks({ block_types: blocks = {} }: JsonBlock, side: Side): SchemaField[] {
    return Object.entries(blocks).map(([name, nested]) => ({
      name,
      type: nesting(nested, this.#named(nested.block, side)),
      terraform_form: "block",
      required: flag(side === "inputs" ? Boolean(nested.min_items) : nested.nesting_mode !== "single"),
      deprecated: flag(nested.block.deprecated),
      unordered: flag(nested.nesting_mode === "set"),
      max_items: side === "inputs" && isRepeated(nested) ? nested.max_items : undefined,
    }));
  }

  #named(block: JsonBlock, side: Side): Type {
    return { kind: "named", name: this.add(block, side) };
  }

  #valueType(type: CtyType, side: Side): Type {
    if (typeof type === "string")
      return { kind: type === "string" || type === "number" || type === "bool" ? type : "any" };
    if (type[0] === "tuple") return { kind: "any" };
    if (type[0] !== "object")
      return { kind: type[0] === "map" ? "map" : "list", element: this.#valueType(type[1], side) };
    // An object type does not say which of its fields are always there, so each may be left out, and each can be read.
    const attributes = Object.entries(type[1]).map(([name, inner]) => [
      name,
      { type: inner, optional: true, computed: true },
    ]);
    return this.#named({ attributes: Object.fromEntries(attributes) }, side);
  }
}

/** A resource's `timeouts` are a block of ubx's own. An `id` that is optional and computed cannot really be set. */
function ofResource({ attributes = {}, block_types: blocks = {}, ...rest }: JsonBlock): JsonBlock {
  const { timeouts: _attribute, id, ...others } = attributes;
  const { timeouts: _block, ...otherBlocks } = blocks;
  const own = id && { id: id.computed ? { ...id, optional: undefined } : id };
  return { ...rest, attributes: { ...others, ...own }, block_types: otherBlocks };
}

const timeoutsOf = ({ attributes, block_types: blocks }: JsonBlock): string[] =>
  Object.keys((blocks?.timeouts?.block ?? attributes?.timeouts?.nested_type)?.attributes ?? {});

/** The types whose names start with the package's. */
export function terraformPackage(info: SchemaPackage, schema: ProviderSchema, binding?: PulumiBinding): PackageTables {
  const objects = new Objects(binding);
  const types = new Map<string, StoredType>();
  const add = (kind: SchemaType["kind"], name: string, whole: JsonBlock): void => {
    if (!`${name}_`.startsWith(`${info.name}_`)) return;
    const block = kind === "resource" ? ofResource(whole) : whole;
    const path = name === info.name ? [name] : [info.name, name.slice(info.name.length + 1)];
    types.set(typeKey(kind, name), {
      path,
      ...binding?.type(kind, path),
      terraform: name,
      deprecated: flag(block.deprecated),
      timeouts: kind === "resource" ? timeoutsOf(whole) : undefined,
      inputs: objects.add(block, "inputs"),
      outputs: objects.add(kind === "provider" ? {} : block, "outputs"),
    });
  };
  add("provider", info.name, schema.provider?.block ?? {});
  for (const [name, { block }] of Object.entries(schema.resource_schemas ?? {})) add("resource", name, block);
  for (const [name, { block }] of Object.entries(schema.data_source_schemas ?? {})) add("lookup", name, block);
  return { info, types, objects: objects.stored };
}
