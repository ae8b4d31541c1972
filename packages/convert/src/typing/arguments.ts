// What Terraform converts the arguments of each function to.
import { allSignatures } from "@ubx/checker";
import { awaited, type Type } from "@ubx/ir";
import type { FunctionCall } from "@ubx/parser";
import { typeOfAlternatives } from "./alternatives.ts";
import { BOOL, commonList, elementsOf, isAny, kindOf, NUMBER, scalarOf } from "./conversions.ts";
import { hasForm } from "./forms.ts";
import { typeOf, type Demand, type Site } from "./site.ts";

/** These give the elements of their arguments one type. */
const UNIFYING = new Set(["tolist", "toset", "distinct", "setunion", "setintersection", "setsubtract"]);

/** What the verbs of a format make of each value. One that two verbs read in different ways is left as it is. */
function verbTypes(format: string): Demand[] {
  const demands: Demand[] = [];
  let next = 0;
  for (const [, index, letter = ""] of format.matchAll(/%[-+# \d.]*(?:\[(\d{1,3})\])?(.)/g)) {
    if (letter === "%") continue;
    const at = index === undefined ? next : Number(index) - 1;
    const demand = letter === "t" ? BOOL : "bdoxXeEfgG".includes(letter) ? NUMBER : letter === "s" ? "text" : undefined;
    demands[at] = at in demands && demands[at] !== demand ? undefined : demand;
    next = at + 1;
  }
  return demands;
}

/** `formatlist` takes a list in the place of any value. */
function forEachOf(demand: Demand, found: Type | undefined): Demand {
  if (typeof demand !== "object") return undefined;
  if (scalarOf(found)) return demand;
  return elementsOf(found) && { kind: "list", element: demand };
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
    const isDeclaredObject = map?.kind === "map" && element?.kind === "object";
    return [
      undefined,
      "text",
      isAny(types[2]) || (kindOf(element) === "map" && !isDeclaredObject) ? undefined : element,
    ];
  }
  if ((name === "format" || name === "formatlist") && !spread && args[0]?.kind === "StringLiteral") {
    const demands = [undefined, ...verbTypes(args[0].value)];
    return name === "format" ? demands : demands.map((demand, index) => forEachOf(demand, types[index]));
  }
  const parameters = allSignatures().get(name)?.parameters ?? [];
  return args.map((_, index) => {
    const type = parameters[Math.min(index, parameters.length - 1)]?.type;
    return type && spread && index === args.length - 1 ? { kind: "list", element: type } : type;
  });
}
