// `needs`: whether a unit of some type refers to an instance.
import {
  containsUnknown,
  findPending,
  isList,
  isMap,
  Unknown,
  type Instance,
  type PartialValue,
  type SchemaType,
} from "@ubx/ir";
import { BOOL } from "../types/basic.ts";
import { familyOf } from "./type-choice.ts";

/** What the values of one unit show that it reads. */
interface Reads {
  readonly addresses: Set<string>;
  /** Whether a Pending value in it does not show where it comes from. */
  isUnclear: boolean;
}

function collect(value: PartialValue, reads: Reads, seen: Set<object>): void {
  if (typeof value !== "object" || value === null || seen.has(value) || !containsUnknown(value)) return;
  seen.add(value);
  const inside = (parts: readonly PartialValue[]): void => parts.forEach((part) => collect(part, reads, seen));
  if (isList(value)) return inside(value);
  if (isMap(value)) return inside(Object.values(value));
  const { origin } = value;
  if (origin?.kind === "attribute") reads.addresses.add(origin.instance.address);
  else if (origin) inside(origin.kind === "template" ? origin.parts : origin.arguments);
  else reads.isUnclear ||= findPending(value.type) !== undefined;
}

const withHolders = (instance: Instance | undefined): Instance[] =>
  instance ? [instance, ...withHolders(instance.parent)] : [];

/** Whether the block of `unit`, or a component around it, reads the block of `other` or a component around that. */
const dependsOn = (unit: Instance, other: Instance): boolean =>
  withHolders(unit).some(({ parent, resource }) =>
    withHolders(other).some(
      (holder) => holder.parent === parent && resource.dependencies.includes(holder.resource.address),
    ),
  );

/** The words for one object of a type, from the shortest: `account`, `storage_account`. */
function nounsOf(type: SchemaType): string[] {
  const words = familyOf(type).split("_").slice(1);
  return words.map((_, index) => words.slice(-index - 1).join("_"));
}

const valuesAt = ({ props }: Instance, keys: readonly string[]): PartialValue[] =>
  keys.flatMap((key) => (Object.hasOwn(props, key) ? [props[key] ?? null] : []));

/** One text for names that are put together from the same pieces, such as a prefix and the account's id. */
function spellingOf(name: PartialValue): PartialValue {
  const origin = name instanceof Unknown ? name.origin : undefined;
  if (origin?.kind === "attribute") return `\0${[origin.instance.address, ...origin.path].join(".")}\0`;
  const parts = origin?.kind === "template" ? origin.parts.map(spellingOf) : undefined;
  return parts?.every((part) => typeof part === "string") ? parts.join("") : name;
}

/** A name that waits for an input may turn out to be any other. */
const awaitsInput = (name: PartialValue): boolean => name instanceof Unknown && !findPending(name.type);

/**
 * Gives the test for instances of `type`. One of `units` refers to an instance if it reads an attribute of it, or if it
 * gives the instance's written name to an attribute that is called after the type, as `bucket` or `role_name` is.
 */
export function referredToBy(
  units: readonly Instance[],
  type: SchemaType,
  mayBeMore: boolean,
): (instance: Instance) => boolean | Unknown {
  const addresses = new Set<string>();
  const unclear = units.filter(({ props }) => {
    const reads = { addresses, isUnclear: false };
    collect(props, reads, new Set());
    return reads.isUnclear;
  });
  const keys = nounsOf(type).flatMap((noun) => [noun, `${noun}_name`, `${noun}_identifier`]);
  const named = new Set(units.flatMap((unit) => valuesAt(unit, keys)).map(spellingOf));
  const someAwaitsInput = [...named].some(awaitsInput);

  return (instance) => {
    const [name] = valuesAt(instance, ["name", "identifier", ...keys]);
    if (addresses.has(instance.address) || (name != null && named.has(spellingOf(name)))) return true;
    const mayBeNamed = name != null && (someAwaitsInput || (awaitsInput(name) && named.size > 0));
    return (mayBeMore || mayBeNamed || unclear.some((unit) => dependsOn(unit, instance))) && new Unknown(BOOL);
  };
}
