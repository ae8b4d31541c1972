// The attributes and blocks of a type that can be set, under both their names, and configurations that set some of them.
import type { SchemaField, SchemaSource, Type } from "@ubx/ir";
import type { WireBlock } from "./provider.ts";

type Scalar = "string" | "number" | "bool";

export interface Place {
  /** Terraform's name, and its dotted path. */
  readonly name: string;
  readonly path: string;
  readonly parent: Place | undefined;
  /** Absent where ubx has no name for it. */
  readonly field: SchemaField | undefined;
  readonly required: boolean;
  readonly collection: "list" | "set" | "map" | undefined;
  /** What an attribute holds, or holds a collection of. Absent for objects. */
  readonly scalar?: Scalar;
  readonly block?: WireBlock["blocks"][number];
  readonly children: Place[];
}

export interface Outline {
  readonly block: WireBlock;
  /** Those at the top come first. */
  readonly places: readonly Place[];
}

/** The value of each place that is set. A block's is how many times it is repeated. */
export type Settings = ReadonlyMap<Place, unknown>;

const NESTINGS = new Map<number, Place["collection"]>([
  [2, "list"],
  [3, "set"],
  [4, "map"],
]);
const NOT_PROBED = new Set(["id", "tags_all", "timeouts"]);

export function objectKeyIn(type: Type): string | undefined {
  if (type.kind === "named") return type.name;
  return type.kind === "list" ? objectKeyIn(type.element) : undefined;
}

/** Walks breadth first, and opens no more blocks once it has `most` places. */
export function outlineOf(block: WireBlock, inputs: string, registry: SchemaSource, most: number): Outline {
  const places: Place[] = [];

  function open({ attributes, blocks }: WireBlock, key: string, parent?: Place): void {
    const { fields } = registry.object(key);
    const add = (name: string, rest: Pick<Place, "required" | "collection" | "scalar" | "block">): void => {
      if (!parent && NOT_PROBED.has(name)) return;
      const field = fields.find(({ terraform }) => terraform === name);
      const place = { name, path: parent ? `${parent.path}.${name}` : name, parent, field, children: [], ...rest };
      places.push(place);
      parent?.children.push(place);
    };
    for (const { name, type, required, optional } of attributes) {
      if (!required && !optional) continue;
      const parsed: string | readonly [Place["collection"] | "object", unknown] = JSON.parse(type.toString());
      const [collection, element] = typeof parsed === "string" ? [undefined, parsed] : parsed;
      const scalar = element === "string" || element === "number" || element === "bool" ? element : undefined;
      add(name, { required, collection: collection === "object" ? undefined : collection, scalar });
    }
    for (const nested of blocks)
      add(nested.name, { required: nested.minItems > 0, collection: NESTINGS.get(nested.nesting), block: nested });
  }

  open(block, inputs);
  for (const place of places) {
    const key = place.field && objectKeyIn(place.field.type);
    if (place.block && key && place.collection !== "map" && places.length < most) open(place.block.block, key, place);
  }
  return { block, places };
}

/** The place and the blocks around it, from the outermost. */
export const lineage = (place: Place | undefined): Place[] => (place ? [...lineage(place.parent), place] : []);

/** ubx's dotted path. */
export const ubxPath = (places: readonly Place[]): string => places.map(({ field }) => field?.name).join(".");

/** Some value of the right type. It need not be a valid one. */
export function filler({ block, scalar, collection }: Place): unknown {
  if (block) return Math.max(1, block.minItems);
  const item = scalar && { string: "a", number: 1, bool: true }[scalar];
  if (collection === "map") return item ? { a: item } : {};
  return collection ? [item].filter(Boolean) : (item ?? null);
}

/** All else is left unset, even what is required, because the provider skips a block that holds an unknown value. */
export function configuration({ block: root }: Outline, settings: Settings): object {
  const values = new Map<string, unknown>();
  for (const place of settings.keys()) for (const outer of lineage(place.parent)) values.set(outer.path, filler(outer));
  for (const [place, value] of settings) values.set(place.path, value);

  function build({ attributes, blocks }: WireBlock, prefix: string): object {
    const object: Record<string, unknown> = {};
    for (const { name } of attributes) object[name] = values.get(prefix + name) ?? null;
    for (const { name, block, nesting, isAttribute } of blocks) {
      const count = Number(values.get(prefix + name) ?? 0);
      const item = count > 0 ? build(block, `${prefix}${name}.`) : null;
      const collection = NESTINGS.get(nesting);
      if (isAttribute && count === 0) object[name] = null;
      else object[name] = collection === "map" ? {} : collection ? Array(count).fill(item) : item;
    }
    return object;
  }
  return build(root, "");
}
