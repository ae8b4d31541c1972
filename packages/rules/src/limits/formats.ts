// The named formats of strings. Where providers differ over a format, its test accepts what any of them accepts.
import { isIPv4, isIPv6 } from "node:net";
import { isJson } from "@ubx/stdlib";

interface Format {
  /** Completes "it must be". */
  readonly name: string;
  readonly test: (text: string) => boolean;
  /** Says more of a text that fails the test, and may correct it. */
  readonly explain?: (text: string) => Explanation | undefined;
}

export interface Explanation {
  readonly reason: string;
  readonly correction?: string;
}

const matching = (name: string, pattern: RegExp): Format => ({ name, test: (text) => pattern.test(text) });

/** Some providers read an address with leading zeros, as Go once did. */
const withoutLeadingZeros = (address: string): string => address.replace(/\b0+(?=\d)/g, "");
const isV4 = (text: string): boolean => isIPv4(withoutLeadingZeros(text));
const isAddress = (text: string): boolean => isV4(text) || isIPv6(text);

/** The number after the slash, if the text is a CIDR block. */
export function prefixLengthOf(text: string): number | undefined {
  const [, address = "", digits] = /^([^/]+)\/(\d+)$/.exec(text) ?? [];
  const longest = isV4(address) ? 32 : isIPv6(address) ? 128 : -1;
  return Number(digits) <= longest ? Number(digits) : undefined;
}

const isCidr = (text: string): boolean => prefixLengthOf(text) !== undefined;

/** For an IPv4 block whose address is not its first, the block as it should be written. */
function startOfBlock(text: string): string | undefined {
  const length = prefixLengthOf(text);
  if (length === undefined || text.includes(":")) return undefined;
  const octets = text.split(/[./]/, 4).map(Number);
  const masked = octets.map((octet, index) => octet & (0xff00 >> Math.max(0, Math.min(8, length - index * 8))));
  return masked.join() === octets.join() ? undefined : `${masked.join(".")}/${length}`;
}

function network(name: string, isOfFamily: (text: string) => boolean): Format {
  return {
    name,
    test: (text) => isOfFamily(text) && isCidr(text) && startOfBlock(text) === undefined,
    explain(text) {
      const correction = isOfFamily(text) ? startOfBlock(text) : undefined;
      return correction ? { reason: "its address must be the first of the block", correction } : undefined;
    },
  };
}

const TIME = String.raw`([01]\d|2[0-3]):[0-5]\d`;
const DAY = "(mon|tue|wed|thu|fri|sat|sun)";

const FORMATS = {
  arn: matching("an ARN, such as arn:aws:iam::123456789012:role/app", /^arn:([^:]*:){4}/),
  awsArn: matching(
    "an ARN with a valid partition, region and account, such as arn:aws:iam::123456789012:role/app",
    /^arn:aws[a-z-]*:[^:]*:([a-z]{2,4}-[a-z-]+-\d+)?:(\d{12}|[a-z][^:]*)?:./s,
  ),
  awsRegion: matching("a region, such as us-east-1", /^[a-z]{2,4}-[a-z-]+-\d+$/),
  awsAccountId: matching("an account id of 12 digits", /^\d{12}$/),
  azureId: matching("an Azure resource id, such as /subscriptions/ID/resourceGroups/NAME", /^\/|subscriptions\//i),
  base64: matching("base64", /^[\w+/\s-]*(=[=\s]*)?$/),
  cidr: { name: "a CIDR block, such as 10.0.0.0/16", test: isCidr },
  network: network("a CIDR block, such as 10.0.0.0/16", () => true),
  ipv4Network: network("an IPv4 CIDR block, such as 10.0.0.0/16", (text) => !text.includes(":")),
  ipv6Network: network("an IPv6 CIDR block, such as 2001:db8::/56", (text) => text.includes(":")),
  domain: matching("a domain name, such as compute.googleapis.com", /\./),
  googleMember: matching(
    "a member with its kind, such as user:EMAIL or serviceAccount:EMAIL, or else allUsers",
    /.:.|project(Owners|Readers|Writers)|all(Authenticated)?Users/,
  ),
  ipv4OrCidr: matching("an IPv4 address or CIDR block", /^(\d{1,3}\.){3}\d{1,3}(\/([0-2]?\d|3[0-2]))?$/),
  seconds: matching("a number of seconds, such as 86400s", /^[\d.]+s$/),
  timeOfDay: matching("a time of the form hh:mm, such as 03:00", new RegExp(`^${TIME}$`)),
  quantity: matching(
    "a quantity, such as 500m, 2 or 512Mi",
    /^\s*[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?\s*$/,
  ),
  integer: matching("a whole number", /^[+-]?\d+$/),
  ip: { name: "an IP address", test: isAddress },
  ipv4: { name: "an IPv4 address", test: (text) => isV4(text.replace(/^::ffff:/i, "")) },
  json: {
    name: "valid JSON",
    test: isJson,
    explain: (text) => (isJson(text.replace(/,(?=\s*[}\]])/g, "")) ? { reason: "it has a trailing comma" } : undefined),
  },
  dailyWindow: matching("a window of the form hh:mm-hh:mm, such as 03:00-04:00", new RegExp(`^${TIME}-${TIME}$`)),
  weeklyWindow: matching(
    "a window of the form ddd:hh:mm-ddd:hh:mm, such as sun:03:00-sun:04:00",
    new RegExp(`^${DAY}:${TIME}-${DAY}:${TIME}$`, "i"),
  ),
  timestamp: matching(
    "an RFC 3339 time, such as 2030-01-31T12:00:00Z",
    /^\d{4}-\d\d-\d\dT\d\d?:\d\d:\d\d([.,]\d+)?(Z|[+-]\d\d:\d\d)$/i,
  ),
  isoDuration: matching("an ISO 8601 duration, such as PT30M", /^[+-]?P[\d.,+TYMWDHS-]*$/i),
  duration: matching("a duration, such as 90s or 1h30m", /^[+-]?(0|([\d.]+([nuµμm]?s|m|h))+)$/),
  email: matching("an email address", /.@./),
  url: matching("a URL", /^[a-z][a-z\d+.-]*:\/\/./i),
  httpsUrl: matching("a URL that starts with https://", /^https:\/\/./i),
  uuid: matching("a UUID", /^(urn:uuid:)?\{?([\da-f]-?){32}\}?$/i),
} as const satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;

export const formatNamed = (name: FormatName): Format => FORMATS[name];
