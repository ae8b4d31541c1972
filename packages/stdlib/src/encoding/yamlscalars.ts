import { badValue } from "../errors.ts";
import { isDecimal, readNumber } from "../numbers/parse.ts";

/** What an unquoted scalar means to Terraform: YAML 1.1's bools and dates, with YAML 1.2's numbers. */
export function plainScalar(source: string): unknown {
  if (/^(|~|null|Null|NULL)$/.test(source)) return null;
  if (/^(y|Y|yes|Yes|YES|on|On|ON|true|True|TRUE)$/.test(source)) return true;
  if (/^(n|N|no|No|NO|off|Off|OFF|false|False|FALSE)$/.test(source)) return false;
  if (isDecimal(source) || /^0(o[0-7]+|x[\da-fA-F]+)$/.test(source)) return readNumber(source, "yamldecode");
  if (/^([-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN))$/.test(source))
    throw badValue("yamldecode: a number is not finite", source);
  return timestamp(source) ?? source;
}

/** A scalar with a tag of YAML's own, such as `!!str`. `type` is the tag's last word. */
export function taggedScalar(source: string, type: string, quoted: boolean): unknown {
  if (type === "binary" && /^[A-Za-z0-9+/=\s]*$/.test(source)) return source;
  if (type === "str" || quoted) return source;
  if (type === "null") return null;
  if (type === "timestamp" && timestamp(source)) return timestamp(source);
  const value = plainScalar(source);
  if (type === "bool" && typeof value === "boolean") return value;
  if ((type === "int" || type === "float") && typeof value === "number") return value;
  throw badValue("yamldecode: a value does not fit its tag", source);
}

/** A date, perhaps with a time, becomes RFC 3339 text in whole seconds. */
function timestamp(source: string): string | undefined {
  const form = /^(\d{4})-(\d\d?)-(\d\d?)(?:([Tt]| +)(\d\d?):(\d\d?):(\d\d?)(?:[.,]\d+)?(Z|[-+]\d\d:\d\d)?)?$/;
  const match = form.exec(source);
  if (!match) return undefined;
  const [, year, month, day, separator = " ", hour, minute, second, zone] = match;
  if (separator.startsWith(" ") !== (zone === undefined)) return undefined;
  const two = (field = "0") => field.padStart(2, "0");
  const local = `${year}-${two(month)}-${two(day)}T${two(hour)}:${two(minute)}:${two(second)}`;
  const date = new Date(`${local}Z`);
  if (Number.isNaN(date.getTime()) || !date.toISOString().startsWith(local)) return undefined;
  return local + (zone === undefined || zone.endsWith("00:00") ? "Z" : zone);
}
