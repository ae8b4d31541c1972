// The `rate`, `cron` and `at` expressions that several AWS services share.

const DAY_NAMES = /SUN|MON|TUE|WED|THU|FRI|SAT/gi;

/** The name and the range of each field of a cron expression. */
const FIELDS = [
  ["minute", 0, 59],
  ["hour", 0, 23],
  ["day of the month", 1, 31],
  ["month", 1, 12],
  ["day of the week", 1, 7],
  ["year", 1970, 2199],
] as const;

function cronProblem(text: string): string | undefined {
  const fields = text.trim().split(/\s+/);
  if (fields.length !== 6)
    return `has ${fields.length} fields, and AWS's cron has six: minute, hour, day of the month, month, day of the week and year`;
  if ((fields[2] === "?") === (fields[4] === "?"))
    return "must have ? for exactly one of the day of the month and the day of the week";
  for (const [index, [name, least, most]] of FIELDS.entries()) {
    // What follows / or # is a step or an ordinal, and no value of the field.
    const numbers =
      fields[index]
        ?.replace(DAY_NAMES, "")
        .replace(/[/#]\d+|L-\d+/g, "")
        .match(/\d+/g) ?? [];
    const outside = numbers.map(Number).find((number) => number < least || number > most);
    if (outside !== undefined) return `has ${outside} for the ${name}, which goes from ${least} to ${most}`;
  }
  return undefined;
}

function rateProblem(text: string, agreesInNumber: boolean): string | undefined {
  const [, count, unit, plural] = /^\s*(\d+)\s*(minute|hour|day)(s?)\s*$/i.exec(text) ?? [];
  if (count === undefined || Number(count) === 0)
    return "must be a positive whole number of minutes, hours or days, such as rate(5 minutes)";
  const isOne = Number(count) === 1;
  return agreesInNumber && isOne !== (plural === "")
    ? `must be written rate(${count} ${unit}${isOne ? "" : "s"})`
    : undefined;
}

export interface Dialect {
  readonly forms: readonly ("cron" | "rate" | "at")[];
  /** Whether it refuses `rate(1 hours)` and `rate(5 minute)`. */
  readonly agreesInNumber?: true;
}

/** What is wrong with a schedule, as the rest of a sentence about it. */
export function scheduleProblem(text: string, { forms, agreesInNumber }: Dialect): string | undefined {
  const [, form, inner = ""] = /^(\w+) ?\((.*)\)$/.exec(text.trim()) ?? [];
  if (!forms.some((known) => known === form))
    return `must have the form ${forms.map((known) => `${known}(...)`).join(" or ")}`;
  if (form === "at")
    return /^\d{4}-\d\d-\d\dT\d\d:\d\d/.test(inner) ? undefined : "must have the form at(yyyy-mm-ddThh:mm:ss)";
  return form === "cron" ? cronProblem(inner) : rateProblem(inner, agreesInNumber === true);
}
