// A resource's values as Terraform holds them, brought into ubx spelling with their secrets and unknowns marked.
import { isList, isMap, parseAddress, type SchemaField, type SchemaType, type Type, type Value } from "@ubx/plugin-sdk";
import { Catalog, named } from "../configuration/catalog.ts";
import { HELM_RELEASE } from "../configuration/helm.ts";
import { isPath, TO_STACK } from "../configuration/paths.ts";
import { isWrapped } from "../configuration/reading.ts";
import { STAGED } from "../configuration/staged-files.ts";
import { keyOf } from "../expressions/verbatim.ts";
import { CONFIG_FILE, CONFIG_GROUP, CUSTOM_RESOURCE, KUSTOMIZE_DIRECTORY } from "../kubernetes/bindings.ts";
import { fieldIn, inside, markedUnit, type Marked } from "../state/marked.ts";
import type { Path, Snapshot } from "../state/snapshot.ts";

export type Node = { readonly source: Path } & (
  | { readonly kind: "unknown" }
  | { readonly kind: "known" | "secret"; readonly value: Value }
  | { readonly kind: "list" | "map" | "object"; readonly parts: ReadonlyMap<string | number, Node> }
);

function asWritten(value: Value, field: SchemaField): Value {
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
    const key = keyOf(field);
    if (key === undefined) return undefined;
    const path = [...source, key];
    const part = fieldIn(owner, field);
    const marked = { ...part, value: asWritten(part.value, field) };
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
    // In a value of any type an empty object may mean something, as a CRD's `subresources.status` does.
    if (isMap(value) && keys.length === 0 && type?.kind === "any") return { kind: "object", source, parts };
    return { kind: isList(value) ? "list" : "map", source, parts };
  }
}

function secretsIn(node: Node): Value[] {
  return node.kind === "secret" ? [node.value] : "parts" in node ? [...node.parts.values()].flatMap(secretsIn) : [];
}

/** By type: an attribute that is as secret as the others, and mostly plain words. Hiding those everywhere would hide too much. */
const WORDY: ReadonlyMap<string | undefined, string> = new Map([
  ["ubx_command", "stdout"],
  [CONFIG_GROUP, "objects"],
]);

/** The values of a resource that OpenTofu or the schema calls secret. */
export function secretsAt(address: string, marked: Marked, catalog: Catalog): Value[] {
  const speller = new Speller(catalog, () => false);
  const wordy = WORDY.get(schemaTypeAt(address, catalog)?.name);
  return (["inputs", "outputs"] as const).flatMap((side) =>
    [...speller.attributes(address, side, marked)].flatMap(([name, node]) => (name === wordy ? [] : secretsIn(node))),
  );
}

export function secretsOf({ units, manifest }: Snapshot): Value[] {
  const catalog = new Catalog(manifest.schema);
  return units.flatMap((unit) => secretsAt(unit.address, markedUnit(unit), catalog));
}
