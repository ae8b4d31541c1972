// An attribute that may have any type crosses the wire as a pair: its type in JSON, and its value.
import { isDeepStrictEqual } from "node:util";
import { NOT_YET_KNOWN } from "@ubx/plugin-sdk/commands";

type WireType =
  | string
  | readonly ["list" | "set" | "map", WireType]
  | readonly ["tuple", readonly WireType[]]
  | readonly ["object", Readonly<Record<string, WireType>>];

const isCollection = (value: unknown): value is object => typeof value === "object" && value !== null;

export const isKnown = (value: unknown): boolean =>
  isCollection(value) ? Object.values(value).every(isKnown) : value !== NOT_YET_KNOWN;

function plain(value: unknown, type: WireType = "dynamic"): unknown {
  if (value === null || value === NOT_YET_KNOWN) return value;
  if (type === "dynamic" && Array.isArray(value)) return plain(value[1], JSON.parse(value[0]) as WireType);
  // A number that no double holds exactly, such as 0.1, is sent as text.
  if (typeof type === "string" || !isCollection(value)) return type === "number" ? Number(value) : value;
  const typeAt = (key: string | number): WireType | undefined =>
    type[0] === "tuple" ? type[1][Number(key)] : type[0] === "object" ? type[1][key] : type[1];
  if (Array.isArray(value)) return value.map((item, at) => plain(item, typeAt(at)));
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, plain(part, typeAt(key))]));
}

export const untyped = (attribute: unknown): unknown => plain(attribute);

function typeOf(value: unknown): WireType {
  if (Array.isArray(value)) return ["tuple", value.map(typeOf)];
  if (isCollection(value))
    return ["object", Object.fromEntries(Object.entries(value).map(([key, part]) => [key, typeOf(part)]))];
  if (value === NOT_YET_KNOWN) return "dynamic";
  return typeof value === "number" ? "number" : typeof value === "boolean" ? "bool" : "string";
}

/** The attribute for `value`. That is `prior` if it holds the same, because OpenTofu takes another type for a change. */
export function typed(value: unknown, prior: unknown = null): unknown {
  if (isDeepStrictEqual(untyped(prior), value)) return prior;
  return value === null ? null : [JSON.stringify(typeOf(value)), value];
}
