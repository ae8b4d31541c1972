export { get, nonempty, single, splat } from "./access.ts";
export { attempt, succeeds } from "./attempt.ts";
export { alltrue, anytrue, coalesce, coalescelist, contains, index, one } from "./collections/choose.ts";
export { length } from "./collections/length.ts";
export { chunklist, compact, concat, element, flatten, reverse, slice, sort } from "./collections/lists.ts";
export { keys, lookup, merge, values, zipmap } from "./collections/maps.ts";
export { overlay, withtags } from "./collections/overlay.ts";
export { deepmerge, matchkeys, transpose } from "./collections/regroup.ts";
export { distinct, setintersection, setproduct, setsubtract, setunion } from "./collections/sets.ts";
export { type Outline, tostrings, unify, unifyresolved } from "./collections/unify.ts";
export { tobool, tolist, tomap, toset, tostring } from "./conversions.ts";
export { type ConvertHooks, convert } from "./convert.ts";
export { bcrypt } from "./crypto/bcrypt.ts";
export { rsadecrypt } from "./crypto/rsadecrypt.ts";
export type { FileAccess, FunctionDefinition, Need, ResultType } from "./definition.ts";
export { base64decode, base64encode, urldecode, urlencode } from "./encoding/bytes.ts";
export { textdecodebase64, textencodebase64 } from "./encoding/charsets.ts";
export { csvdecode } from "./encoding/csv.ts";
export { base64gunzip, base64gzip } from "./encoding/gzip.ts";
export { base64sha256, base64sha512, md5, sha1, sha256, sha512, uuidv5 } from "./encoding/hashes.ts";
export { helmparameters } from "./encoding/helm.ts";
export { isJson } from "./encoding/is-json.ts";
export { jsondecode } from "./encoding/jsondecode.ts";
export { jsonencode } from "./encoding/jsonencode.ts";
export { yamldecode } from "./encoding/yamldecode.ts";
export { yamlencode } from "./encoding/yamlencode.ts";
export { gzip, zip, type ZipEntry } from "./encoding/zip.ts";
export { equals } from "./equals.ts";
export { EvaluationError, LimitError } from "./errors.ts";
export { timestamp, uuid } from "./impure.ts";
export { valueLimits, checkSize } from "./limits.ts";
export { countIndexes, eachEntries, entries, groupPairs, toObject } from "./loops.ts";
export { cidrcontains, cidrhost, cidrnetmask, cidrsubnet, cidrsubnets } from "./network.ts";
export { abs, ceil, floor, log, max, min, pow, signum, sum } from "./numbers/math.ts";
export { parseint, tonumber } from "./numbers/parse.ts";
export { range } from "./numbers/range.ts";
export {
  add,
  condition,
  divide,
  greaterOrEqual,
  greaterThan,
  lessOrEqual,
  lessThan,
  modulo,
  multiply,
  negate,
  subtract,
} from "./operators.ts";
export { compareText } from "./order.ts";
export { readfile } from "./read-file.ts";
export { regex, regexall } from "./regex/regex.ts";
export { replace } from "./regex/replace.ts";
export { type FieldShape, type Shape } from "./shape.ts";
export { lower, title, upper } from "./strings/case.ts";
export { format, formatlist } from "./strings/format.ts";
export { strlen, strrev, substr } from "./strings/graphemes.ts";
export { indent, join, split } from "./strings/join.ts";
export { basename, dirname, expandhome, resolvepath } from "./strings/paths.ts";
export { endswith, startswith, strcontains } from "./strings/search.ts";
export { chomp, trim, trimprefix, trimspace, trimsuffix } from "./strings/trim.ts";
export { definitions, definitionsBySubject, type FunctionName, functions, isFunction, needAt } from "./table.ts";
export { text } from "./text.ts";
export { formatdate } from "./time/formatdate.ts";
export { timeadd, timecmp } from "./time/timestamps.ts";
export { type Dynamic, type Value, isOpaque, isRecord } from "./value.ts";
