// What Terraform converts the arguments of each function to.
import { allSignatures } from "@ubx/checker";
import { awaited } from "@ubx/ir";
import type { FunctionCall } from "@ubx/parser";
import { typeOfAlternatives } from "./alternatives.ts";
import { BOOL, commonList, isAny, kindOf, NUMBER } from "./conversions.ts";
import { hasForm } from "./forms.ts";
import { typeOf, type Demand, type Site } from "./site.ts";

/** These give the elements of their arguments one type. */
const UNIFYING = new Set(["tolist", "toset", "distinct", "setunion", "setintersection", "setsubtract"]);

/** What each verb of a format makes of its value, where the verbs take the values in order. */
function verbTypes(format: string): Demand[] {
  const verbs = [...format.matchAll(/%[-+# \d.]*(.)/g)].flatMap(([, letter = ""]) => (letter === "%" ? [] : letter));
  if (verbs.includes("[")) return [];
  return verbs.map((letter) =>
    letter === "t" ? BOOL : "bdoxXeEfgG".includes(letter) ? NUMBER : letter === "s" ? "text" : undefined,
  );
}

export function expectedArguments({ name: { name }, arguments: args, spread }: FunctionCall, site: Site): Demand[] {
  const types = args.map((argument) => typeOf(argument, site));
  if (name === "coalesce") return args.map(() => (spread ? undefined : typeOfAlternatives(args, site)));
  const listsOnly = name === "concat" && args.every((list) => hasForm(list, site.round, "list"));
  if (UNIFYING.has(name) || listsOnly) return args.map(() => commonList(spread ? [] : types));
  if (name === "lookup") {
    // The default gets the type of a map's values, but not that of an object's.
    const map = args[0] && hasForm(args[0], site.round, "map") && types[0] ? awaited(types[0]) : undefined;
    const element = map?.kind === "map" ? map.element : map?.kind === "object" ? map.fields[0]?.type : undefined;
    return [undefined, "text", isAny(types[2]) || kindOf(element) === "map" ? undefined : element];
  }
  if (name === "format" && !spread && args[0]?.kind === "StringLiteral")
    return [undefined, ...verbTypes(args[0].value)];
  const parameters = allSignatures().get(name)?.parameters ?? [];
  return args.map((_, index) => {
    const type = parameters[Math.min(index, parameters.length - 1)]?.type;
    return type && spread && index === args.length - 1 ? { kind: "list", element: type } : type;
  });
}
