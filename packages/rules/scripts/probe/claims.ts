// Reads what a provider's message claims. A claim is only a candidate: messages can mislead.
import type { FormatName } from "../../src/limits/formats.ts";
import type { ValueLimits } from "../../src/limits/limits.ts";
import { fromGo } from "./go-pattern.ts";

export interface Claim {
  readonly limits: ValueLimits;
  /** Whether a library wrote the message from the rule itself, where a person might have described it loosely. */
  readonly isGenerated: boolean;
}

type Reader = readonly [RegExp, (first: string, second: string) => ValueLimits | undefined];

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const NUMBER = String.raw`(-?\d+(?:\.\d+)?)`;

function unquote(quoted: string): string {
  try {
    return JSON.parse(quoted);
  } catch {
    return quoted.slice(1, -1);
  }
}

const listIn = (text: string): string[] => text.match(new RegExp(QUOTED, "g"))?.map(unquote) ?? text.split(" ");

function matching(source: string): ValueLimits | undefined {
  const pattern = fromGo(source);
  return pattern === undefined ? undefined : { patterns: [pattern] };
}

/** From the example in the message. One with a scope may begin with any resource's id. */
function azureId(example: string): ValueLimits {
  if (!example.startsWith("/subscriptions/") || example.includes("some-resource-group")) return { format: "azureId" };
  const segments = example.split("/");
  const isFixed = (index: number): boolean => index % 2 === 1 || index === 0 || segments[index - 1] === "providers";
  return { azureId: segments.map((segment, index) => (isFixed(index) ? segment : "*")).join("/") };
}

const ONE_OF = /(?:to be one of|value must be one of:|Valid Values:) \[(.*?)\](?:, got|\s*$)/s;

const GENERATED_FOR_STRINGS: readonly Reader[] = [
  [ONE_OF, (list) => ({ values: [...new Set(listIn(list))] })],
  [
    /(?:expected length of \S+ to be in the range \(|(?:string length|character count) must be between )(\d+)(?: - | and )(\d+)/,
    (min, max) => ({ minLength: Number(min), maxLength: Number(max) }),
  ],
  [/(?:string length|character count) must be at least (\d+)/, (min) => ({ minLength: Number(min) })],
  [/(?:string length|character count) must be at most (\d+)/, (max) => ({ maxLength: Number(max) })],
  [/between (\d+) and (\d+) significant bits/, (min, max) => ({ prefixLength: [Number(min), Number(max)] })],
  [/to have prefix (\S+), got/, (prefix) => ({ prefix })],
  [/strconv\.ParseInt/, () => ({ format: "integer" })],
  [/to not be an empty string/, () => ({ minLength: 1 })],
  [
    new RegExp(`(?:to match regular expression|doesn't match regexp|did not match regex) (${QUOTED})`),
    (text) => matching(unquote(text)),
  ],
  [/value must match regular expression '(.*)', got/s, matching],
  [/Expected a .* ID that matched[^>]*> (\/\S*)/s, azureId],
];

const DESCRIBED_FOR_STRINGS: readonly Reader[] = [
  [/is an invalid ARN/, () => ({ format: "arn" })],
  [/^\S+ (must not|cannot) be (empty|blank)\W*$/, () => ({ minLength: 1 })],
  [/(?:must|doesn't) (?:end with|have suffix) ['"`]([^'"`]+)['"`](?! or|, ['"`])/, (suffix) => ({ suffix })],
  [/IAM members must have/, () => ({ format: "googleMember" })],
  [/must start with IPV4 address and\/or slash/, () => ({ format: "ipv4OrCidr" })],
  [/Invalid rotation period format/, () => ({ format: "seconds" })],
  [/to be a domain like/, () => ({ format: "domain" })],
  [/in the format HH:mm/, () => ({ format: "timeOfDay" })],
  [/as "2006-01-02T15:04:05Z07:00"/, () => ({ format: "timestamp" })],
  [/\(must begin with ([\w-]+)\)/, (prefix) => ({ prefix })],
  [/must begin and end with a slash/, () => ({ prefix: "/", suffix: "/" })],
  [/name not its ARN/, () => ({ patterns: ["^(?!arn:)"] })],
  [/valid function name or function ARN/, () => ({ characters: { allowed: "aA0$-.:_" } })],
  [/look like AWS Region|valid AWS Region Code/, () => ({ format: "awsRegion" })],
  [/Could not unmarshal|looking for beginning of value/, () => ({ format: "json" })],
  [/`NestedItemType`|expected a version(ed|less) ID/, () => ({ format: "url" })],
  [/pars(e|ing) Azure ID/i, () => ({ format: "azureId" })],
  [/("\^(?:[^"\\]|\\.)*\$")/, (text) => matching(unquote(text))],
  [/(?:^|[\s`'(/])(\^\S+\$)(?:$|[\s`'),./])/, matching],
  [/must (?:begin|start) with (?:a )?(\/)\W*$/, (prefix) => ({ prefix })],
  [/must (?:begin|start) with (?:the prefix |a )?['"`]([^'"`]+)['"`](?!,| or)/, (prefix) => ({ prefix })],
];

/** The first that fits is taken. */
const FORMAT_WORDS: readonly (readonly [RegExp, readonly FormatName[]])[] = [
  [/invalid JSON|valid JSON|JSON (String|policy)/i, ["json"]],
  [/(\bIP(v4)?\b.* or .*CIDR|CIDR.* or .*\bIP)/i, ["ip", "cidr"]],
  [/CIDR/i, ["cidr"]],
  [/IPv4 address/i, ["ipv4"]],
  [/valid IP\b|IP(v6)? address/i, ["ip"]],
  [/\bARN\b/, ["arn"]],
  [/AWS Account ID/i, ["awsAccountId"]],
  [/base-?64/i, ["base64"]],
  [/ddd:hh24:mi-/, ["weeklyWindow"]],
  [/hh24:mi-/, ["dailyWindow"]],
  [/RFC ?3339/i, ["timestamp"]],
  [/ISO ?8601|'P' period mark/i, ["isoDuration"]],
  [/time: invalid duration|parsed as a duration/, ["duration"]],
  [/\b[UG]UID\b/i, ["uuid"]],
  [/e-?mail/i, ["email"]],
  [/to have a host|url with schema|valid url/i, ["url"]],
];

const range = (min: string, max: string): ValueLimits => ({ min: Number(min), max: Number(max) });

const GENERATED_FOR_NUMBERS: readonly Reader[] = [
  [/to be in the range \((\d+) - (\d+)\) or -1/, (min, max) => ({ anyOf: [range(min, max), { values: [-1] }] })],
  [ONE_OF, (list) => ({ values: [...new Set(listIn(list).map(Number))] })],
  [new RegExp(String.raw`to be in the range \(${NUMBER} - ${NUMBER}\)`), range],
  [new RegExp(`value must be between ${NUMBER} and ${NUMBER}`), range],
  [new RegExp(String.raw`(?:to|value must) be at least \(?${NUMBER}`), (min) => ({ min: Number(min) })],
  [new RegExp(String.raw`(?:to|value must) be at most \(?${NUMBER}`), (max) => ({ max: Number(max) })],
  [/to be a valid port number, got/, () => ({ min: 1, max: 65_535 })],
  [/valid port number/, () => ({ min: 0, max: 65_535 })],
  [/to be divisible by (\d+)/, (step) => ({ multipleOf: Number(step) })],
];

function firstReading(readers: readonly Reader[], message: string, isGenerated: boolean): Claim | undefined {
  for (const [wording, read] of readers) {
    const match = wording.exec(message);
    const limits = match && read(match[1] ?? "", match[2] ?? "");
    if (limits) return { limits, isGenerated };
  }
  return undefined;
}

function namedFormat(message: string): Claim | undefined {
  const [, formats = []] = FORMAT_WORDS.find(([words]) => words.test(message)) ?? [];
  const options = formats.map((format) => ({ format }));
  return options[0] && { limits: options.length === 1 ? options[0] : { anyOf: options }, isGenerated: false };
}

export const withoutValue = (message: string, value: string): string =>
  value.length > 3 ? message.replaceAll(value, "") : message;

/** The pattern that follows is that of one part of the ARN, and not of the whole. */
const ABOUT_PART = /is an invalid ARN: (?!arn:)/;

export function readClaim(message: string, value: string | number): Claim | undefined {
  if (typeof value === "number") return firstReading(GENERATED_FOR_NUMBERS, message, true);
  if (ABOUT_PART.test(message)) return undefined;
  // The value that the message quotes, and the attribute's name, must not be taken for its words.
  const words = withoutValue(message, value).replace(/"[\w.]+"|\w*_\w*/g, "");
  // A value that is itself a pattern would be taken for the rule.
  const said = value.startsWith("^")
    ? withoutValue(withoutValue(message, value), value.replaceAll("\\", "\\\\"))
    : message;
  return (
    firstReading(GENERATED_FOR_STRINGS, said, true) ??
    firstReading(DESCRIBED_FOR_STRINGS, said, false) ??
    namedFormat(words)
  );
}

export const numbersIn = (message: string): number[] => (message.match(/(?<![\w.])-?\d+(\.\d+)?/g) ?? []).map(Number);
