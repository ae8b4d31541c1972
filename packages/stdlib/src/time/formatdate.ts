import { asString } from "../arguments.ts";
import { define } from "../definition.ts";
import { badValue } from "../errors.ts";
import { TextBuilder } from "../strings/builder.ts";
import { clockOf, offsetText, parseTimestamp, twoDigits, type Timestamp } from "./timestamps.ts";

function verbsOf(timestamp: Timestamp): ReadonlyMap<string, string> {
  const clock = clockOf(timestamp);
  const named = (part: Intl.DateTimeFormatOptions): string =>
    clock.toLocaleString("en-US", { ...part, timeZone: "UTC" });
  const [year, hours, zone] = [clock.getUTCFullYear(), clock.getUTCHours(), offsetText(timestamp.offset)];
  const [month, weekday, compactZone] = [named({ month: "long" }), named({ weekday: "long" }), zone.replace(":", "")];
  const numbers = {
    M: clock.getUTCMonth() + 1,
    D: clock.getUTCDate(),
    h: hours,
    H: hours % 12 || 12,
    m: clock.getUTCMinutes(),
    s: clock.getUTCSeconds(),
  };
  const words = {
    YY: twoDigits(year % 100),
    YYYY: String(year).padStart(4, "0"),
    MMM: month.slice(0, 3),
    MMMM: month,
    EEE: weekday.slice(0, 3),
    EEEE: weekday,
    AA: hours < 12 ? "AM" : "PM",
    aa: hours < 12 ? "am" : "pm",
    Z: timestamp.offset === 0 ? "Z" : zone,
    ZZZ: timestamp.offset === 0 ? "UTC" : compactZone,
    ZZZZ: compactZone,
    ZZZZZ: zone,
  };
  const verbs = new Map(Object.entries(words));
  for (const [letter, number] of Object.entries(numbers))
    verbs.set(letter, String(number)).set(letter + letter, twoDigits(number));
  return verbs;
}

/** A run of one letter is a verb. Text in single quotes stays as it is, and two quotes stand for one. */
export function formatdate(format: unknown, timestamp: unknown): string {
  const written = asString(format, "formatdate: the format");
  const verbs = verbsOf(parseTimestamp(timestamp, "formatdate: the second argument"));
  const result = new TextBuilder("formatdate: the result");
  let isQuoted = false;
  for (const [piece, letter] of written.matchAll(/''|'|([A-Za-z])\1{0,5}|[^A-Za-z']+/g)) {
    const text = piece === "''" ? "'" : letter && !isQuoted ? verbs.get(piece) : piece;
    if (text === undefined)
      throw badValue("formatdate: the format has letters that are no verb, and are not quoted", piece);
    if (piece === "'") isQuoted = !isQuoted;
    else result.add(text);
  }
  if (isQuoted) throw badValue("formatdate: a quote in the format is not closed", format);
  return result.toString();
}

export const dateFunctions = {
  formatdate: define(formatdate, { format: "string", timestamp: "string" }, "string", {
    summary: "The timestamp in a format such as `DD MMM YYYY hh:mm ZZZ`. Other letters need single quotes.",
  }),
};
