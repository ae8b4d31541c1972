// How OpenTofu applies each function to Pending arguments, so that it gives ubx's own result.
import { definitions, isFunction, type FunctionName, type Type } from "@ubx/plugin-sdk";
import { Refusal } from "../refusal.ts";
import { areUniform, asText, convert, expectKind, isOfKind, sortedSet } from "./conversion.ts";
import { asDouble, equality, rounded } from "./operators.ts";
import { servedCall } from "./served.ts";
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
import { ANY, BOOL, elementOf, INT, kindOf, listOf, mapOf, NUMBER, oneOf, STRING, type Term } from "./term.ts";
import type { Translator } from "./translator.ts";

/** It gives nothing for arguments that it leaves to the built-in provider. */
type Write = (...args: Term[]) => string | undefined;

/** "same" calls OpenTofu's function of the same name. "served" is for one that it lacks, or that can give another result. */
type Translation = Write | "same" | "served";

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

const isUniform = ({ type }: Term): boolean => areUniform(elementOf(type));

/** Through JSON a value loses the types that OpenTofu has given it, so that only its elements decide, as in ubx. */
function unify(collection: Term): string {
  return unlessNull(call("jsondecode", call("jsonencode", collection.code)), (value) =>
    choose(isOfKind(value, "list"), eachElement(call("tolist", value)), eachValue(call("tomap", value))),
  );
}

function setFunction(name: string): Write {
  return (...sets) => sortedSet(call(name, ...codes(sets)), oneOf(sets.map(({ type }) => elementOf(type))));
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

/** The letters of a format's verbs, if each is known and takes the next value, so that the value's type can be checked. */
function verbsOf({ known }: Term): string[] | undefined {
  if (typeof known !== "string") return undefined;
  const verbs = [...known.matchAll(/%[-+# 0]*\d*(?:\.\d*)?(.?)/gs)].map(([, letter = ""]) => letter);
  return verbs.includes("[") ? undefined : verbs.filter((letter) => letter !== "%");
}

function format(template: Term, ...values: Term[]): string | undefined {
  const verbs = verbsOf(template);
  if (!verbs) return undefined;
  const args = values.map((value, at) => {
    const verb = verbs[at] ?? "v";
    if ("bdoxXeEfgG".includes(verb)) return asDouble(value);
    return verb === "t" ? expectKind(value, "bool") : value.code;
  });
  return call("format", template.code, ...args);
}

function formatlist(template: Term, ...values: Term[]): string | undefined {
  const isPlain = verbsOf(template)?.every((verb) => "sqv".includes(verb));
  return isPlain ? call("formatlist", ...codes([template, ...values])) : undefined;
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
function network(name: string, refusedPrefix: string, takesNegatives = false): Write {
  return (prefix, ...numbers) =>
    bind(prefix.code, (text) => {
      const sane = takesNegatives ? [] : numbers.map(({ code }) => ` && ${code} >= 0`);
      const holds = `!${matches(refusedPrefix, text)}${sane.join("")}`;
      return guard(
        holds,
        call(name, text, ...codes(numbers)),
        `${name}: it cannot take this prefix, or a negative number`,
      );
    });
}

/** OpenTofu's own errors quote the ciphertext, and all of a key that is not an RSA key. */
function rsadecrypt(ciphertext: Term, key: Term): string {
  return bind(tuple([ciphertext.code, key.code]), (both) => {
    const decrypted = call("rsadecrypt", `${both}[0]`, `${both}[1]`);
    return guard(call("can", decrypted), decrypted, "rsadecrypt: the ciphertext cannot be decrypted with this key");
  });
}

/** OpenTofu runs in another directory than the stack's, so its `abspath` is given an absolute path to clean. */
function resolvepath(directory: Term, path: Term): string {
  return bind(path.code, (text) => {
    const joined = call("join", '"/"', tuple([directory.code, text]));
    return call("abspath", `(${call("startswith", text, '"/"')} ? ${text} : ${joined})`);
  });
}

/** The home directory is the one that the compiler found, so that a Resolved path and a Pending one agree. */
function expandhome(home: Term, path: Term): string {
  return bind(path.code, (text) => {
    const expanded = call("abspath", call("join", '"/"', tuple([home.code, call("trimprefix", text, '"~"')])));
    return guard(
      `!${matches(/^~[^/\\]/.source, text)}`,
      `(${call("startswith", text, '"~"')} ? ${expanded} : ${text})`,
      "pathexpand: another user's home directory cannot be expanded",
    );
  });
}

/** The checker has seen to it that the form is written out. OpenTofu's own errors quote the path. */
function readfile(path: Term, form?: Term): string {
  const known = String(form?.known ?? "text");
  return bind(path.code, (text) => {
    const read = call(known === "text" ? "file" : `file${known}`, text);
    return guard(call("can", read), read, "readfile: there is no file that can be read at this path");
  });
}

const MAPPED_IPV4 = "(?i)^[0:]+:ffff:";

const same = <Name extends string>(...names: Name[]): Record<Name, "same"> =>
  Object.fromEntries(names.map((name) => [name, "same"])) as Record<Name, "same">;

const TABLE: Readonly<Record<FunctionName<"computed"> | "sensitive", Translation>> = {
  ...same("lower", "upper", "title", "trimspace", "trimprefix", "trimsuffix", "chomp", "indent", "replace", "regex"),
  ...same("regexall", "split", "join", "substr", "strrev", "strcontains", "startswith", "endswith"),
  ...same("basename", "dirname"),
  resolvepath,
  expandhome,
  readfile,
  trim: (...args) => call(args.length === 1 ? "trimspace" : "trim", ...codes(args)),
  strlen: (text) => call("length", text.code),
  format,
  formatlist,

  ...same("length", "keys", "values", "element", "slice", "flatten", "compact", "sort", "reverse", "zipmap"),
  ...same("one", "alltrue", "anytrue"),
  merge: (...maps) => call("merge", "{}", ...codes(maps)),
  concat: (...lists) => call("concat", "[]", ...codes(lists)),
  contains: (list, value) => call("anytrue", comparisons(list, value)),
  index: (list, value) => call("index", comparisons(list, value), "true"),
  lookup,
  distinct,
  range: (limit, ...others) => (others.length === 0 ? call("range", limit.code) : undefined),
  chunklist: (list, size) => (isUniform(list) ? call("chunklist", list.code, size.code) : undefined),
  coalesce: (...values) => first(values, (value) => `${value} != null && ${value} != ""`),
  coalescelist: (...lists) => first(lists, (list) => `(${list} == null ? 0 : length(${list})) > 0`),
  sum: (list) => rounded(call("sum", eachElement(list.code, double))),
  setunion: setFunction("setunion"),
  setintersection: setFunction("setintersection"),
  setsubtract: setFunction("setsubtract"),
  setproduct: "served",

  tostring: (value) => asText(value).code,
  tonumber,
  tobool: (value) => unlessNull(asText(value).code, (word) => `${BOOL_WORDS}[${word}]`),
  tolist: (list) => (kindOf(elementOf(list.type)) === "any" ? undefined : list.code),
  toset: (list) => sortedSet(list.code, elementOf(list.type)),
  tomap: (map) => (isUniform(map) ? map.code : undefined),
  tostrings: (list) => unlessNull(list.code, (items) => eachElement(items, (item) => call("tostring", item))),
  unify,
  unifyresolved: "served",
  sensitive: "same",

  ...same("abs", "ceil", "floor", "signum"),
  pow: "served",
  log: "served",
  min: (...numbers) => call("min", ...numbers.map(asDouble)),
  max: (...numbers) => call("max", ...numbers.map(asDouble)),
  parseint: (...args) => exact(call("parseint", ...codes(args))),

  ...same("jsonencode", "yamlencode", "base64encode", "urlencode", "md5", "sha1", "sha256", "sha512", "base64sha256"),
  yamldecode: "served",
  csvdecode: "served",
  jsondecode,
  base64decode,
  ...same("base64sha512", "uuidv5", "textencodebase64", "formatdate", "timeadd", "timecmp", "transpose"),
  ...same("base64gzip", "timestamp", "uuid", "bcrypt"),
  rsadecrypt,
  urldecode: "served",
  base64gunzip: "served",
  textdecodebase64: "served",
  deepmerge: "served",
  matchkeys: (values, keys, wanted) =>
    bind(values.code, (items) =>
      bind(
        eachElement(keys.code, (key) => call("jsonencode", key)),
        (own) =>
          bind(
            eachElement(wanted.code, (key) => call("jsonencode", key)),
            (sought) =>
              guard(
                `length(${items}) == length(${own})`,
                withVariable(
                  (at) => `[for ${at}, _ in ${own} : ${items}[${at}] if contains(${sought}, ${own}[${at}])]`,
                ),
                "matchkeys: there must be as many keys as values",
              ),
          ),
      ),
    ),
  cidrcontains: (...args) =>
    bind(tuple(codes(args)), (both) =>
      guard(
        `!${matches(MAPPED_IPV4, `${both}[0]`)} && !${matches(MAPPED_IPV4, `${both}[1]`)}`,
        call("cidrcontains", `${both}[0]`, `${both}[1]`),
        "cidrcontains: it cannot take an IPv4 address in IPv6's notation",
      ),
    ),
  cidrsubnet: network("cidrsubnet", MAPPED_IPV4),
  cidrsubnets: network("cidrsubnets", MAPPED_IPV4),
  cidrhost: network("cidrhost", MAPPED_IPV4, true),
  cidrnetmask: network("cidrnetmask", ":"),

  overlay: (base, over) =>
    bind(over.code, (above) =>
      eachValue(
        call("merge", base.code, above),
        undefined,
        (value, key) => `${value} != null || !contains(keys(${above}), ${key})`,
      ),
    ),
  withtags: (...maps) => eachValue(call("merge", "{}", ...codes(maps)), undefined, (value) => `${value} != null`),
  helmparameters: "served",
  splat: ({ code, type }) =>
    bind(code, (value) => {
      const kind = kindOf(type);
      const items =
        kind === "any" ? choose(isOfKind(value, "list"), value, `[${value}]`) : kind === "list" ? value : `[${value}]`;
      return choose(`(${value} == null)`, "[]", items);
    }),
  single: (blocks) => call("one", blocks.code),
  nonempty: (blocks) => bind(blocks.code, (list) => choose(`(length(${list}) == 0)`, "null", list)),
};

/** These take any number of arguments of one type, so a list whose length is Pending can be spread into them. */
const SPREADABLE: Readonly<Record<string, readonly string[]>> = { merge: ["{}"], concat: ["[]"], min: [], max: [] };

const PLAIN_TYPES: Readonly<Record<string, Type>> = { string: STRING, number: NUMBER, int: INT, bool: BOOL };

/** What an argument is checked against. Where a function takes one of several types, its translation tells them apart. */
function checkedType(written: string): Type {
  const [, collection, element] = /^(list|map)\(([^|]+)\)$/.exec(written) ?? [];
  return element ? (collection === "list" ? listOf : mapOf)(checkedType(element)) : (PLAIN_TYPES[written] ?? ANY);
}

/** The call in OpenTofu's own functions, if they give ubx's result. */
function ownCall(
  name: string,
  translation: Translation,
  args: readonly Term[],
  spread: Term | undefined,
  translator: Translator,
): string | undefined {
  if (translation === "served") return undefined;
  const parameters = definitions.get(name)?.parameters ?? [];
  // OpenTofu's signum takes whole numbers only.
  const typeAt = (at: number): Type =>
    name === "signum" ? INT : checkedType(parameters[Math.min(at, parameters.length - 1)]?.type ?? "any");
  const checked = args.map((arg, at) => ({ ...arg, ...convert(arg, typeAt(at), translator) }));
  if (!spread) return translation === "same" ? call(name, ...codes(checked)) : translation(...checked);

  const leading = SPREADABLE[name];
  if (!leading) return undefined;
  const rest = convert(spread, listOf(typeAt(args.length)), translator);
  return call(name, ...leading, ...codes(checked), `${rest.code}...`);
}

export function translateCall(
  name: string,
  args: readonly Term[],
  spread: Term | undefined,
  translator: Translator,
): string {
  if (!isFunction("computed", name) && name !== "sensitive") throw new Refusal(`${name} is given a Pending value`);
  const own = ownCall(name, TABLE[name], args, spread, translator);
  if (own !== undefined) return own;
  const listed = tuple(codes(args));
  const all = spread ? call("concat", listed, eachElement(expectKind(spread, "list"))) : listed;
  return servedCall(name, all, translator);
}
