// Converts a provider's schema to what the join reads.
import type { TerraformBlock, TerraformField } from "../../src/extract/terraform.ts";
import type { CtyType, JsonAttribute, JsonBlock } from "../../src/terraform/provider-json.ts";

/** From the dotted path of a Terraform attribute, or `*.NAME` for any depth, to the name of its Pulumi property. */
export type Renames = ReadonlyMap<string, string>;

const SHAPES = {
  single: "single",
  group: "single",
  object: "single",
  tuple: "list",
  list: "list",
  set: "list",
  map: "map",
} as const;

function objectIn(type: CtyType): JsonBlock | undefined {
  if (typeof type === "string" || type[0] === "tuple") return undefined;
  if (type[0] !== "object") return objectIn(type[1]);
  return { attributes: Object.fromEntries(Object.entries(type[1]).map(([name, inner]) => [name, { type: inner }])) };
}

function shapeOf({ type = "dynamic", nested_type }: JsonAttribute): TerraformField["shape"] {
  if (nested_type) return SHAPES[nested_type.nesting_mode];
  if (typeof type !== "string") return SHAPES[type[0]];
  return type === "dynamic" ? "dynamic" : "single";
}

/** Converts blocks so that equal ones are one value. WAF and QuickSight repeat theirs thousands of times. */
export class BlockReader {
  readonly #blocks = new Map<string, TerraformBlock>();
  readonly #numbers = new Map<TerraformBlock | undefined, number>();

  read(json: JsonBlock, renames: Renames, prefix = ""): TerraformBlock {
    const field = (name: string, inner: JsonBlock | undefined): Pick<TerraformField, "name" | "pulumi" | "fields"> => ({
      name,
      pulumi: renames.get(prefix + name) ?? renames.get(`*.${name}`),
      fields: inner && this.read(inner, renames, `${prefix}${name}.`),
    });
    return this.#share([
      ...Object.entries(json.attributes ?? {}).map(([name, attribute]) => ({
        ...field(name, attribute.nested_type ?? objectIn(attribute.type ?? "dynamic")),
        isBlock: false,
        shape: shapeOf(attribute),
        sensitive: attribute.sensitive ?? false,
      })),
      ...Object.entries(json.block_types ?? {}).map(([name, { block, nesting_mode }]) => ({
        ...field(name, block),
        isBlock: true,
        shape: SHAPES[nesting_mode],
        sensitive: false,
      })),
    ]);
  }

  #share(block: TerraformBlock): TerraformBlock {
    const key = JSON.stringify(block.map((field) => ({ ...field, fields: this.#numbers.get(field.fields) })));
    const earlier = this.#blocks.get(key);
    if (earlier) return earlier;
    this.#blocks.set(key, block);
    this.#numbers.set(block, this.#numbers.size);
    return block;
  }
}
