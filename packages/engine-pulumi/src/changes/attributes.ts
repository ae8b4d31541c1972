// Gives Pulumi's properties ubx's attribute names. The fields of a schema object are renamed, and map keys are not.
import { isDeepStrictEqual } from "node:util";
import type { StepEventMetadata } from "@pulumi/pulumi/automation/index.js";
import { isMap, type SchemaObject, type Type, type Value } from "@ubx/ir";
import type { AttributeChange, FoundObject, ShownValue, StoredResource } from "@ubx/plugin-sdk/engine";
import { pairElements } from "@ubx/plugin-sdk/rules";
import { holds, isRecord, isSecret, isSpecial, UNKNOWN, type Properties } from "../properties.ts";
import { snakeCase } from "../state/addresses.ts";

/** The schema of one resource type. */
export interface Shape {
  readonly inputs: string;
  readonly outputs: string;
  object(key: string): SchemaObject | undefined;
}

type Key = string | number;

/** A place within a resource's properties. */
interface Place {
  readonly shape: Shape | undefined;
  readonly type: Type | undefined;
  /** In ubx spelling. */
  readonly path: string;
  /** In Pulumi's. */
  readonly keys: readonly Key[];
}

const isHidden = (value: unknown): boolean => value === UNKNOWN || isSecret(value);
const isCollection = (value: unknown): boolean => typeof value === "object" && value !== null && !isSpecial(value);

function partAt(value: unknown, key: Key): unknown {
  if (Array.isArray(value)) return typeof key === "number" ? (value[key] ?? undefined) : undefined;
  return isRecord(value) && Object.hasOwn(value, key) ? (value[key] ?? undefined) : undefined;
}

function keysOf(...values: readonly unknown[]): Key[] {
  const keys = values.flatMap((value): Key[] =>
    Array.isArray(value) ? [...value.keys()] : isRecord(value) ? Object.keys(value) : [],
  );
  return [...new Set(keys)];
}

/** A resource's attributes. Pulumi and its providers keep their own records beside them, under such names as `__meta`. */
const attributesOf = (...values: readonly unknown[]): Key[] =>
  keysOf(...values).filter((key) => !String(key).startsWith("__"));

/** Providers also add a list of the names that they have filled in to each object, and an empty one to each map. */
function innerKeysOf({ type }: Place, ...values: readonly unknown[]): Key[] {
  const isRecordOfDefaults = (part: unknown): boolean =>
    part === undefined || (Array.isArray(part) && (type?.kind !== "map" || part.length === 0));
  return keysOf(...values).filter(
    (key) => key !== "__defaults" || !values.every((value) => isRecordOfDefaults(partAt(value, key))),
  );
}

function enter(place: Place, key: Key): Place & { readonly name: string } {
  const { shape, path } = place;
  const options = place.type?.kind === "union" ? place.type.options : [place.type];
  const type = options.find(
    (option) =>
      (typeof key === "number") === (option?.kind === "list" || option?.kind === "set") &&
      option &&
      ("element" in option || option.kind === "named"),
  );
  const field =
    type?.kind === "named" ? shape?.object(type.name)?.fields.find(({ pulumi }) => pulumi === key) : undefined;
  const name = field?.name ?? (path === "" ? snakeCase(String(key)) : String(key));
  const step = path === "" ? name : field ? `.${name}` : `[${JSON.stringify(key)}]`;
  return {
    shape,
    type: field?.type ?? (type && "element" in type ? type.element : undefined),
    path: path + step,
    keys: [...place.keys, key],
    name,
  };
}

function spell(value: unknown, place: Place): Value {
  if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") return value;
  if (Array.isArray(value)) return value.map((element, index) => spell(element, enter(place, index)));
  if (!isRecord(value)) return null;
  if (isSpecial(value)) {
    const hash = typeof value.hash === "string" ? ` (${value.hash.slice(0, 12)})` : "";
    return `${String(value.path ?? value.uri ?? value.urn ?? "asset")}${hash}`;
  }
  return Object.fromEntries(
    innerKeysOf(place, value).map((key) => {
      const inner = enter(place, key);
      return [inner.name, spell(value[key], inner)];
    }),
  );
}

function show(value: unknown, place: Place): ShownValue {
  if (holds(value, isSecret)) return { kind: "secret" };
  return holds(value, (part) => part === UNKNOWN) ? { kind: "unknown" } : { kind: "known", value: spell(value, place) };
}

interface Leaf {
  readonly place: Place;
  readonly old: unknown;
  readonly next: unknown;
}

const withoutDefaults = (value: unknown): unknown => (isRecord(value) ? { ...value, __defaults: null } : value);

/** Where two values differ, or may differ: Pulumi's events show every secret as the same placeholder. */
function leaves(old: unknown, next: unknown, place: Place): Leaf[] {
  if (isDeepStrictEqual(old, next) && !holds(old, isHidden)) return [];
  const present = [old, next].filter((value) => value !== undefined);
  const alike = present.every(isCollection) && (present.length === 1 || Array.isArray(old) === Array.isArray(next));
  const isFlatList = present.every((value) => Array.isArray(value) && !value.some(isCollection));
  const opens = alike && (holds(present, isHidden) || (present.length === 2 && !isFlatList));
  if (!opens) return [{ place, old, next }];
  // With a secret, an element must be compared with the one in its place, which may show the same text in clear.
  if (Array.isArray(old) && Array.isArray(next) && !holds(present, isSecret))
    return pairElements(old.map(withoutDefaults), next.map(withoutDefaults)).flatMap(([from = -1, to = -1]) =>
      leaves(partAt(old, from), partAt(next, to), enter(place, to === -1 ? from : to)),
    );
  return innerKeysOf(place, old, next).flatMap((key) => leaves(partAt(old, key), partAt(next, key), enter(place, key)));
}

function changeAt({ place, old, next }: Leaf): AttributeChange {
  // What has just become a secret, or has just stopped being one, may well be the same text on both sides.
  const conceal = holds([old, next], isSecret);
  const side = (value: unknown): ShownValue => (conceal && value !== UNKNOWN ? { kind: "secret" } : show(value, place));
  return {
    path: place.path,
    ...(old === undefined ? {} : { old: side(old) }),
    ...(next === undefined ? {} : { new: side(next) }),
  };
}

const top = (shape: Shape | undefined, side: "inputs" | "outputs"): Place => ({
  shape,
  type: shape && { kind: "named", name: shape[side] },
  path: "",
  keys: [],
});

/** `rules[0].port`, `tags["a.b"]`. */
function parsePropertyPath(path: string): string[] {
  const steps = path.matchAll(/\["((?:[^"\\]|\\.)*)"\]|\[(\d+)\]|([^.[]+)/g);
  return [...steps].map(([, quoted, index, bare]) => quoted?.replace(/\\(.)/g, "$1") ?? index ?? bare ?? "");
}

const overlap = (a: readonly Key[], b: readonly Key[]): boolean =>
  a.every((key, index) => index >= b.length || String(key) === String(b[index]));
const isOpaque = ({ old, next }: Leaf): boolean => isSecret(old) && isSecret(next);

/** A refresh fills the elements of a list with the provider's empty values, which the source then seems to unset. */
const isFiller = ({ place, old, next }: Leaf): boolean =>
  next === undefined &&
  place.keys.slice(0, -1).some((key) => typeof key === "number") &&
  typeof place.keys.at(-1) === "string" &&
  [false, "", [], {}].some((empty) => isDeepStrictEqual(old, empty));

/** The resource is replaced because its provider's settings differ, as with another region. */
function providerChange({ old, new: next }: StepEventMetadata): AttributeChange {
  const nameOf = (reference = ""): ShownValue => ({ kind: "known", value: reference.split("::").at(-2) ?? "" });
  return { path: "provider", old: nameOf(old?.provider), new: nameOf(next?.provider), forcesReplacement: true };
}

/** What a step changes in a resource's inputs. */
export function attributeChanges(step: StepEventMetadata, shape: Shape | undefined): AttributeChange[] {
  const root = top(shape, "inputs");
  const details = Object.entries(step.detailedDiff ?? {}).map(([path, { diffKind }]) => ({
    keys: parsePropertyPath(path),
    replaces: diffKind.endsWith("-replace"),
  }));
  const named = new Set([...(step.diffs ?? []), ...(step.keys ?? []), ...details.flatMap(({ keys }) => keys[0] ?? [])]);
  const all = attributesOf(step.old?.inputs, step.new?.inputs);
  // A replacement is made from the source alone, so what `ignore_changes` hides from the provider's diff changes too.
  const isVisible = (key: Key): boolean =>
    leaves(partAt(step.old?.inputs, key), partAt(step.new?.inputs, key), root).some((leaf) => !isOpaque(leaf));
  const unnamed = step.op.includes("replace") ? all.filter(isVisible).map(String) : [];
  const keys =
    named.size > 0 ? [...new Set([...named, ...unnamed])].filter((key) => !key.startsWith("__")).sort() : all;

  return keys.flatMap((key) => {
    const place = enter(root, key);
    const next = partAt(step.new?.inputs, key);
    if (key === "provider" && step.old?.provider !== step.new?.provider) return providerChange(step);
    let found = leaves(partAt(step.old?.inputs, key), next, place);
    // The provider saw a change that the inputs do not show, so the real object differs from what was asked for.
    if (found.length === 0 && named.size > 0 && next !== undefined)
      found = leaves(partAt(step.old?.outputs, key), next, place);

    const own = details.filter((detail) => detail.keys[0] === key);
    const isNamed = (leaf: Leaf): boolean => own.some((detail) => detail.keys.join() === leaf.place.keys.join());
    if (!found.every(isFiller)) found = found.filter((leaf) => !isFiller(leaf) || isNamed(leaf));
    const onlySecretsCouldDiffer = named.size > 0 && own.length === 0 && found.every(isOpaque);
    // The provider's positions in a list need not be those of the elements that are shown.
    const forcing = own.filter(({ replaces }) => replaces);
    const isPinpointed = found.some((leaf) => forcing.some((detail) => overlap(detail.keys, leaf.place.keys)));
    return found.flatMap((leaf) => {
      const relevant = own.filter((detail) => overlap(detail.keys, leaf.place.keys));
      if (isOpaque(leaf) && relevant.length === 0 && !onlySecretsCouldDiffer) return [];
      const forces = isPinpointed
        ? relevant.some(({ replaces }) => replaces)
        : forcing.length > 0 || step.keys?.includes(String(key));
      return { ...changeAt(leaf), ...(forces ? { forcesReplacement: true } : {}) };
    });
  });
}

/** A first read fills in the empty values that a create has left out. */
const isBlank = ({ old, next }: Leaf): boolean =>
  [old, next].every((value) => [undefined, "", [], {}].some((empty) => isDeepStrictEqual(value, empty)));

/**
 * What a refresh found. Pulumi calls it an update only if the provider would undo it, and then, if nothing else differs, the
 * secrets must. The outputs that `isWatched` accepts count in any case.
 */
export function driftChanges(
  step: StepEventMetadata,
  shape: Shape | undefined,
  isWatched: (attribute: string) => boolean = () => false,
): AttributeChange[] {
  const compare = (side: "inputs" | "outputs"): Leaf[] => {
    const [old, next] = [step.old?.[side], step.new?.[side]];
    return attributesOf(old, next).flatMap((key) =>
      leaves(partAt(old, key), partAt(next, key), enter(top(shape, side), key)),
    );
  };
  const inInputs = compare("inputs");
  const [inputs = [], outputs = []] = [inInputs, compare("outputs")].map((found) =>
    found.filter((leaf) => !isOpaque(leaf) && !isBlank(leaf)),
  );
  const shown = step.op === "update" ? ([inputs, outputs].find((found) => found.length > 0) ?? inInputs) : [];
  const watched = outputs.filter(
    ({ place }) =>
      isWatched(place.path.replace(/[.[].*/s, "")) && shown.every((leaf) => leaf.place.keys[0] !== place.keys[0]),
  );
  return [...shown, ...watched].map(changeAt);
}

/** Outputs keep their names, and each is shown whole. A secret that stays one cannot be compared. */
export function outputChanges(old: Properties | undefined, next: Properties | undefined): AttributeChange[] {
  return keysOf(old, next).flatMap((name) => {
    const leaf = {
      place: { ...top(undefined, "outputs"), path: String(name) },
      old: partAt(old, name),
      next: partAt(next, name),
    };
    return isDeepStrictEqual(leaf.old, leaf.next) ? [] : changeAt(leaf);
  });
}

/** The attributes that are wholly known and not secret. */
export function knownAttributes(
  values: Properties | undefined,
  shape: Shape | undefined,
  side: "inputs" | "outputs",
): Record<string, Value> {
  return Object.fromEntries(
    attributesOf(values).flatMap((key) => {
      const place = enter(top(shape, side), key);
      const shown = show(partAt(values, key), place);
      return shown.kind === "known" && shown.value !== null ? [[place.name, shown.value]] : [];
    }),
  );
}

/** The inputs that the schema knows. Whatever Pulumi or the schema calls secret is left out, as is text that `holdsSecret`. */
export function foundAttributes(inputs: Properties, shape: Shape, holdsSecret: (text: string) => boolean): FoundObject {
  const secrets: Key[][] = [];
  function read(value: unknown, place: Place, names: Key[], isMarked = false): Value {
    const texts = typeof value === "string" ? [value] : place.type?.kind === "map" ? keysOf(value).map(String) : [];
    if (isMarked || isSecret(value) || texts.some(holdsSecret)) {
      secrets.push(names);
      return null;
    }
    if (!isCollection(value)) return spell(value, place);
    if (Array.isArray(value)) return value.map((element, at) => read(element, enter(place, at), [...names, at]));
    const fields = place.type?.kind === "named" ? shape.object(place.type.name)?.fields : undefined;
    return Object.fromEntries(
      innerKeysOf(place, value).flatMap((key) => {
        const [part, inner] = [partAt(value, key), enter(place, key)];
        const field = fields?.find(({ pulumi }) => pulumi === key);
        const isLeftOut = part === undefined || (fields && !field) || (isSpecial(part) && !isSecret(part));
        return isLeftOut ? [] : [[inner.name, read(part, inner, [...names, inner.name], field?.secret)]];
      }),
    );
  }
  const attributes = read(inputs, top(shape, "inputs"), []);
  return { attributes: isMap(attributes) ? attributes : {}, secrets };
}

export function storedAttributes(
  outputs: Properties | null | undefined,
  shape: Shape | undefined,
): StoredResource["attributes"] {
  return attributesOf(outputs)
    .flatMap((key) => leaves(undefined, partAt(outputs, key), enter(top(shape, "outputs"), key)))
    .map(({ place, next }) => ({ path: place.path, value: show(next, place) }));
}
