import ipaddr from "ipaddr.js";
import { asCount, asInteger, asString } from "./arguments.ts";
import { define, variadic, withFirst } from "./definition.ts";
import { badValue } from "./errors.ts";

interface Network {
  /** The first address. */
  readonly start: bigint;
  readonly prefix: number;
  /** The bits of an address: 32 or 128. */
  readonly width: number;
}

export function cidrsubnet(cidr: unknown, newbits: unknown, netnum: unknown): string {
  const network = parseNetwork(cidr, "cidrsubnet");
  const prefix = longerPrefix(network, asCount(newbits, "cidrsubnet: the number of new bits"), "cidrsubnet");
  const offset = BigInt(asCount(netnum, "cidrsubnet: the subnet's number")) * sizeOf({ ...network, prefix });
  if (offset >= sizeOf(network)) throw badValue("cidrsubnet: the subnet's number does not fit in the new bits", netnum);
  return `${addressText(network.start + offset, network.width)}/${prefix}`;
}

export function cidrsubnets(cidr: unknown, ...newbits: unknown[]): string[] {
  return cidrsubnetsOf(cidr, newbits);
}

/** Each subnet starts at the first multiple of its own size after the one before. */
export function cidrsubnetsOf(cidr: unknown, newbits: readonly unknown[]): string[] {
  const network = parseNetwork(cidr, "cidrsubnets");
  let used = 0n;
  return newbits.map((value) => {
    const bits = asInteger(value, "cidrsubnets: each number of new bits");
    if (bits < 1 || bits > 32) throw badValue("cidrsubnets: each number of new bits must be from 1 to 32", bits);
    const prefix = longerPrefix(network, bits, "cidrsubnets");
    const size = sizeOf({ ...network, prefix });
    const offset = ((used + size - 1n) / size) * size;
    used = offset + size;
    if (used > sizeOf(network)) throw badValue("cidrsubnets: the subnets do not fit in the network", cidr);
    return `${addressText(network.start + offset, network.width)}/${prefix}`;
  });
}

/** A negative number counts back from the end: -1 is the last address. */
export function cidrhost(cidr: unknown, hostnum: unknown): string {
  const network = parseNetwork(cidr, "cidrhost");
  const size = sizeOf(network);
  const host = BigInt(asInteger(hostnum, "cidrhost: the host's number"));
  if (host >= size || host < -size) throw badValue("cidrhost: the network has no host of that number", hostnum);
  return addressText(network.start + ((host + size) % size), network.width);
}

export function cidrnetmask(cidr: unknown): string {
  const network = parseNetwork(cidr, "cidrnetmask");
  if (network.width !== 32) throw badValue("cidrnetmask: only an IPv4 network has a netmask", cidr);
  return addressText((1n << 32n) - sizeOf(network), 32);
}

export function cidrcontains(cidr: unknown, contained: unknown): boolean {
  const outer = parseNetwork(cidr, "cidrcontains");
  const text = asString(contained, "cidrcontains: the second argument");
  const inner = parseNetwork(text.includes("/") ? text : `${text}/${text.includes(":") ? 128 : 32}`, "cidrcontains");
  if (inner.width !== outer.width) throw badValue("cidrcontains: one is IPv4, and the other is IPv6", contained);
  return inner.prefix >= outer.prefix && inner.start / sizeOf(outer) === outer.start / sizeOf(outer);
}

function sizeOf({ prefix, width }: Omit<Network, "start">): bigint {
  return 1n << BigInt(width - prefix);
}

function longerPrefix({ prefix, width }: Network, bits: number, name: string): number {
  if (prefix + bits > width) throw badValue(`${name}: the address has no room for so many new bits`, bits);
  return prefix + bits;
}

function parseNetwork(value: unknown, name: string): Network {
  const cidr = asString(value, `${name}: the network`);
  const [, address = "", length] = /^([\da-fA-F:.]{2,64})\/(\d+)$/.exec(cidr) ?? [];
  const hex = address.includes(":") ? ipv6Hex(address) : ipv4Hex(address);
  const prefix = Number(length);
  if (hex === undefined || prefix > 4 * hex.length) {
    throw badValue(`${name}: the network must be in CIDR notation, an address followed by / and a length`, cidr);
  }
  const width = 4 * hex.length;
  const size = sizeOf({ prefix, width });
  return { start: (BigInt(`0x${hex}`) / size) * size, prefix, width };
}

/** Always four decimal parts. ipaddr.js would read "010" as octal, where Terraform reads ten. */
function ipv4Hex(address: string): string | undefined {
  const octets = address.split(".").map(Number);
  return /^\d+(\.\d+){3}$/.test(address) && octets.every((octet) => octet < 256) ? hexOf(octets) : undefined;
}

function ipv6Hex(address: string): string | undefined {
  // ipaddr.js would read "::1.2.3.4" as "::ffff:1.2.3.4", so a dotted end is made hexadecimal first.
  const groups = address.replace(/(?<=:)\d+\.[\d.]*$/, (end) => ipv4Hex(end)?.replace(/^.{4}/, "$&:") ?? "?");
  return ipaddr.IPv6.isValid(groups) ? hexOf(ipaddr.IPv6.parse(groups).toByteArray()) : undefined;
}

function hexOf(bytes: readonly number[]): string {
  return Buffer.from(bytes).toString("hex");
}

function addressText(address: bigint, width: number): string {
  const bytes = [...Buffer.from(address.toString(16).padStart(width / 4, "0"), "hex")];
  return width === 32 ? bytes.join(".") : new ipaddr.IPv6(bytes).toRFC5952String();
}

export const networkFunctions = {
  cidrsubnet: define(cidrsubnet, { prefix: "string", newbits: "int", number: "int" }, "string", {
    summary: "The subnet with that number, `newbits` longer than the prefix.",
  }),
  cidrsubnets: variadic(withFirst(cidrsubnetsOf), { prefix: "string", "...newbits": "int" }, "list(string)", {
    summary: "Consecutive subnets, one for each length.",
  }),
  cidrhost: define(cidrhost, { prefix: "string", number: "int" }, "string", {
    summary: "The address of that host. A negative number counts from the end.",
  }),
  cidrcontains: define(cidrcontains, { prefix: "string", contained: "string" }, "bool", {
    summary: "Whether an address, or all of another prefix, lies within the prefix.",
  }),
  cidrnetmask: define(cidrnetmask, { prefix: "string" }, "string", {
    summary: "An IPv4 prefix's mask, in dotted form.",
  }),
};
