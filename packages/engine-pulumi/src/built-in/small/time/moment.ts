// Times as Go's library reads, shifts and writes them.
import type { Properties } from "../../../properties.ts";
import { must, type Rule } from "../rules.ts";

export interface Moment {
  /** Its UTC fields are those that a clock shows in the moment's zone. */
  readonly clock: Date;
  /** `Z`, or an offset such as `+02:00`. */
  readonly zone: string;
}

const RFC_3339 = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:[.,]\d+)?(Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/;
const DEMAND = 'be a time as RFC 3339 writes it, such as "2030-01-31T12:00:00Z"';

/** A field that overflows carries into the next, so 31 January and a month is in March. */
const SHIFTS = {
  Years: (clock: Date, count: number) => clock.setUTCFullYear(clock.getUTCFullYear() + count),
  Months: (clock: Date, count: number) => clock.setUTCMonth(clock.getUTCMonth() + count),
  Days: (clock: Date, count: number) => clock.setUTCDate(clock.getUTCDate() + count),
  Hours: (clock: Date, count: number) => clock.setUTCHours(clock.getUTCHours() + count),
  Minutes: (clock: Date, count: number) => clock.setUTCMinutes(clock.getUTCMinutes() + count),
  Seconds: (clock: Date, count: number) => clock.setUTCSeconds(clock.getUTCSeconds() + count),
};

export type Unit = "Years" | "Months" | "Days" | "Hours" | "Minutes" | "Seconds";

function parsed(text: string): Moment | undefined {
  const [, fields, zone = ""] = RFC_3339.exec(text) ?? [];
  const clock = new Date(`${fields}Z`);
  if (Number.isNaN(clock.getTime()) || !clock.toISOString().startsWith(`${fields}.`)) return undefined;
  return { clock, zone: zone.endsWith("00:00") ? "Z" : zone };
}

export const timestampRule = (name: string): Rule => must(name, DEMAND, (value) => parsed(String(value)) !== undefined);

/** Without a text, it is now. Fractions of a second are dropped. */
export function momentOf(text: string = new Date().toISOString()): Moment {
  const moment = parsed(text);
  if (!moment) throw new Error(`the time must ${DEMAND}`);
  return moment;
}

export function shifted({ clock, zone }: Moment, unit: Unit, count: number): Moment {
  return { clock: new Date(SHIFTS[unit](new Date(clock), count)), zone };
}

export function formatted({ clock, zone }: Moment): string {
  const year = clock.getUTCFullYear();
  if (!(year >= 0 && year <= 9999)) throw new Error("the time would be outside the years 0 to 9999");
  return clock.toISOString().replace(/\..*/, zone);
}

export const hasPassed = (text: string): boolean => Date.now() > Date.parse(formatted(momentOf(text)));

export function fieldsOf(moment: Moment): Properties {
  const { clock } = moment;
  return {
    year: clock.getUTCFullYear(),
    month: clock.getUTCMonth() + 1,
    day: clock.getUTCDate(),
    hour: clock.getUTCHours(),
    minute: clock.getUTCMinutes(),
    second: clock.getUTCSeconds(),
    unix: Date.parse(formatted(moment)) / 1000,
  };
}

export const FIELDS: readonly string[] = Object.keys(fieldsOf(momentOf()));
