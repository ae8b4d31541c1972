// A shipped package as it is at one version of its Terraform provider. What both have keeps ubx's names and shapes, what
// only that version has is added, and what it lacks loses its Terraform binding.
//
// An object's id is the shipped one's and the provider's, joined by `+` among inputs and by `~` among outputs. An object
// that only the provider has lacks the first part.
import type { SchemaField, SchemaObject, SchemaType, Type } from "@ubx/ir";
import { objectKey, splitObjectKey } from "../storage/format.ts";
import type { PackageSchemas } from "../storage/stored-package.ts";
import { isLikelyName } from "./likely-names.ts";

const JOINS = { inputs: "+", outputs: "~" } as const;
type Join = (typeof JOINS)[keyof typeof JOINS];

const isScalar = ({ kind }: Type): boolean => kind !== "list" && kind !== "set" && kind !== "map" && kind !== "named";

/** Where Pulumi takes a file, the provider's attribute of the same name takes its path too. */
function orPath(type: Type): Type {
  const options = type.kind === "union" ? type.options : [type];
  const takesFile = options.some(({ kind }) => kind === "asset" || kind === "archive");
  return takesFile ? { kind: "union", options: [...options, { kind: "string" }] } : type;
}

class Overlay {
  readonly #shipped: PackageSchemas;
  readonly #provider: PackageSchemas;

  constructor(shipped: PackageSchemas, provider: PackageSchemas) {
    this.#shipped = shipped;
    this.#provider = provider;
  }

  type(kind: SchemaType["kind"], name: string): SchemaType | undefined {
    const shipped = this.#shipped.type(kind, name);
    const theirs = this.#provider.type(kind, shipped?.terraform ?? name) ?? (shipped && this.#byLetters(shipped));
    if (!theirs) return shipped?.terraform === undefined ? shipped : undefined;
    const { name: packageName } = this.#shipped.info;
    return {
      ...(shipped ?? { ...theirs, path: theirs.path.with(0, packageName) }),
      terraform: theirs.terraform,
      timeouts: theirs.timeouts,
      inputs: this.#key(shipped?.inputs, theirs.inputs, JOINS.inputs),
      outputs: this.#key(shipped?.outputs, theirs.outputs, JOINS.outputs),
    };
  }

  /** The provider's type for one that the shipped version of the provider lacks. */
  #byLetters(shipped: SchemaType): SchemaType | undefined {
    const { kind, name, terraform } = shipped;
    if (terraform !== undefined) return undefined;
    const found = this.#provider.names(kind).find((other) => isLikelyName(other, shipped, this.#shipped));
    const isTheSame = found !== undefined && this.#shipped.type(kind, found)?.name === name;
    return isTheSame ? this.#provider.type(kind, found) : undefined;
  }

  object(id: string): SchemaObject | undefined {
    const [, shippedId = "", join, providerId = ""] = /^(.*)([+~])(.*)$/.exec(id) ?? [];
    if (join !== "+" && join !== "~") return this.#shipped.object(id);
    const ours = (shippedId ? this.#shipped.object(shippedId)?.fields : undefined) ?? [];
    const free = new Map(this.#provider.object(providerId)?.fields.map((field) => [field.name, field]));
    const take = (name: string | undefined): SchemaField | undefined => {
      const field = free.get(name ?? "");
      free.delete(name ?? "");
      return field;
    };
    const bound = ours.map((field) => take(field.terraform));
    const fields = ours.map((field, at) => {
      const theirs = bound[at] ?? (field.terraform === undefined ? (take(field.name) ?? take(field.also)) : undefined);
      return theirs ? this.#joined(field, theirs, join) : unbound(field, join);
    });
    // Where Terraform's name is Pulumi's for another attribute, the source means Pulumi's.
    const added = [...free.values()].filter(({ name }) => !ours.some((field) => field.name === name));
    return { fields: [...fields, ...added.map((field) => ({ ...field, type: this.#theirs(field.type, join) }))] };
  }

  #joined({ also: _, ...ours }: SchemaField, theirs: SchemaField, join: Join): SchemaField {
    const given: Type = theirs.type.kind === "set" ? { ...theirs.type, kind: "list" } : theirs.type;
    const element = given.kind === "list" && ours.type.kind !== "list" && ours.type.kind !== "any" && given.element;
    const type = this.#both(ours.type, element || given, join);
    if (!type) return { ...theirs, name: ours.name, type: this.#theirs(theirs.type, join) };
    const isBlock = theirs.terraform_form === "block";
    return {
      ...ours,
      type: join === JOINS.inputs && ours.name === theirs.name ? orPath(type) : type,
      terraform: theirs.name,
      terraform_form: element ? (isBlock ? "list_block" : "list") : theirs.terraform_form,
      required: join === JOINS.inputs ? theirs.required : ours.required,
      deprecated: theirs.deprecated,
      secret: ours.secret ?? theirs.secret,
      write_only: theirs.write_only,
      unordered: theirs.unordered,
      max_items: element ? undefined : theirs.max_items,
    };
  }

  /** Nothing if no one value could be written for both. */
  #both(ours: Type, theirs: Type, join: Join): Type | undefined {
    if (ours.kind === "named" && theirs.kind === "named")
      return { kind: "named", name: this.#key(ours.name, theirs.name, join) };
    if ((ours.kind === "list" || ours.kind === "map") && theirs.kind === ours.kind) {
      const element = this.#both(ours.element, theirs.element, join);
      return element && { kind: ours.kind, element };
    }
    const isOpen = theirs.kind === "any" || (ours.kind === "any" && theirs.kind !== "named");
    return isOpen || (isScalar(ours) && isScalar(theirs)) ? ours : undefined;
  }

  #theirs(type: Type, join: Join): Type {
    if (type.kind === "named") return { kind: "named", name: this.#key(undefined, type.name, join) };
    return "element" in type ? { ...type, element: this.#theirs(type.element, join) } : type;
  }

  #key(ours: string | undefined, theirs: string, join: Join): string {
    const [shippedId, providerId] = [ours, theirs].map((key) => key && splitObjectKey(key)[1]);
    return objectKey(this.#shipped.info.name, `${shippedId ?? ""}${join}${providerId}`);
  }
}

/** The provider cannot require what it lacks. Its `timeouts` are only left out of its package. */
function unbound(shipped: SchemaField, join: Join): SchemaField {
  const { terraform, terraform_form: _, ...field } = shipped;
  if (terraform === undefined || terraform === "timeouts") return shipped;
  return { ...field, also: terraform, required: join === JOINS.inputs ? undefined : field.required };
}

export function laidOver(shipped: PackageSchemas, provider: PackageSchemas): PackageSchemas {
  const overlay = new Overlay(shipped, provider);
  const isGone = (kind: SchemaType["kind"], name: string): boolean =>
    !provider.type(kind, name) && !overlay.type(kind, name);
  return {
    info: shipped.info,
    type: (kind, name) => overlay.type(kind, name),
    names: (kind) => [
      ...new Set([...shipped.names(kind).filter((name) => !isGone(kind, name)), ...provider.names(kind)]),
    ],
    object: (id) => overlay.object(id),
  };
}
