import { asString } from "../arguments.ts";
import { define } from "../definition.ts";
import { badValue, EvaluationError } from "../errors.ts";

/** A moment, and the zone in which it was written. */
export interface Timestamp {
  /** Since 1970, in UTC. */
  readonly nanoseconds: bigint;
  /** Minutes east of UTC. */
  readonly offset: number;
}

const SECOND = 1_000_000_000n;
const RFC_3339 = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d+))?(?:Z|([-+])([01]\d|2[0-3]):([0-5]\d))$/;

export function parseTimestamp(value: unknown, subject: string): Timestamp {
  const [, clock = "", fraction = "", sign, hours = 0, minutes = 0] = RFC_3339.exec(asString(value, subject)) ?? [];
  const local = new Date(`${clock}Z`);
  // JavaScript would turn February 30 into a day in March.
  if (Number.isNaN(local.getTime()) || local.toISOString() !== `${clock}.000Z`)
    throw badValue(`${subject} must be a timestamp in RFC 3339's form, such as 2030-01-31T12:00:00Z`, value);
  const offset = (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
  const seconds = BigInt(local.getTime() / 1000 - offset * 60);
  return { nanoseconds: seconds * SECOND + BigInt(fraction.padEnd(9, "0").slice(0, 9)), offset };
}

/** A date whose UTC fields read as the clock in the timestamp's zone does. A fraction of a second is dropped. */
export function clockOf({ nanoseconds, offset }: Timestamp): Date {
  const fraction = ((nanoseconds % SECOND) + SECOND) % SECOND;
  return new Date((Number((nanoseconds - fraction) / SECOND) + offset * 60) * 1000);
}

export const twoDigits = (number: number): string => String(number).padStart(2, "0");

/** `+01:00`. */
export function offsetText(offset: number): string {
  const minutes = Math.abs(offset);
  return `${offset < 0 ? "-" : "+"}${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;
}

const UNITS: Readonly<Record<string, bigint>> = {
  ns: 1n,
  us: 1000n,
  "\u00b5s": 1000n,
  "\u03bcs": 1000n,
  ms: 1_000_000n,
  s: SECOND,
  m: 60n * SECOND,
  h: 3600n * SECOND,
};

function parseDuration(value: unknown): bigint {
  const text = asString(value, "timeadd: the duration");
  const unsigned = text.replace(/^[-+]/, "");
  const parts = [...unsigned.matchAll(/(?=\.?\d)(\d{0,30})(?:\.(\d{0,30}))?(ns|[u\u00b5\u03bc]s|ms|s|m|h)/gy)];
  if (unsigned !== "0" && (parts.length === 0 || parts.map(([part]) => part).join("") !== unsigned))
    throw badValue("timeadd: the duration must be numbers with the units h, m, s, ms, us or ns, such as 1h30m", value);
  const total = parts.reduce(
    (sum, [, whole, fraction = "", unit = ""]) =>
      sum + (BigInt(`${whole}${fraction}`) * (UNITS[unit] ?? 0n)) / 10n ** BigInt(fraction.length),
    0n,
  );
  if (total >= 2n ** 63n) throw badValue("timeadd: the duration is longer than 292 years", value);
  return text.startsWith("-") ? -total : total;
}

export function timeadd(timestamp: unknown, duration: unknown): string {
  const { nanoseconds, offset } = parseTimestamp(timestamp, "timeadd: the first argument");
  const clock = clockOf({ nanoseconds: nanoseconds + parseDuration(duration), offset }).toISOString();
  if (!/^\d/.test(clock)) throw new EvaluationError("timeadd: the result's year is not between 0 and 9999");
  return clock.slice(0, 19) + (offset === 0 ? "Z" : offsetText(offset));
}

export function timecmp(first: unknown, second: unknown): number {
  const a = parseTimestamp(first, "timecmp: the first argument");
  const b = parseTimestamp(second, "timecmp: the second argument");
  return Math.sign(Number(a.nanoseconds - b.nanoseconds));
}

export const timestampFunctions = {
  timeadd: define(timeadd, { timestamp: "string", duration: "string" }, "string", {
    summary: "The timestamp after a duration such as `1h30m`, which may be negative.",
  }),
  timecmp: define(timecmp, { first: "string", second: "string" }, "int", {
    summary: "-1, 0 or 1, as the first timestamp is before, at or after the second.",
  }),
};
