// A resource's attributes as they cross the wire.
import { decode, encode, ExtData } from "@msgpack/msgpack";
import { NOT_YET_KNOWN } from "@ubx/plugin-sdk/commands";
import type { Encoded } from "../generated/tfplugin6.ts";

export type Attributes = Readonly<Record<string, unknown>>;

/** Every extension stands for an unknown value, and this one says nothing more about it. */
const UNKNOWN = new ExtData(0, new Uint8Array(1));

const isMap = (value: unknown): value is Attributes => typeof value === "object" && value !== null;

function withParts(value: unknown, change: (part: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map(change);
  return isMap(value) ? Object.fromEntries(Object.entries(value).map(([key, part]) => [key, change(part)])) : value;
}

function fromWire(value: unknown): unknown {
  if (value instanceof ExtData) return NOT_YET_KNOWN;
  return value instanceof Uint8Array ? Buffer.from(value).toString() : withParts(value, fromWire);
}

const toWire = (value: unknown): unknown => (value === NOT_YET_KNOWN ? UNKNOWN : withParts(value, toWire));

/** Null for an object that does not exist. */
export function decodeAttributes(encoded: Encoded | undefined): Attributes | null {
  // The library's own decoding of text would drop a byte order mark.
  const value = encoded && fromWire(decode(encoded.msgpack, { rawStrings: true }));
  return isMap(value) ? value : null;
}

export const decodeText = ({ msgpack }: Encoded): string => String(fromWire(decode(msgpack, { rawStrings: true })));

export function encodeAttributes(attributes: Attributes | null): Encoded {
  return { msgpack: Buffer.from(encode(toWire(attributes))), json: Buffer.alloc(0) };
}
