import type { Type } from "@ubx/ir";
import { findPending } from "@ubx/ir";
import { ANY, BOOL, INT, listOf, mapOf, nullable, NUMBER, SCALAR, setOf, STRING } from "../types/basic.ts";
import { elementOfAll } from "../types/unify.ts";
import * as results from "./result-types.ts";
import { signature, type Signature, type Signatures } from "./signature.ts";

const LIST = listOf(ANY);
const MAP = mapOf(ANY);
const STRINGS = listOf(STRING);
const either = (...options: Type[]): Type => ({ kind: "union", options });
const always = (): boolean => true;
const sameElements: Signature["result"] = (args) => listOf(results.firstElement(args));
const setOfAll: Signature["result"] = (args) => setOf(elementOfAll(results.allTypes(args)));

const text = (): Signatures => ({
  lower: signature({ text: STRING }, STRING, "The text in lower case."),
  upper: signature({ text: STRING }, STRING, "The text in upper case."),
  title: signature({ text: STRING }, STRING, "The text with the first letter of each word in upper case."),
  trim: signature(
    { text: STRING, "characters?": STRING },
    STRING,
    "Removes those characters, or else white space, from both ends.",
  ),
  trimspace: signature({ text: STRING }, STRING, "Removes white space from both ends."),
  trimprefix: signature({ text: STRING, prefix: STRING }, STRING, "Removes the prefix once, if it is there."),
  trimsuffix: signature({ text: STRING, suffix: STRING }, STRING, "Removes the suffix once, if it is there."),
  chomp: signature({ text: STRING }, STRING, "Removes line ends from the end."),
  indent: signature({ spaces: NUMBER, text: STRING }, STRING, "Indents every line but the first."),
  replace: signature(
    { text: STRING, search: STRING, replacement: STRING },
    STRING,
    "Replaces each occurrence. A `search` between slashes is a pattern, and `$1` is then its first group.",
  ),
  regex: signature(
    { pattern: STRING, text: STRING },
    results.matched,
    "The first match: text, a list of its groups, or a map of its named groups. No match fails.",
  ),
  regexall: signature(
    { pattern: STRING, text: STRING },
    (args) => listOf(results.matched(args)),
    "Every match, each as `regex` gives it.",
  ),
  split: signature({ separator: STRING, text: STRING }, STRINGS, "The pieces between the separators."),
  join: signature(
    { separator: STRING, list: STRINGS, "...lists": STRINGS },
    STRING,
    "The elements with the separator between them.",
  ),
  substr: signature(
    { text: STRING, offset: NUMBER, length: NUMBER },
    STRING,
    "A part of the text. A negative offset counts from the end, and a length of -1 takes the rest.",
  ),
  strlen: signature({ text: STRING }, INT, "The number of graphemes."),
  strrev: signature({ text: STRING }, STRING, "The graphemes in reverse order."),
  strcontains: signature({ text: STRING, part: STRING }, BOOL, "Whether the text holds the part."),
  startswith: signature({ text: STRING, prefix: STRING }, BOOL, "Whether the text starts with the prefix."),
  endswith: signature({ text: STRING, suffix: STRING }, BOOL, "Whether the text ends with the suffix."),
  format: signature({ format: STRING, "...values": ANY }, STRING, "Fills in verbs such as `%s`, `%d` and `%.2f`."),
  formatlist: signature(
    { format: STRING, "...values": ANY },
    STRINGS,
    "Formats once for each element of the lists among the values.",
  ),
});

const collections = (): Signatures => ({
  length: signature({ value: either(LIST, MAP, STRING) }, INT, "The number of elements, keys or graphemes.", always),
  keys: signature({ map: MAP }, STRINGS, "The keys, sorted.", always),
  values: signature({ map: MAP }, results.valuesOf, "The values, in the order of their keys.", always),
  merge: signature(
    { "...maps": MAP },
    results.merged,
    "One map of all the keys. A later value wins, and a null map is skipped.",
    always,
  ),
  concat: signature({ list: LIST, "...lists": LIST }, results.concatenated, "The lists one after another.", always),
  contains: signature({ list: LIST, value: ANY }, BOOL, "Whether an element equals the value."),
  index: signature(
    { list: LIST, value: ANY },
    INT,
    "The index of the first element that equals the value. If none does, it fails.",
  ),
  lookup: signature(
    { map: MAP, key: SCALAR, "default?": ANY },
    results.lookedUp,
    "The value under the key, or else the default.",
    always,
  ),
  element: signature(
    { list: LIST, index: NUMBER },
    results.pickedElement,
    "The element at an index that wraps around.",
    always,
  ),
  slice: signature(
    { list: LIST, start: NUMBER, end: NUMBER },
    results.sliced,
    "The elements from `start` up to, but without, `end`.",
    always,
  ),
  flatten: signature(
    { list: LIST },
    results.flattened,
    "One list of the elements of nested lists.",
    results.canFlatten,
  ),
  distinct: signature({ list: LIST }, sameElements, "The list without its repeated elements."),
  compact: signature({ list: STRINGS }, STRINGS, "The list without empty text and nulls."),
  sort: signature({ list: STRINGS }, STRINGS, "Text sorted by code point."),
  reverse: signature({ list: LIST }, sameElements, "The list in reverse order."),
  range: signature(
    { "start?": NUMBER, limit: NUMBER, "step?": NUMBER },
    listOf(NUMBER),
    "The numbers from `start`, by default 0, up to but without `limit`.",
  ),
  zipmap: signature(
    { keys: listOf(SCALAR), values: LIST },
    results.zipped,
    "A map from two lists of one length.",
    ([keys = ANY]) => !findPending(keys),
  ),
  chunklist: signature(
    { list: LIST, size: NUMBER },
    (args) => listOf(listOf(results.firstElement(args))),
    "The list in pieces of that size.",
  ),
  coalesce: signature(
    { value: ANY, "...values": ANY },
    results.firstSet,
    "The first value that is neither null nor empty text.",
  ),
  coalescelist: signature(
    { list: LIST, "...lists": LIST },
    (args) => listOf(elementOfAll(results.allTypes(args))),
    "The first list that is not empty.",
  ),
  one: signature(
    { list: LIST },
    (args) => nullable(results.firstElement(args)),
    "The only element, or null if there is none. More than one fails.",
  ),
  sum: signature({ list: listOf(NUMBER) }, NUMBER, "The sum of a list that is not empty."),
  alltrue: signature({ list: listOf(BOOL) }, BOOL, "Whether every element is true."),
  anytrue: signature({ list: listOf(BOOL) }, BOOL, "Whether some element is true."),
  setunion: signature({ set: LIST, "...sets": LIST }, setOfAll, "The elements that are in any of the sets."),
  setintersection: signature({ set: LIST, "...sets": LIST }, setOfAll, "The elements that are in all of the sets."),
  setsubtract: signature(
    { set: LIST, other: LIST },
    (args) => setOf(results.firstElement(args)),
    "The elements of the first set that the second lacks.",
  ),
  setproduct: signature(
    { first: LIST, second: LIST, "...more": LIST },
    results.product,
    "Every combination of one element from each: a set if any of them is one, else a list.",
  ),
});

const conversion = (): Signatures => ({
  tostring: signature(
    { value: SCALAR },
    results.keepingNull(() => STRING),
    "A number or a bool as text.",
  ),
  tonumber: signature(
    { value: either(STRING, NUMBER) },
    results.keepingNull(() => NUMBER),
    "Decimal text as a number.",
  ),
  tobool: signature(
    { value: SCALAR },
    results.keepingNull(() => BOOL),
    'A bool from `"true"`, `"false"`, 1 or 0.',
  ),
  tolist: signature(
    { value: LIST },
    results.keepingNull((args) => listOf(results.firstElement(args))),
    "A set as a list.",
  ),
  toset: signature(
    { value: LIST },
    results.keepingNull((args) => setOf(results.firstElement(args))),
    "A list sorted, and without duplicates.",
  ),
  tomap: signature(
    { value: MAP },
    results.keepingNull((args) => mapOf(results.firstElement(args))),
    "An object as a map.",
  ),
  try: signature({ value: ANY, "...fallbacks": ANY }, ANY, "The first argument that evaluates without failing."),
  can: signature({ value: ANY }, BOOL, "Whether the argument evaluates without failing."),
  sensitive: signature(
    { value: ANY },
    (args) => results.typeAt(args, 0),
    "The value as a secret, which makes it Pending.",
  ),
  nonsensitive: signature(
    { value: ANY },
    (args) => results.typeAt(args, 0),
    "The value without its secrecy. It stays Pending.",
  ),
  secret: signature(
    { backend: STRING, path: STRING, "field?": STRING },
    STRING,
    "A secret that is read during plan and apply. `field` picks one key of a JSON secret.",
  ),
});

const numbers = (): Signatures => ({
  min: signature({ number: NUMBER, "...numbers": NUMBER }, NUMBER, "The least of the numbers."),
  max: signature({ number: NUMBER, "...numbers": NUMBER }, NUMBER, "The greatest of the numbers."),
  abs: signature({ number: NUMBER }, NUMBER, "The number without its sign."),
  ceil: signature({ number: NUMBER }, INT, "The nearest whole number that is not less."),
  floor: signature({ number: NUMBER }, INT, "The nearest whole number that is not greater."),
  pow: signature({ base: NUMBER, exponent: NUMBER }, NUMBER, "The base raised to the exponent."),
  log: signature({ number: NUMBER, base: NUMBER }, NUMBER, "The logarithm in that base."),
  signum: signature({ number: NUMBER }, INT, "-1, 0 or 1, by the number's sign."),
  parseint: signature({ text: STRING, base: NUMBER }, INT, "A whole number from its digits in a base from 2 to 62."),
});

const encoding = (): Signatures => ({
  jsonencode: signature({ value: ANY }, STRING, "Compact JSON, with sorted keys."),
  jsondecode: signature({ text: STRING }, ANY, "The value of JSON text."),
  yamlencode: signature({ value: ANY }, STRING, "YAML that decodes to the value. Its layout may change."),
  yamldecode: signature({ text: STRING }, ANY, "The value of one YAML document."),
  csvdecode: signature({ text: STRING }, listOf(mapOf(STRING)), "A map for each row, with the first row as keys."),
  base64encode: signature({ text: STRING }, STRING, "The text's UTF-8 in Base64."),
  base64decode: signature({ text: STRING }, STRING, "The text in Base64 that holds UTF-8."),
  urlencode: signature({ text: STRING }, STRING, "The text escaped for a URL's query."),
  md5: signature({ text: STRING }, STRING, "The MD5 digest, in hexadecimal."),
  sha1: signature({ text: STRING }, STRING, "The SHA-1 digest, in hexadecimal."),
  sha256: signature({ text: STRING }, STRING, "The SHA-256 digest, in hexadecimal."),
  sha512: signature({ text: STRING }, STRING, "The SHA-512 digest, in hexadecimal."),
  base64sha256: signature({ text: STRING }, STRING, "The SHA-256 digest, in Base64."),
});

const network = (): Signatures => ({
  cidrsubnet: signature(
    { prefix: STRING, newbits: NUMBER, number: NUMBER },
    STRING,
    "The subnet with that number, `newbits` longer than the prefix.",
  ),
  cidrsubnets: signature(
    { prefix: STRING, "...newbits": NUMBER },
    STRINGS,
    "Consecutive subnets, one for each length.",
  ),
  cidrhost: signature(
    { prefix: STRING, number: NUMBER },
    STRING,
    "The address of that host. A negative number counts from the end.",
  ),
  cidrnetmask: signature({ prefix: STRING }, STRING, "An IPv4 prefix's mask, in dotted form."),
});

const files = (): Signatures => ({
  file: signature({ path: STRING }, STRING, "A file's text, which must be UTF-8."),
  fileexists: signature({ path: STRING }, BOOL, "Whether there is a file at the path."),
  fileset: signature(
    { path: STRING, pattern: STRING },
    setOf(STRING),
    "The files under a directory that match a glob.",
  ),
  filebase64: signature({ path: STRING }, STRING, "A file's bytes, in Base64."),
  filesha256: signature({ path: STRING }, STRING, "The SHA-256 digest of a file, in hexadecimal."),
  filebase64sha256: signature({ path: STRING }, STRING, "The SHA-256 digest of a file, in Base64."),
  templatefile: signature(
    { path: STRING, variables: MAP },
    STRING,
    "A file read as a template. The variables may be Pending.",
  ),
  basename: signature({ path: STRING }, STRING, "The last part of a path."),
  dirname: signature({ path: STRING }, STRING, "A path without its last part."),
  fileasset: signature({ path: STRING }, { kind: "asset" }, "A file, for an attribute that takes an asset."),
  filearchive: signature(
    { path: STRING },
    { kind: "archive" },
    "A directory, or a zip or tar file, for an attribute that takes an archive.",
  ),
});

/** Every function of the language, by subject. The reference page is made from this. */
export const functionGroups: Readonly<Record<string, () => Signatures>> = {
  text,
  collections,
  conversion,
  numbers,
  encoding,
  network,
  files,
};

let signatures: ReadonlyMap<string, Signature> | undefined;

export function allSignatures(): ReadonlyMap<string, Signature> {
  return (signatures ??= new Map(Object.values(functionGroups).flatMap((group) => Object.entries(group()))));
}
