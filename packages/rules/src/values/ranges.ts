// IPv4 ranges. IPv6 ranges are nearly always assigned by the cloud, so nothing is known of them.
import { isIPv4 } from "node:net";
import type { Attribute } from "../frame/attribute.ts";

export interface Range {
  readonly first: number;
  readonly last: number;
  readonly prefixLength: number;
}

/** An address without a slash is a range of one. */
export function parseRange(text: string | undefined): Range | undefined {
  const [, address = "", digits = "32"] = /^([\d.]+)(?:\/(\d\d?))?$/.exec(text ?? "") ?? [];
  const prefixLength = Number(digits);
  if (!isIPv4(address) || prefixLength > 32) return undefined;
  const size = 2 ** (32 - prefixLength);
  const number = address.split(".").reduce((sum, octet) => sum * 256 + Number(octet), 0);
  const first = number - (number % size);
  return { first, last: first + size - 1, prefixLength };
}

export const rangeOf = (attribute: Attribute): Range | undefined => parseRange(attribute.followed.text);

export const isWithin = (inner: Range, outer: Range): boolean => inner.first >= outer.first && inner.last <= outer.last;

/** Whether the range is certain to lie in none of the others. */
export function isOutsideAll(inner: Attribute, outers: readonly Attribute[]): boolean {
  const range = rangeOf(inner);
  const isOutside = (outer: Range | undefined): boolean => Boolean(range && outer && !isWithin(range, outer));
  return outers.length > 0 && outers.every((outer) => isOutside(rangeOf(outer)));
}

/** Each range that overlaps another, with that other. Of the two, the one that is later in the list comes first. */
export function overlaps(attributes: readonly Attribute[]): (readonly [later: Attribute, earlier: Attribute])[] {
  const known = attributes.flatMap((attribute, index) => {
    const range = rangeOf(attribute);
    return range ? { attribute, index, ...range } : [];
  });
  const found: (readonly [Attribute, Attribute])[] = [];
  let widest: (typeof known)[number] | undefined;
  for (const one of known.sort((a, b) => a.first - b.first || b.last - a.last)) {
    if (!widest || one.first > widest.last) widest = one;
    else found.push(one.index > widest.index ? [one.attribute, widest.attribute] : [widest.attribute, one.attribute]);
  }
  return found;
}

/** Whether the text is a port, or two of them in order with a hyphen between. */
export function isPortRange(text: string): boolean {
  const [, from, to = from] = /^\s*(\d+)\s*(?:-\s*(\d+)\s*)?$/.exec(text) ?? [];
  return Number(from) <= Number(to) && Number(to) <= 65535;
}
