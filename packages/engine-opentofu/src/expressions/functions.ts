// The functions that OpenTofu can apply to Pending arguments with ubx's own result. Any other is refused.
import type { Type } from "@ubx/plugin-sdk";
import { Refusal } from "../refusal.ts";
import { asText, convert, expectKind, isOfKind, sortedSet } from "./conversion.ts";
import { asDouble, equality, rounded } from "./operators.ts";
import {
  bind,
  call,
  choose,
  double,
  eachElement,
  eachValue,
  guard,
  object,
  quote,
  tuple,
  unlessNull,
  withVariable,
} from "./syntax.ts";
import {
  ANY,
  BOOL,
  elementOf,
  INT,
  isScalar,
  kindOf,
  listOf,
  mapOf,
  NUMBER,
  oneOf,
  STRING,
  type Term,
} from "./term.ts";
import type { Translator } from "./translator.ts";

interface Translation {
  /** The last one repeats. */
  readonly parameters: readonly Type[];
  /** Without it, OpenTofu's function of the same name is called. */
  readonly write?: (...args: Term[]) => string;
}

const LIST = listOf(ANY);
const MAP = mapOf(ANY);
const STRINGS = listOf(STRING);

const same = (...parameters: Type[]): Translation => ({ parameters });
const written = (parameters: Type[], write: Translation["write"]): Translation => ({ parameters, write });
const codes = (terms: readonly Term[]): string[] => terms.map(({ code }) => code);
const matches = (pattern: string, text: string): string => call("can", call("regex", quote(pattern), text));
const notNull = (code: string): string => bind(code, (value) => guard(`${value} != null`, value, "the value is null"));

function first(values: readonly Term[], isWanted: (value: string) => string): string {
  return withVariable((value) => `[for ${value} in ${tuple(codes(values))} : ${value} if ${isWanted(value)}][0]`);
}

/** Whether each element equals the value. */
function comparisons(list: Term, value: Term): string {
  return bind(notNull(value.code), (sought) =>
    eachElement(list.code, (code) => equality({ code, type: elementOf(list.type) }, { ...value, code: sought })),
  );
}

function distinct(list: Term): string {
  return bind(list.code, (items) =>
    bind(
      eachElement(items, (item) => call("jsonencode", item)),
      (texts) =>
        withVariable(
          (at) => `[for ${at}, _ in ${texts} : ${items}[${at}] if index(${texts}, ${texts}[${at}]) == ${at}]`,
        ),
    ),
  );
}

function lookup(map: Term, key: Term, fallback?: Term): string {
  const name = asText(key).code;
  if (!fallback) return `${map.code}[${name}]`;
  return bind(name, (sought) => `merge({(${sought}) = ${fallback.code}}, ${eachValue(map.code)})[${sought}]`);
}

/** OpenTofu would convert elements of several types to one. */
function uniform(name: string, list: Term): string {
  const kind = kindOf(elementOf(list.type));
  if (isScalar(kind) || kind === "null") return list.code;
  throw new Refusal(`${name} is given Pending elements that are not all text, all numbers or all bools`);
}

function setFunction(name: string): Translation {
  return written([LIST], (...sets) => {
    const element = oneOf(sets.map(({ type }) => elementOf(type)));
    return sortedSet(call(name, ...codes(sets)), element);
  });
}

/** ubx refuses a whole number that a double cannot hold. */
function exact(code: string): string {
  return bind(code, (value) => guard(`${double(value)} == ${value}`, value, "a whole number has too many digits"));
}

function tonumber(value: Term): string {
  if (kindOf(value.type) === "number") return value.code;
  return unlessNull(asText(value).code, (text) => {
    const number = call("tonumber", text);
    const checked = `(${matches("^[-+]?\\d{16,}$", text)} ? ${exact(number)} : ${rounded(number)})`;
    return guard(matches("^[-+]?(\\d+(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d+)?$", text), checked, "the text is no number");
  });
}

const BOOL_WORDS = object(Object.entries({ true: "true", 1: "true", false: "false", 0: "false" }));

/** The letters of a format's verbs, which must be known so that each value's type can be checked. */
function verbsOf(name: string, { known }: Term): string[] {
  if (typeof known !== "string") throw new Refusal(`the format of ${name} is Pending`);
  const verbs = [...known.matchAll(/%[-+# 0]*\d*(?:\.\d*)?(.?)/gs)].map(([, letter = ""]) => letter);
  if (verbs.includes("[")) throw new Refusal(`${name} is given Pending values and a verb with an [index]`);
  return verbs.filter((letter) => letter !== "%");
}

function format(template: Term, ...values: Term[]): string {
  const verbs = verbsOf("format", template);
  const args = values.map((value, at) => {
    const verb = verbs[at] ?? "v";
    if ("bdoxXeEfgG".includes(verb)) return asDouble(value);
    return verb === "t" ? expectKind(value, "bool") : value.code;
  });
  return call("format", template.code, ...args);
}

function formatlist(template: Term, ...values: Term[]): string {
  if (verbsOf("formatlist", template).some((verb) => !"sqv".includes(verb)))
    throw new Refusal("formatlist is given Pending values and a verb other than %s, %q or %v");
  return call("formatlist", ...codes([template, ...values]));
}

function range(limit: Term, ...others: Term[]): string {
  if (others.length > 0) throw new Refusal("range is given a Pending value and more than one argument");
  return call("range", limit.code);
}

/** A byte order mark is skipped. A number that ubx would round, or refuse, fails. */
function jsondecode(json: Term): string {
  return bind(call("trimprefix", json.code, quote("\ufeff")), (text) => {
    const tokens = call("regexall", quote(/"(?:[^"\\]|\\.)*"|\d[\d.eE+-]*/.source), text);
    const numbers = eachElement(
      tokens,
      (token) =>
        `(startswith(${token}, ${quote('"')}) ? true : tostring(${double(token)}) == tostring(tonumber(${token})))`,
    );
    return guard(call("alltrue", numbers), call("jsondecode", text), "jsondecode: a number has too many digits");
  });
}

/** It fails where OpenTofu has normalised the decoded text. */
function base64decode(encoded: Term): string {
  return bind(call("replace", encoded.code, quote("/[\r\n]/"), '""'), (text) =>
    bind(call("base64decode", text), (decoded) =>
      guard(`base64encode(${decoded}) == ${text}`, decoded, "base64decode: the text is not in Unicode's normal form C"),
    ),
  );
}

/** OpenTofu makes nonsense of a negative size or number, and of an IPv4 address in IPv6's notation. */
function network(name: string, refusedPrefix: string, takesNegatives = false): Translation {
  return written([STRING, INT], (prefix, ...numbers) =>
    bind(prefix.code, (text) => {
      const sane = takesNegatives ? [] : numbers.map(({ code }) => ` && ${code} >= 0`);
      const holds = `!${matches(refusedPrefix, text)}${sane.join("")}`;
      return guard(
        holds,
        call(name, text, ...codes(numbers)),
        `${name}: it cannot take this prefix, or a negative number`,
      );
    }),
  );
}

const MAPPED_IPV4 = "(?i)^[0:]+:ffff:";

const textFunctions = `lower upper title trimspace trimprefix trimsuffix chomp replace regex regexall split strrev
  strcontains startswith endswith base64encode urlencode md5 sha1 sha256 sha512 base64sha256
  basename dirname`.split(/\s+/);

const TABLE: Readonly<Record<string, Translation>> = {
  ...Object.fromEntries(textFunctions.map((name) => [name, same(STRING)])),
  trim: written([STRING], (...args) => call(args.length === 1 ? "trimspace" : "trim", ...codes(args))),
  indent: same(INT, STRING),
  join: same(STRING, STRINGS),
  substr: same(STRING, INT),
  strlen: written([STRING], (text) => call("length", text.code)),
  format: written([STRING, ANY], format),
  formatlist: written([STRING, ANY], formatlist),

  length: same(ANY),
  keys: same(MAP),
  values: same(MAP),
  merge: written([MAP], (...maps) => call("merge", "{}", ...codes(maps))),
  concat: written([LIST], (...lists) => call("concat", "[]", ...codes(lists))),
  contains: written([LIST, ANY], (list, value) => call("anytrue", comparisons(list, value))),
  index: written([LIST, ANY], (list, value) => call("index", comparisons(list, value), "true")),
  lookup: written([MAP, ANY], lookup),
  element: same(LIST, INT),
  slice: same(LIST, INT),
  flatten: same(LIST),
  distinct: written([LIST], distinct),
  compact: same(STRINGS),
  sort: same(STRINGS),
  reverse: same(LIST),
  range: written([NUMBER], range),
  zipmap: same(LIST),
  chunklist: written([LIST, INT], (list, size) => call("chunklist", uniform("chunklist", list), size.code)),
  coalesce: written([ANY], (...values) => first(values, (value) => `${value} != null && ${value} != ""`)),
  coalescelist: written([LIST], (...lists) => first(lists, (list) => `(${list} == null ? 0 : length(${list})) > 0`)),
  one: same(LIST),
  sum: written([listOf(NUMBER)], (list) => rounded(call("sum", eachElement(list.code, double)))),
  alltrue: same(listOf(BOOL)),
  anytrue: same(listOf(BOOL)),
  setunion: setFunction("setunion"),
  setintersection: setFunction("setintersection"),
  setsubtract: setFunction("setsubtract"),

  tostring: written([ANY], (value) => asText(value).code),
  tonumber: written([ANY], tonumber),
  tobool: written([ANY], (value) => unlessNull(asText(value).code, (word) => `${BOOL_WORDS}[${word}]`)),
  tolist: written([LIST], (list) => (kindOf(elementOf(list.type)) === "any" ? uniform("tolist", list) : list.code)),
  toset: written([LIST], (list) => sortedSet(list.code, elementOf(list.type))),
  tomap: written([MAP], (map) => uniform("tomap", map)),
  sensitive: same(ANY),

  min: written([NUMBER], (...numbers) => call("min", ...numbers.map(asDouble))),
  max: written([NUMBER], (...numbers) => call("max", ...numbers.map(asDouble))),
  abs: same(NUMBER),
  ceil: same(NUMBER),
  floor: same(NUMBER),
  signum: same(INT),
  parseint: written([STRING, INT], (...args) => exact(call("parseint", ...codes(args)))),

  jsonencode: same(ANY),
  jsondecode: written([STRING], jsondecode),
  base64decode: written([STRING], base64decode),
  yamlencode: same(ANY),
  cidrsubnet: network("cidrsubnet", MAPPED_IPV4),
  cidrsubnets: network("cidrsubnets", MAPPED_IPV4),
  cidrhost: network("cidrhost", MAPPED_IPV4, true),
  cidrnetmask: network("cidrnetmask", ":"),

  overlay: written([MAP], (base, over) =>
    bind(over.code, (above) =>
      eachValue(
        call("merge", base.code, above),
        undefined,
        (value, key) => `${value} != null || !contains(keys(${above}), ${key})`,
      ),
    ),
  ),
  withtags: written([MAP], (...maps) =>
    eachValue(call("merge", "{}", ...codes(maps)), undefined, (value) => `${value} != null`),
  ),
  splat: written([ANY], ({ code, type }) =>
    bind(code, (value) => {
      const kind = kindOf(type);
      const items =
        kind === "any" ? choose(isOfKind(value, "list"), value, `[${value}]`) : kind === "list" ? value : `[${value}]`;
      return choose(`(${value} == null)`, "[]", items);
    }),
  ),
  single: written([LIST], (blocks) => call("one", blocks.code)),
  nonempty: written([LIST], (blocks) => bind(blocks.code, (list) => choose(`(length(${list}) == 0)`, "null", list))),
};

/** These take any number of arguments of one type, so a list whose length is Pending can be spread into them. */
const SPREADABLE: Readonly<Record<string, readonly string[]>> = { merge: ["{}"], concat: ["[]"], min: [], max: [] };

export function translateCall(
  name: string,
  args: readonly Term[],
  spread: Term | undefined,
  translator: Translator,
): string {
  const translation = Object.hasOwn(TABLE, name) ? TABLE[name] : undefined;
  if (!translation)
    throw new Refusal(`${name} is given a Pending value, and OpenTofu's ${name} can give another result`);
  const { parameters, write } = translation;
  const typeAt = (at: number): Type => parameters[Math.min(at, parameters.length - 1)] ?? ANY;
  const checked = args.map((arg, at) => ({ ...arg, ...convert(arg, typeAt(at), translator) }));
  if (!spread) return write ? write(...checked) : call(name, ...codes(checked));

  const leading = SPREADABLE[name];
  if (!leading) throw new Refusal(`a Pending list is spread into ${name}`);
  const rest = convert(spread, listOf(typeAt(args.length)), translator);
  return call(name, ...leading, ...codes(checked), `${rest.code}...`);
}
