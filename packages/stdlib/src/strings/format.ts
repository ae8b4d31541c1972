import { asBool, asInteger, asNumber, asString } from "../arguments.ts";
import { variadic, withFirst } from "../definition.ts";
import { jsonencode } from "../encoding/jsonencode.ts";
import { badValue, EvaluationError } from "../errors.ts";
import { checkTextLength } from "../limits.ts";
import { formatFloat, formatInteger, shortestFloat, type Verb } from "../numbers/digits.ts";
import { asText } from "../text.ts";
import { isList } from "../value.ts";
import { TextBuilder } from "./builder.ts";
import { strlen, substr } from "./graphemes.ts";

export function format(template: unknown, ...values: unknown[]): string {
  return formatOf(template, values);
}

export function formatOf(template: unknown, values: readonly unknown[], name = "format"): string {
  const source = asString(template, `${name}: the format`);
  const verbs = /%(?:%|([-+# 0]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([a-zA-Z]))?/g;
  const result = new TextBuilder(`${name}: the result`);
  let copied = 0;
  let position = 0;
  let highest = 0;
  for (const match of source.matchAll(verbs)) {
    const [whole, flags = "", width = "0", precision, explicit, letter] = match;
    const start = match.index ?? 0;
    result.add(source.slice(copied, start));
    copied = start + whole.length;
    if (whole === "%%") {
      result.add("%");
      continue;
    }
    if (!letter) throw badValue(`${name}: a % starts no verb (write %% for a percent sign)`, source.slice(start));
    position = explicit ? Number(explicit) : position + 1;
    highest = Math.max(highest, position);
    if (position > values.length) throw badValue(`${name}: there are too few values for the format`, source);
    const verb = { letter, flags, width: Number(width), precision: precision === undefined ? undefined : +precision };
    result.add(formatValue(values[position - 1], verb, name));
  }
  if (highest < values.length) throw badValue(`${name}: there are too many values for the format`, source);
  result.add(source.slice(copied));
  return result.toString();
}

export function formatlist(template: unknown, ...values: unknown[]): string[] {
  return formatlistOf(template, values);
}

/** Formats once for each position of the lists among `values`. The other values repeat. */
export function formatlistOf(template: unknown, values: readonly unknown[]): string[] {
  asString(template, "formatlist: the format");
  const [length = 1, other] = new Set(values.filter(isList).map((list) => list.length));
  if (other !== undefined) {
    const message = "formatlist: the lists must have the same length";
    throw new EvaluationError(message, `${message}, but have ${length} and ${other}`);
  }
  let total = 0;
  return Array.from({ length }, (_, at) => {
    const row = values.map((value) => (isList(value) ? value[at] : value));
    const line = formatOf(template, row, "formatlist");
    checkTextLength((total += line.length), "formatlist: the result");
    return line;
  });
}

function formatValue(value: unknown, verb: Verb, name: string): string {
  const { letter, precision = 0 } = verb;
  checkTextLength(Math.max(verb.width, precision), `${name}: the result`);
  if ("bdoxX".includes(letter)) return formatInteger(asInteger(value, `${name}: the value of an integer verb`), verb);
  if ("eEfgG".includes(letter)) return formatFloat(asNumber(value, `${name}: the value of a number verb`), verb);
  if (letter === "t") return String(asBool(value, `${name}: the value of a bool verb`));
  if (letter === "v") return pad(verb.flags.includes("#") ? jsonencode(value) : defaultForm(value), verb);
  if (letter !== "s" && letter !== "q") throw badValue(`${name}: the format has an unknown verb`, `%${letter}`);
  const whole = asText(value, `${name}: the value of a text verb`);
  const string = precision > 0 ? substr(whole, 0, precision) : whole;
  return pad(letter === "q" ? jsonencode(string) : string, verb);
}

function defaultForm(value: unknown): string {
  if (typeof value === "string") return value;
  return typeof value === "number" ? shortestFloat(value) : jsonencode(value);
}

function pad(string: string, { width, flags }: Verb): string {
  if (width === 0) return string;
  const padding = (flags.includes("0") ? "0" : " ").repeat(Math.max(0, width - strlen(string)));
  return flags.includes("-") ? string + padding : padding + string;
}

export const formatFunctions = {
  format: variadic(withFirst(formatOf), { format: "string", "...values": "any" }, "string", {
    summary: "Fills in verbs such as `%s`, `%d` and `%.2f`.",
  }),
  formatlist: variadic(withFirst(formatlistOf), { format: "string", "...values": "any" }, "list(string)", {
    summary: "Calls `format` once for each element of the values that are lists.",
  }),
};
