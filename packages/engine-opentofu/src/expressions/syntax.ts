// OpenTofu's expression syntax. Each function gives code that needs no parentheses around it.
import { isList, type Value } from "@ubx/plugin-sdk";
import { Refusal } from "../refusal.ts";

/** The only way in for a user's text, so that `${` and `%{` stay text. */
export function quote(text: string): string {
  if (text !== text.normalize("NFC") || /\p{Surrogate}/u.test(text))
    throw new Refusal("some of its text is not in Unicode's normal form C, so OpenTofu would change it");
  const escaped = text.replace(/["\\]|[$%](?=[{$%]|$)|[^ -~\p{L}]/gu, (character) => {
    if (character === '"' || character === "\\") return `\\${character}`;
    const digits = (character.codePointAt(0) ?? 0).toString(16);
    return digits.length > 4 ? `\\U${digits.padStart(8, "0")}` : `\\u${digits.padStart(4, "0")}`;
  });
  return `"${escaped}"`;
}

/** A string of the JSON configuration that stands for the value of `code`. */
export const embed = (code: string): string => `\${${code}}`;

/** A string of the JSON configuration that stands for this very text. */
export function embedText(text: string): string {
  return /^[ -~]*$/.test(text) && !/[$%]\{/.test(text) ? text : embed(quote(text));
}

export const call = (name: string, ...args: readonly string[]): string => `${name}(${args.join(", ")})`;
export const tuple = (items: readonly string[]): string => `[${items.join(", ")}]`;

export function object(pairs: readonly (readonly [key: string, value: string])[]): string {
  return `{${pairs.map(([key, value]) => `${quote(key)} = ${value}`).join(", ")}}`;
}

/** The code for a part of the JSON configuration, whose strings have come from `embed` or `embedText`. */
export function codeOf(value: Value): string {
  if (typeof value === "string") return value.startsWith("${") ? value.slice(2, -1) : quote(value);
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (isList(value)) return tuple(value.map(codeOf));
  return `{${Object.entries(value)
    .map(([key, part]) => `(${codeOf(key)}) = ${codeOf(part)}`)
    .join(", ")}}`;
}

/** OpenTofu computes with 512 bits, and ubx with doubles. `pow` is the one function that rounds to a double. */
export const double = (code: string): string => (/^\d{1,15}$/.test(code) ? code : call("pow", code, "1"));

export function number(value: number): string {
  const digits = value < 0 ? `(${value})` : String(value);
  return Math.abs(value) > Number.MAX_SAFE_INTEGER ? double(digits) : digits;
}

/** OpenTofu has no way to raise an error, but a conversion that fails quotes its text. */
export const failure = (message: string): string => call("tobool", quote(`ubx: ${message.normalize("NFC")}`));

/** The message of a `failure`, from the detail of OpenTofu's error. */
export function failureMessage(detail: string): string | undefined {
  return /cannot convert "ubx: (.*)" to bool/s.exec(detail)?.[1]?.replaceAll('\\"', '"');
}

export function guard(holds: string, value: string, message: string): string {
  return `(${holds} ? ${value} : ${failure(message)})`;
}

let depth = 0;

/** Gives `use` a name that hides no variable around it. */
export function withVariable<Result>(use: (name: string) => Result): Result {
  try {
    return use(`v${depth++}`);
  } finally {
    depth--;
  }
}

/** Lets `body` use a value many times, although its code is written once. */
export function bind(code: string, body: (value: string) => string): string {
  if (/^[\w.-]+$/.test(code)) return body(code);
  return withVariable((name) => `[for ${name} in [${code}] : ${body(name)}][0]`);
}

export function unlessNull(code: string, body: (value: string) => string): string {
  return withVariable((name) => {
    const result = body(name);
    return result === name ? code : `one([for ${name} in [${code}] : ${result} if ${name} != null])`;
  });
}

/** `value`, which is secret if any part of `other` is. Unlike `issensitive`, this function does not wait for unknown parts. */
export const asSecretAs = (value: string, other: string): string =>
  `${call("coalescelist", `[${value}]`, `[${other}]`)}[0]`;

/** A tuple with the value, or an empty one. The value is evaluated only if the condition holds. */
export const when = (condition: string, value: string): string => `[for _ in [0] : ${value} if ${condition}]`;

/** A `?:` that leaves its branches as they are. OpenTofu's own converts them to one type. */
export function choose(condition: string, whenTrue: string, whenFalse: string): string {
  return bind(condition, (holds) => `concat(${when(holds, whenTrue)}, ${when(`!${holds}`, whenFalse)})[0]`);
}

/** A tuple, whose elements no function converts to one type as it would a list's. */
export function eachElement(list: string, body: (element: string) => string = (element) => element): string {
  return withVariable((name) => `[for ${name} in ${list} : ${body(name)}]`);
}

/** The list's own code, if `body` changes nothing. */
export function changedElements(list: string, body: (element: string) => string): string {
  const each = eachElement(list, body);
  return each === eachElement(list) ? list : each;
}

/** An object, whose values no function converts to one type as it would a map's. */
export function eachValue(
  map: string,
  body: (value: string) => string = (value) => value,
  keep?: (value: string, key: string) => string,
): string {
  return withVariable((name) => {
    const filter = keep ? ` if ${keep(name, `${name}k`)}` : "";
    return `{for ${name}k, ${name} in ${map} : ${name}k => ${body(name)}${filter}}`;
  });
}

/** A field that may be absent, and is then null. Unlike `try` and `lookup`, it does not wait for the other fields. */
export function optionalField(target: string, name: string): string {
  return `merge(${object([[name, "null"]])}, ${eachValue(target)})[${quote(name)}]`;
}
