// Terraform tells a list from a tuple and a map from an object, and converts only the former. ubx's types do not say
// which one a value was, so this follows the value back to where it is made.
import { awaited, innerTypes, type Type } from "@ubx/ir";
import type { AccessExpr, Block, Expression, FunctionCall } from "@ubx/parser";
import { attributeOf, bare, isCallOf, keyOf } from "../terraform/syntax.ts";
import { typeOf, type Round } from "./site.ts";
import { argumentFor, variableOf } from "./stack.ts";
import { keyOfStep, type Reference } from "./tree.ts";

/** "unsure" stands beside "unknown" where Terraform may have made a list or a map of what was a tuple or an object. */
export type Form = "list" | "set" | "map" | "tuple" | "object" | "scalar" | "unknown" | "unsure";

/** The keys that lead to a part of a value. Undefined stands for every key. */
export type Path = readonly (string | undefined)[];

const UNKNOWN: readonly Form[] = ["unknown"];
const UNSURE: readonly Form[] = ["unknown", "unsure"];

const MADE_BY: ReadonlyMap<string, Form> = new Map(
  Object.entries({
    list: "tolist distinct sort compact split range formatlist chunklist matchkeys regexall cidrsubnets csvdecode",
    set: "toset setunion setintersection setsubtract fileset",
    map: "tomap transpose",
    tuple: "flatten",
  } satisfies Partial<Record<Form, string>>).flatMap(([form, names]) =>
    names.split(" ").map((name): [string, Form] => [name, form as Form]),
  ),
);

const isCollection = (form: Form): boolean => form === "list" || form === "set" || form === "map";
const asCollection = (form: Form): Form => (form === "tuple" ? "list" : form === "object" ? "map" : form);
const only = (forms: readonly Form[], wanted: Form): boolean =>
  forms.length > 0 && forms.every((form) => form === wanted);

/** Inside a collection, tuples of different lengths have become lists, and objects with different keys maps. */
const blurred = (forms: readonly Form[]): Form[] =>
  forms.flatMap((form) => (form === "tuple" || form === "object" || form === "unknown" ? UNSURE : form));

/** A tuple's length or an object's keys, where the type has them. */
function outlineOf(given: Type | undefined): string | undefined {
  const type = given && awaited(given);
  if (type?.kind === "tuple") return String(type.elements.length);
  if (type?.kind !== "object" || type.fields.some(({ optional }) => optional)) return undefined;
  return JSON.stringify(type.fields.map(({ name }) => name).sort());
}

/** Of values that Terraform gives one type. */
function formsTogether(nodes: readonly Expression[], path: Path, round: Round): readonly Form[] {
  const given = nodes.filter((node) => bare(node).kind !== "NullLiteral");
  const each = given.map((node) => formsOf(node, round, path));
  const all = each.flat();
  if (given.length === 1) return all;
  const sure = (["list", "map"] as const).find((form) => each.some((forms) => only(forms, form)));
  if (sure) return [sure];
  if (each.some((forms) => only(forms, "set"))) return all.includes("list") ? ["set", "list"] : ["set"];
  const outlines = new Set(given.map((node) => (path.length === 0 ? outlineOf(typeOf(node, { round })) : undefined)));
  if (outlines.has(undefined) || all.includes("unknown")) return blurred(all);
  return outlines.size === 1 ? all : all.map(asCollection);
}

function formsOfCall(
  { name: { name }, arguments: args, spread }: FunctionCall,
  path: Path,
  round: Round,
): readonly Form[] {
  const at = (index: number, way: Path = path): readonly Form[] => {
    const argument = args[index];
    return argument ? formsOf(argument, round, spread && index === args.length - 1 ? [undefined, ...way] : way) : [];
  };
  const each = (way: Path = path): (readonly Form[])[] => args.map((_, index) => at(index, way));
  const made = MADE_BY.get(name);
  const inner: Path = [undefined, ...path.slice(1)];
  const asList = (forms: readonly Form[]): Form[] =>
    forms.map((form) => (isCollection(form) ? "list" : form === "object" ? "tuple" : form));
  switch (name) {
    case "try":
    case "coalescelist":
      return each().flat();
    case "coalesce":
      return spread ? UNKNOWN : formsTogether(args, path, round);
    case "unify":
      return path.length > 0 ? at(0) : at(0).map(asCollection);
    case "tostrings":
    case "sensitive":
    case "nonsensitive":
      return at(0);
    case "element":
    case "one":
      return at(0, [undefined, ...path]);
    case "lookup": {
      const key = args[1]?.kind === "StringLiteral" ? args[1].value : undefined;
      return [...at(0, [key, ...path]), ...(only(at(0, []), "map") ? [] : at(2))];
    }
    case "keys":
      return path.length === 0 ? asList(at(0)) : ["scalar"];
    case "reverse":
    case "slice":
    case "values":
      return path.length === 0 ? asList(at(0)) : at(0, inner);
    case "zipmap":
      return path.length > 0
        ? at(1, inner)
        : at(1).map((form) => (form === "list" ? "map" : form === "tuple" ? "object" : "unknown"));
    case "setproduct":
      return path.length > 0 ? UNKNOWN : each().some((forms) => only(forms, "set")) ? ["set"] : ["list"];
    case "concat":
    case "merge": {
      const [whole, loose]: [Form, Form] = name === "concat" ? ["list", "tuple"] : ["map", "object"];
      if (path.length > 0) return each(name === "concat" ? inner : path).flat();
      if (each().some((forms) => only(forms, loose))) return [loose];
      // Only maps of one type merge into a map.
      const types = new Set(args.map((argument) => JSON.stringify(typeOf(argument, { round }), omitNullable)));
      if (!each().every((forms) => only(forms, whole)))
        return each().every((forms) => forms.includes(whole) || forms.includes("unsure")) ? UNSURE : UNKNOWN;
      if (name === "concat") return [whole];
      if (types.size > 1) return UNKNOWN;
      // Two maps of `any` have one type only if their values do.
      return args.length > 1 && args.some((map) => holdsAny(typeOf(map, { round }))) ? UNSURE : [whole];
    }
    default:
      if (name === "jsondecode" && isCallOf(args[0], "jsonencode")) return UNKNOWN;
      if (made && path.length === 0) return [made];
      if (name === "transpose") return path.length === 1 ? ["list"] : ["scalar"];
      return ["tolist", "toset", "tomap", "distinct"].includes(name) ? blurred(at(0, inner)) : UNKNOWN;
  }
}

const holdsAny = (type: Type | undefined): boolean =>
  type !== undefined && (awaited(type).kind === "any" || innerTypes(awaited(type)).some(holdsAny));

const omitNullable = (key: string, value: unknown): unknown => (key === "nullable" ? undefined : value);

/** `supplied` gives the forms of the values themselves, for where the declared type is `any`. */
function formsOfDeclared(type: Expression | undefined, path: Path, supplied: () => readonly Form[]): readonly Form[] {
  const [key, ...rest] = path;
  const [argument] = type?.kind === "FunctionCall" ? type.arguments : [];
  const name = type?.kind === "FunctionCall" ? type.name.name : type?.kind === "ResolvedRef" ? type.root.name : "any";
  switch (name) {
    case "any":
      return supplied();
    case "optional":
      return formsOfDeclared(argument, path, supplied);
    case "list":
    case "set":
    case "map":
      return path.length === 0 ? [name] : formsOfDeclared(argument, rest, () => blurred(supplied()));
    case "tuple":
    case "object":
      return path.length === 0
        ? [name]
        : partsAt(argument, key).flatMap((part) => formsOfDeclared(part, rest, supplied));
    default:
      return ["scalar"];
  }
}

/** The parts of a list or an object that is written out, which a key may choose. */
function partsAt(node: Expression | undefined, key: string | undefined): readonly Expression[] {
  if (node?.kind === "ListExpr") return node.items.filter((_, index) => key === undefined || key === String(index));
  if (node?.kind !== "ObjectExpr") return [];
  return node.entries.flatMap((entry) => (key === undefined || (keyOf(entry) ?? key) === key ? entry.value : []));
}

function formsOfBlock(block: Block, path: Path, round: Round): readonly Form[] {
  const of = (node: Expression | undefined): readonly Form[] => (node ? formsOf(node, round, path) : []);
  const home = round.tree.homeOf(block);
  if (block.kind === "InputBlock" && home) {
    const variable = variableOf(home, block);
    const fallback = attributeOf(block.body, "default")?.value;
    return formsOfDeclared(variable && attributeOf(variable, "type")?.value, path, () =>
      home.callers.length === 0
        ? UNKNOWN
        : home.callers.flatMap((caller) => of(argumentFor(block, caller) ?? fallback)),
    );
  }
  if (block.kind !== "ComponentBlock") return of(attributeOf(block.body, "value")?.value);
  const [name, ...rest] =
    (attributeOf(block.body, "count") ?? attributeOf(block.body, "for_each")) ? path.slice(1) : path;
  const output = name === undefined ? undefined : round.tree.inside(block, `output.${name}`);
  return output ? formsOfBlock(output, rest, round) : UNKNOWN;
}

/** With `count`, of the value after that many steps. */
export function formsOfAccess(node: Reference | AccessExpr, path: Path, round: Round, count?: number): readonly Form[] {
  const binding = node.kind === "AccessExpr" ? undefined : round.tree.bindingOf(node);
  const steps = node.steps.slice(binding?.consumed ?? 0, count);
  const start = (way: Path): readonly Form[] => {
    if (node.kind === "AccessExpr") return formsOf(node.target, round, way);
    if (binding?.kind === "element") return formsOf(binding.collection, round, [undefined, ...way]);
    if (binding?.kind === "variable")
      return binding.objects.flatMap((object) => formsOf(object, round, [node.root.name, ...way]));
    return binding?.kind === "block" ? formsOfBlock(binding.block, way, round) : UNKNOWN;
  };
  const keys = steps.map(keyOfStep);
  const splat = steps.findIndex(({ kind }) => kind === "SplatStep");
  if (splat >= 0 && path.length > 0) return start([...keys, ...path.slice(1)]);
  if (splat >= 0)
    return start(keys.slice(0, splat)).map((form) =>
      form === "list" || form === "set" ? "list" : form === "unknown" || form === "unsure" ? form : "tuple",
    );
  // What a provider gives has the form that its schema says.
  const kind =
    !binding &&
    node.kind === "PendingRef" &&
    steps.length > 2 &&
    count === undefined &&
    path.length === 0 &&
    typeOf(node, { round });
  const form = kind && awaited(kind).kind;
  return form === "list" || form === "set" || form === "map" ? [form] : start([...keys, ...path]);
}

function findForms(node: Expression, round: Round, path: Path): readonly Form[] {
  const [key, ...rest] = path;
  if (key !== undefined && !/^\d+$/.test(key) && hasForm(node, round, "list", "set", "tuple")) return UNKNOWN;
  switch (node.kind) {
    case "NullLiteral":
      return [];
    case "ParenExpr":
      return formsOf(node.inner, round, path);
    case "ListExpr":
    case "ObjectExpr":
      if (path.length === 0) return [node.kind === "ListExpr" ? "tuple" : "object"];
      return partsAt(node, key).flatMap((part) => formsOf(part, round, rest));
    case "ForExpr":
      if (path.length === 0) return [node.key ? "object" : "tuple"];
      if (node.group) return rest.length === 0 ? ["tuple"] : formsOf(node.value, round, rest.slice(1));
      return formsOf(node.value, round, rest);
    case "ConditionalExpr":
      return formsTogether([node.whenTrue, node.whenFalse], path, round);
    case "FunctionCall":
      return formsOfCall(node, path, round);
    case "ResolvedRef":
    case "PendingRef":
    case "AccessExpr":
      return formsOfAccess(node, path, round);
    default:
      return ["scalar"];
  }
}

const found = new WeakMap<Expression, Map<string, readonly Form[]>>();

/** Locals that refer to each other in a cycle would make the path grow without end. */
const LONGEST_PATH = 16;

/** Each form that the value, or its part at a path, may have in Terraform. Null has none. */
export function formsOf(node: Expression, round: Round, path: Path = []): readonly Form[] {
  const byPath = found.get(node) ?? new Map<string, readonly Form[]>();
  found.set(node, byPath);
  const key = JSON.stringify(path);
  if (!byPath.has(key) && path.length <= LONGEST_PATH) {
    byPath.set(key, UNKNOWN);
    byPath.set(key, [...new Set(findForms(node, round, path))]);
  }
  return byPath.get(key) ?? UNKNOWN;
}

/** Whether the value surely has one of these forms. */
export function hasForm(node: Expression, round: Round, ...wanted: readonly Form[]): boolean {
  const forms = formsOf(node, round);
  return forms.length > 0 && forms.every((form) => wanted.includes(form));
}
