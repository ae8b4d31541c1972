// Which proxy a request goes through, by Go's reading of HTTP_PROXY, HTTPS_PROXY and NO_PROXY.
import { BlockList, isIP } from "node:net";
import type { Variables } from "../../../run/surroundings.ts";

/** Without the brackets of an IPv6 address. */
export const hostOf = ({ hostname }: URL): string => hostname.replace(/^\[|\]$/g, "");
export const portOf = ({ port, protocol }: URL): string => port || (protocol === "https:" ? "443" : "80");

function isInRange(host: string, address: string, bits?: number): boolean {
  const [family, most] = isIP(address) === 4 ? (["ipv4", 32] as const) : (["ipv6", 128] as const);
  if (isIP(host) !== isIP(address) || (bits ?? 0) > most) return false;
  const range = new BlockList();
  range.addSubnet(address, bits ?? most, family);
  return range.check(host, family);
}

/** An entry is `*`, a range, or an address or a domain with an optional port. A leading dot means only subdomains. */
function exempts(entry: string, url: URL): boolean {
  const host = hostOf(url);
  const [, address = "", bits] = /^(.*)\/(\d+)$/.exec(entry) ?? [];
  if (entry === "*" || isIP(address)) return entry === "*" || isInRange(host, address, Number(bits));
  const [, name = entry, port] = isIP(entry) ? [] : (/^\[?(.*?)\]?:(\d+)$/.exec(entry) ?? []);
  if (name === "" || (port !== undefined && port !== portOf(url))) return false;
  if (isIP(name)) return isInRange(host, name);
  const domain = name.replace(/^\*\./, ".");
  return domain.startsWith(".") ? host.endsWith(domain) : host === domain || host.endsWith(`.${domain}`);
}

export function proxyFor(url: URL, variables: Variables): URL | undefined {
  const setting = (name: string): string => variables[name] || variables[name.toLowerCase()] || "";
  const name = url.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
  const given = setting(name);
  const exempt = ["127.0.0.0/8", "::1", ...setting("NO_PROXY").toLowerCase().split(",")];
  if (given === "" || url.hostname === "localhost" || exempt.some((entry) => exempts(entry.trim(), url)))
    return undefined;
  const text = given.includes("://") ? given : `http://${given}`;
  if (!/^https?:/i.test(text) || !URL.canParse(text)) throw new Error(`${name} must be an http:// or https:// URL`);
  return new URL(text);
}
