import { nonempty, single, splat } from "./access.ts";
import { alltrue, anytrue, coalesceOf, coalescelistOf, contains, index, one } from "./collections/choose.ts";
import { length } from "./collections/length.ts";
import { chunklist, compact, concatOf, element, flatten, reverse, slice, sort } from "./collections/lists.ts";
import { keys, lookup, mergeOf, values, zipmap } from "./collections/maps.ts";
import { overlay, withtags } from "./collections/overlay.ts";
import { distinct, setintersectionOf, setproductOf, setsubtract, setunionOf } from "./collections/sets.ts";
import { tobool, tolist, tomap, toset, tostring } from "./conversions.ts";
import { base64decode, base64encode, urlencode } from "./encoding/bytes.ts";
import { csvdecode } from "./encoding/csv.ts";
import { base64sha256, md5, sha1, sha256, sha512 } from "./encoding/hashes.ts";
import { helmparameters } from "./encoding/helm.ts";
import { jsondecode } from "./encoding/jsondecode.ts";
import { jsonencode } from "./encoding/jsonencode.ts";
import { yamldecode } from "./encoding/yamldecode.ts";
import { yamlencode } from "./encoding/yamlencode.ts";
import { EvaluationError } from "./errors.ts";
import { cidrhost, cidrnetmask, cidrsubnet, cidrsubnetsOf } from "./network.ts";
import { abs, ceil, floor, log, maxOf, minOf, pow, signum, sum } from "./numbers/math.ts";
import { parseint, tonumber } from "./numbers/parse.ts";
import { range } from "./numbers/range.ts";
import { regex, regexall } from "./regex/regex.ts";
import { replace } from "./regex/replace.ts";
import { lower, title, upper } from "./strings/case.ts";
import { formatOf, formatlistOf } from "./strings/format.ts";
import { strlen, strrev, substr } from "./strings/graphemes.ts";
import { indent, joinOf, split } from "./strings/join.ts";
import { basename, dirname } from "./strings/paths.ts";
import { endswith, startswith, strcontains } from "./strings/search.ts";
import { chomp, trim, trimprefix, trimspace, trimsuffix } from "./strings/trim.ts";

type Call = (args: readonly unknown[]) => unknown;

/** Every function by its ubx name. The arguments come as a list, because a long one would not fit on the stack. */
export const functions: ReadonlyMap<string, Call> = new Map<string, Call>([
  counted("lower", lower),
  counted("upper", upper),
  counted("title", title),
  counted("trim", trim, 1, 2),
  counted("trimspace", trimspace),
  counted("trimprefix", trimprefix),
  counted("trimsuffix", trimsuffix),
  counted("chomp", chomp),
  counted("indent", indent),
  counted("replace", replace),
  counted("regex", regex),
  counted("regexall", regexall),
  counted("split", split),
  ["join", (args) => joinOf(args[0], args.slice(1))],
  counted("substr", substr),
  counted("strlen", strlen),
  counted("strrev", strrev),
  counted("strcontains", strcontains),
  counted("startswith", startswith),
  counted("endswith", endswith),
  ["format", (args) => formatOf(args[0], args.slice(1))],
  ["formatlist", (args) => formatlistOf(args[0], args.slice(1))],
  counted("length", length),
  counted("keys", keys),
  counted("values", values),
  ["merge", mergeOf],
  ["concat", concatOf],
  counted("contains", contains),
  counted("index", index),
  counted("lookup", lookup, 2, 3),
  counted("element", element),
  counted("slice", slice),
  counted("flatten", flatten),
  counted("distinct", distinct),
  counted("compact", compact),
  counted("sort", sort),
  counted("reverse", reverse),
  counted("range", range, 1, 3),
  counted("zipmap", zipmap),
  counted("chunklist", chunklist),
  ["coalesce", coalesceOf],
  ["coalescelist", coalescelistOf],
  counted("one", one),
  counted("sum", sum),
  counted("alltrue", alltrue),
  counted("anytrue", anytrue),
  ["setunion", setunionOf],
  ["setintersection", setintersectionOf],
  counted("setsubtract", setsubtract),
  ["setproduct", setproductOf],
  counted("tostring", tostring),
  counted("tonumber", tonumber),
  counted("tobool", tobool),
  counted("tolist", tolist),
  counted("toset", toset),
  counted("tomap", tomap),
  ["min", minOf],
  ["max", maxOf],
  counted("abs", abs),
  counted("ceil", ceil),
  counted("floor", floor),
  counted("pow", pow),
  counted("log", log),
  counted("signum", signum),
  counted("parseint", parseint),
  counted("jsonencode", jsonencode),
  counted("jsondecode", jsondecode),
  counted("yamlencode", yamlencode),
  counted("yamldecode", yamldecode),
  counted("csvdecode", csvdecode),
  counted("base64encode", base64encode),
  counted("base64decode", base64decode),
  counted("urlencode", urlencode),
  counted("md5", md5),
  counted("sha1", sha1),
  counted("sha256", sha256),
  counted("sha512", sha512),
  counted("base64sha256", base64sha256),
  counted("cidrsubnet", cidrsubnet),
  ["cidrsubnets", (args) => cidrsubnetsOf(args[0], args.slice(1))],
  counted("cidrhost", cidrhost),
  counted("cidrnetmask", cidrnetmask),
  counted("basename", basename),
  counted("dirname", dirname),
  counted("overlay", overlay),
  counted("withtags", withtags),
  counted("helmparameters", helmparameters),
  counted("splat", splat),
  counted("single", single),
  counted("nonempty", nonempty),
]);

/** How many arguments a spread list gives is known only now. */
function counted(
  name: string,
  compute: (...args: unknown[]) => unknown,
  least = compute.length,
  most = least,
): [string, Call] {
  const call: Call = (args) => {
    if (args.length >= least && args.length <= most) return compute(...args);
    const count = least === most ? String(least) : `${least} to ${most}`;
    throw new EvaluationError(`${name}: it takes ${count} argument${most === 1 ? "" : "s"}`);
  };
  return [name, call];
}
