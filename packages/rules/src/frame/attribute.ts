import {
  awaited,
  findField,
  isList,
  isMap,
  mayBeNull,
  Unknown,
  type PartialValue,
  type SchemaField,
  type Type,
} from "@ubx/ir";
import { decodeJson } from "./json.ts";
import { isSecretAtTop, partType } from "./secrecy.ts";
import type { Unit } from "./unit.ts";

export type Step = string | number;

/** The attribute of another unit that a Pending value is. */
export interface Reference {
  readonly unit: Unit;
  /** Terraform's name, where it has one: `arn`. */
  readonly attribute: string;
  /** The way further into that attribute. */
  readonly rest: readonly Step[];
}

interface Place {
  readonly parent?: Attribute;
  /** The way from the parent. Decoded JSON and a template's piece have a parent, and no step. */
  readonly step?: Step;
  readonly field?: SchemaField;
  /** What the schema asks for here. */
  readonly declared?: Type;
  /** The type of the expression that gives the value, which says what in it is secret. */
  readonly given?: Type;
  readonly isSecret?: boolean;
  readonly isRevealed?: boolean;
}

const UNKNOWN = new Unknown({ kind: "any" });

/** These give a list with their argument's elements, less any that are empty or repeated. */
const KEEP_ELEMENTS = ["toset", "tolist", "distinct", "compact", "sort"];

/**
 * A value somewhere in a unit's arguments, which may be set, unset or unknown. Every question has the answer "no" or
 * `undefined` when it depends on an unknown or a secret value, so a rule that reports only on a "yes" raises no false alarm.
 */
export class Attribute {
  readonly place: Place;
  readonly #owner: Unit | undefined;
  readonly #value: PartialValue;

  constructor(owner: Unit | undefined, value: PartialValue, place: Place) {
    this.#owner = owner;
    this.#value = value;
    this.place = place;
  }

  get unit(): Unit {
    if (!this.#owner) throw new Error("an attribute needs a unit");
    return this.#owner;
  }

  /** The value as the evaluator has it. It is null where nothing is set, and unknown where it is secret. */
  get value(): PartialValue {
    const { isSecret, isRevealed } = this.place;
    return isSecret && !isRevealed && this.#value !== null && !(this.#value instanceof Unknown) ? UNKNOWN : this.#value;
  }

  get isSet(): boolean {
    const value = this.#value;
    return value instanceof Unknown ? value.set || !mayBeNull(value.type) : value !== null;
  }

  get isUnset(): boolean {
    return this.#value === null;
  }

  get text(): string | undefined {
    const { value } = this;
    return typeof value === "string" ? value : undefined;
  }

  /** Text that holds a number counts too, as it does for a provider. */
  get number(): number | undefined {
    const { value } = this;
    if (typeof value === "string") return /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : undefined;
    return typeof value === "number" ? value : undefined;
  }

  get bool(): boolean | undefined {
    const { value } = this;
    if (value === "true" || value === "false") return value === "true";
    return typeof value === "boolean" ? value : undefined;
  }

  /** The value, or the provider's default where it is not set. */
  or(fallback: string): string | undefined;
  or(fallback: number): number | undefined;
  or(fallback: boolean): boolean | undefined;
  or(fallback: string | number | boolean): string | number | boolean | undefined {
    if (this.isUnset) return fallback;
    return typeof fallback === "string" ? this.text : typeof fallback === "number" ? this.number : this.bool;
  }

  /** The same attribute, with a secret that is at hand readable. A message may use only `shown` of it. */
  get revealed(): Attribute {
    return this.place.isSecret ? new Attribute(this.unit, this.#value, { ...this.place, isRevealed: true }) : this;
  }

  /** Whether the schema has such a field here. A rule that serves several types asks this first. */
  has(name: string): boolean {
    return this.#fieldNamed(name) !== undefined;
  }

  /** The part at a dotted path of field names, in either spelling. The path passes through no list. */
  get(path: string): Attribute {
    return path.split(".").reduce((object: Attribute, name) => object.at(name), this);
  }

  /** Every part at a dotted path that is not unset. Each list on the way, and at the end, gives its items. */
  all(path: string): readonly Attribute[] {
    const spread = (part: Attribute): readonly Attribute[] => (part.isUnset ? [] : part.#isList ? part.items : [part]);
    let parts = spread(this);
    for (const name of path.split(".")) parts = parts.flatMap((part) => spread(part.at(name)));
    return parts;
  }

  /** One field, or the value under one key, which may have dots in it. */
  at(name: string): Attribute {
    const { declared } = this.place;
    const field = this.#fieldNamed(name);
    if (!field && (declared?.kind === "named" || declared?.kind === "list" || declared?.kind === "set")) {
      // Another version of the provider may lack the field, and then nothing is known of it.
      this.unit.stack.onUnknownName?.(`${this.unit.type.name} has no attribute "${[...this.path, name].join(".")}"`);
      return this.#part(name, UNKNOWN);
    }
    const [value, key] = [this.#value, field?.name ?? name];
    const found = isMap(value) && Object.hasOwn(value, key) ? value[key] : value instanceof Unknown ? UNKNOWN : null;
    return this.#part(key, found ?? null, field);
  }

  /** The items of a list that are there for certain. If `count` is undefined, there may be others. */
  get items(): readonly Attribute[] {
    let value = this.#value;
    while (value instanceof Unknown && value.origin?.kind === "call" && KEEP_ELEMENTS.includes(value.origin.function))
      value = value.origin.arguments[0] ?? null;
    if (!isList(value)) return [];
    const items = value.map((item, index) => this.#part(index, item));
    return value === this.#value ? items : items.filter((item) => !item.isUnset && item.#value !== "");
  }

  /** The number of items or entries, which is 0 where nothing is set. */
  get count(): number | undefined {
    const value = this.#value;
    return value === null ? 0 : isList(value) ? value.length : isMap(value) ? Object.keys(value).length : undefined;
  }

  /** The items of a list, if all of them are known text. */
  get texts(): readonly string[] | undefined {
    const texts = this.items.flatMap(({ text }) => text ?? []);
    return texts.length === this.count ? texts : undefined;
  }

  /** The entries of a map, or the fields of an object that are set. */
  get entries(): readonly (readonly [key: string, value: Attribute])[] {
    const { declared, isSecret, isRevealed } = this.place;
    const keysAreSecret = isSecret && !isRevealed && declared?.kind !== "named";
    return isMap(this.#value) && !keysAreSecret ? Object.keys(this.#value).map((key) => [key, this.at(key)]) : [];
  }

  /** What JSON text holds, also where a `jsonencode` or a template has Pending parts. Text that is not JSON gives nothing. */
  get json(): Attribute | undefined {
    const decoded = decodeJson(this.value);
    return decoded === undefined ? undefined : this.#derived(decoded);
  }

  /** The known and the unknown stretches of a template. Any other value is its own only piece. */
  get pieces(): readonly Attribute[] {
    const { value } = this;
    if (!(value instanceof Unknown) || value.origin?.kind !== "template") return [this];
    return value.origin.parts.flatMap((part) => (part === "" ? [] : this.#derived(part).pieces));
  }

  /** What a Pending value reads, whatever locals and components it came through. */
  get reference(): Reference | undefined {
    let value: PartialValue | undefined = this.#value;
    while (value instanceof Unknown && value.origin) {
      const { origin }: Unknown = value;
      if (origin?.kind === "attribute") return this.unit.stack.referenceTo(origin.instance, origin.path);
      if (origin?.kind === "call") value = origin.function === "tostring" ? origin.arguments[0] : undefined;
      else {
        const parts: readonly PartialValue[] = origin?.parts.filter((part) => part !== "") ?? [];
        value = parts.length === 1 ? parts[0] : undefined;
      }
    }
    return undefined;
  }

  /** The unit whose attribute this is, if it has one of these types. */
  target(...types: readonly string[]): Unit | undefined {
    const unit = this.reference?.unit;
    return unit?.is(...types) ? unit : undefined;
  }

  /** For a reference to an attribute that the source sets, such as a network's range: that attribute. Otherwise this one. */
  get followed(): Attribute {
    const { reference } = this;
    if (!reference?.unit.has(reference.attribute) || reference.rest.length > 0) return this;
    const source = reference.unit.at(reference.attribute);
    return source.isUnset || source.isIgnored ? this : source.followed;
  }

  /** Two values with the same identity are equal, even if they are Pending. Different identities prove nothing. */
  get identity(): string | undefined {
    const { followed } = this;
    const { value, reference } = followed;
    if (reference) return `\0${[reference.unit.address, reference.attribute, ...reference.rest].join(" ")}\0`;
    if (typeof value !== "object") return String(value);
    if (!(value instanceof Unknown) || value.origin?.kind !== "template") return undefined;
    const pieces = followed.pieces.map(({ identity }) => identity);
    return pieces.includes(undefined) ? undefined : pieces.join("");
  }

  /** The way from the unit, with ubx's own names. */
  get path(): readonly Step[] {
    const { parent, step } = this.place;
    return step === undefined ? (parent?.path ?? []) : [...(parent?.path ?? []), step];
  }

  /** Whether `ignore_changes` covers it, or a part of it. */
  get isIgnored(): boolean {
    const { path } = this;
    return this.unit.instance.resource.lifecycle.ignore_changes.some(
      (ignored) =>
        path.length > 0 && ignored.every((step, at) => at >= path.length || step === null || step === path[at]),
    );
  }

  /** Its path for a message, spelt as the block spells it: `ingress[0].from_port`. */
  get label(): string {
    const { parent, step, field } = this.place;
    const before = parent?.label ?? "";
    if (step === undefined) return before;
    if (typeof step === "number") return `${before}[${step}]`;
    if (!field && parent?.place.isSecret) return `${before}[...]`;
    const name = field ? this.unit.spell(field) : step;
    return !/^[A-Za-z_][\w-]*$/.test(name) ? `${before}[${JSON.stringify(name)}]` : before ? `${before}.${name}` : name;
  }

  /** Its value for a message. That is never a secret, and never long. */
  get shown(): string {
    if (this.place.isSecret) return "this secret value";
    const { value, reference } = this;
    if (reference) return `~${reference.unit.address}.${reference.attribute}`;
    if (typeof value === "object" && value !== null) return "this value";
    return JSON.stringify(typeof value === "string" && value.length > 80 ? `${value.slice(0, 70)}...` : value);
  }

  /** The type of the expression that gives one part of this value. */
  protected givenAt(step: Step): Type | undefined {
    return partType(this.place.given, step);
  }

  get #isList(): boolean {
    const value = this.#value;
    const kind = value instanceof Unknown ? (this.place.declared ?? awaited(value.type)).kind : undefined;
    return isList(value) || kind === "list" || kind === "set" || kind === "tuple";
  }

  #fieldNamed(name: string): SchemaField | undefined {
    const { declared } = this.place;
    return declared?.kind === "named" ? findField(this.unit.stack.schemas.object(declared.name), name) : undefined;
  }

  #part(step: Step, value: PartialValue, field?: SchemaField): Attribute {
    const { declared: whole, isRevealed } = this.place;
    const declared = field?.type ?? (whole && "element" in whole ? whole.element : undefined);
    const given = this.givenAt(step);
    const isSecret = this.place.isSecret === true || field?.secret === true || isSecretAtTop(given);
    return new Attribute(this.unit, value, { parent: this, step, field, declared, given, isSecret, isRevealed });
  }

  #derived(value: PartialValue): Attribute {
    const { isSecret, isRevealed } = this.place;
    return new Attribute(this.unit, value, { parent: this, isSecret, isRevealed });
  }
}
