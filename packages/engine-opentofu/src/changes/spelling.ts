// A resource's values as Terraform holds them, brought into ubx spelling with their secrets and unknowns marked.
import { isList, isMap, parseAddress, type SchemaField, type SchemaType, type Type, type Value } from "@ubx/plugin-sdk";
import { Catalog, named } from "../configuration/catalog.ts";
import { HELM_RELEASE } from "../configuration/helm.ts";
import { isPath, TO_STACK } from "../configuration/paths.ts";
import { isWrapped } from "../configuration/reading.ts";
import { STAGED } from "../configuration/staged-files.ts";
import { CONFIG_FILE, CUSTOM_RESOURCE, KUSTOMIZE_DIRECTORY } from "../kubernetes/bindings.ts";
import type { Path, Snapshot, StoredUnit } from "../state/snapshot.ts";

/** A value, and two of its shape that hold `true` where it is unknown and where it is secret. */
export interface Marked {
  readonly value: Value;
  readonly unknown?: Value;
  readonly secret?: Value;
  /** In state, unlike in a plan, a value of any type is wrapped in an object that also tells its type. */
  readonly isStored?: boolean;
}

export type Node = { readonly source: Path } & (
  | { readonly kind: "unknown" }
  | { readonly kind: "known" | "secret"; readonly value: Value }
  | { readonly kind: "list" | "map" | "object"; readonly parts: ReadonlyMap<string | number, Node> }
);

function partOf(value: Value | undefined, key: string | number): Value {
  if (value === true) return true;
  if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return null;
  return (value as Readonly<Record<string, Value>>)[key] ?? null;
}

const inside = ({ value, unknown, secret, isStored }: Marked, key: string | number): Marked => ({
  isStored,
  value: typeof value === "object" ? partOf(value, key) : null,
  unknown: partOf(unknown, key),
  secret: partOf(secret, key),
});

function asWritten(value: Value, field: SchemaField, { isStored }: Marked): Value {
  if (isStored && field.type.kind === "any" && isMap(value) && Object.keys(value).sort().join() === "type,value")
    return value.value ?? null;
  if (typeof value !== "string") return value;
  // A function's `code` and its `filename` are one attribute to the provider.
  if (value.startsWith(STAGED)) return isPath(field) ? null : value.slice(STAGED.length);
  if (field.type.kind === "archive") return null;
  return isPath(field) && value.startsWith(TO_STACK) ? value.slice(TO_STACK.length) : value;
}

const DEPLOYED: Readonly<Record<string, string>> = {
  helm: HELM_RELEASE,
  kustomize: KUSTOMIZE_DIRECTORY,
  manifest: CONFIG_FILE,
};

export function schemaTypeAt(address: string, catalog: Catalog): SchemaType | undefined {
  const { keyword, type = "" } = parseAddress(address)?.at(-1) ?? {};
  return catalog.find("resource", keyword === "sync" ? CUSTOM_RESOURCE : keyword === "deploy" ? DEPLOYED[type] : type);
}

export class Speller {
  readonly #catalog: Catalog;
  readonly #holdsSecret: (text: string) => boolean;

  /** A provider may repeat a secret in an attribute that is not marked, as AWS's does in `tags_all`. */
  constructor(catalog: Catalog, holdsSecret: (text: string) => boolean) {
    this.#catalog = catalog;
    this.#holdsSecret = holdsSecret;
  }

  /** The attributes of the resource at `address` that are set. */
  attributes(address: string, side: "inputs" | "outputs", marked: Marked): ReadonlyMap<string | number, Node> {
    const type = schemaTypeAt(address, this.#catalog);
    const node = this.#node(marked, type && named(type[side]), []);
    return node && "parts" in node ? node.parts : new Map();
  }

  #field(owner: Marked, field: SchemaField, source: Path): Node | undefined {
    if (field.terraform === undefined) return undefined;
    const path = [...source, field.terraform];
    const part = inside(owner, field.terraform);
    const marked = { ...part, value: asWritten(part.value, field, owner), ...(field.secret && { secret: true }) };
    return isWrapped(field)
      ? this.#node(inside(marked, 0), field.type, [...path, 0])
      : this.#node(marked, field.type, path);
  }

  #node(marked: Marked, type: Type | undefined, source: Path): Node | undefined {
    const { value, unknown, secret } = marked;
    if (unknown === true) return { kind: "unknown", source };
    if (value === null) return undefined;
    const keys = isList(value)
      ? [...value.keys()]
      : isMap(value)
        ? [...new Set([...Object.keys(value), ...Object.keys(unknown ?? {})])]
        : [];
    const texts = typeof value === "string" ? [value] : isMap(value) && type?.kind !== "named" ? keys.map(String) : [];
    if (secret === true || (source.length > 0 && texts.some(this.#holdsSecret)))
      return { kind: "secret", value, source };
    if (typeof value !== "object") return { kind: "known", value, source };

    const present = (pairs: (readonly [string | number, Node | undefined])[]) =>
      new Map(pairs.flatMap(([key, node]) => (node ? [[key, node] as const] : [])));
    if (type?.kind === "named") {
      const { fields } = this.#catalog.objects(type.name);
      return {
        kind: "object",
        source,
        parts: present(fields.map((field) => [field.name, this.#field(marked, field, source)])),
      };
    }
    const element = type && "element" in type ? type.element : undefined;
    const parts = present(keys.map((key) => [key, this.#node(inside(marked, key), element, [...source, key])]));
    return { kind: isList(value) ? "list" : "map", source, parts };
  }
}

export function markedUnit({ attributes, secretPaths }: StoredUnit): Marked {
  const mark = (marks: Value, [key, ...rest]: Path): Value =>
    key === undefined || marks === true
      ? true
      : { ...(isMap(marks) ? marks : {}), [key]: mark(partOf(marks, key), rest) };
  return { value: attributes, secret: secretPaths.reduce(mark, null), isStored: true };
}

function secretsIn(node: Node): Value[] {
  return node.kind === "secret" ? [node.value] : "parts" in node ? [...node.parts.values()].flatMap(secretsIn) : [];
}

/** The values of a resource that OpenTofu or the schema calls secret. */
export function secretsAt(address: string, marked: Marked, catalog: Catalog): Value[] {
  const speller = new Speller(catalog, () => false);
  // What a command has printed is mostly plain words, and hiding those everywhere would hide too much.
  const sides =
    schemaTypeAt(address, catalog)?.name === "ubx_command" ? (["inputs"] as const) : (["inputs", "outputs"] as const);
  return sides.flatMap((side) => [...speller.attributes(address, side, marked).values()].flatMap(secretsIn));
}

export function secretsOf({ units, manifest }: Snapshot): Value[] {
  const catalog = new Catalog(manifest.schema);
  return units.flatMap((unit) => secretsAt(unit.address, markedUnit(unit), catalog));
}
