import { allSignatures } from "@ubx/checker";
import { awaited, mayBeNull, type Type } from "@ubx/ir";
import type { Expression, FunctionCall, ObjectExpr, OperatorExpr, TemplatePart } from "@ubx/parser";
import { quote } from "../editing/quote.ts";
import { findTerraformField } from "../terraform/schemas.ts";
import { bare, fieldName, keyOf } from "../terraform/syntax.ts";
import {
  BOOL,
  commonList,
  commonType,
  conversionBetween,
  elementAt,
  elementsOf,
  expectedField,
  isAny,
  mapValueOf,
  NUMBER,
  scalarFunction,
  scalarOf,
} from "./conversions.ts";
import { reshapeReads, schemaObjectOf, unlistValue } from "./shapes.ts";
import { typeOf, type Demand, type Site } from "./site.ts";

/** Whether a type asks anything of the scalars in a value. */
function isDefinite(type: Type): boolean {
  if ("element" in type) return isDefinite(type.element);
  return type.kind !== "any" && type.kind !== "union";
}

/** A literal is simply written as what it becomes. */
function convertedLiteral(node: Expression, name: string): string | undefined {
  if (node.kind === "BoolLiteral" || (node.kind === "NumberLiteral" && !String(node.value).includes("e")))
    return quote(String(node.value));
  const form = name === "tobool" ? /^(true|false)$/ : /^-?(0|[1-9]\d{0,14})(\.\d+)?$/;
  return node.kind === "StringLiteral" && form.test(node.value) ? node.value : undefined;
}

/** Writes the conversion of a whole value, and says whether that took the place of its text. */
function convert(node: Expression, expected: Type, site: Site, lenient: boolean): boolean {
  const { draft, round } = site;
  const found = typeOf(node, site);
  const wanted = scalarOf(expected);
  const unknown = wanted && isAny(found) && round.convertsAny && !lenient;
  const name = unknown ? `to${wanted}` : scalarFunction(scalarOf(found), wanted);
  if (name) {
    const negative =
      node.kind === "UnaryExpr" && node.operand.kind === "NumberLiteral" ? quote(`-${node.operand.value}`) : undefined;
    const literal = negative ?? convertedLiteral(node, name);
    if (literal !== undefined) draft.replace(node.span, literal);
    else draft.wrap(node.span, `${name}(`, /^<</.test(draft.slice(node.span)) ? "\n)" : ")");
    return literal !== undefined;
  }
  // Inside `try`, a number in a list of text would give the fallback. `concat` fails on what is no list, as the call did.
  const mayHoldNumbers = site.caught && expected.kind === "list" && scalarOf(expected.element) === "string";
  if (mayHoldNumbers && round.convertsAny && (isAny(found) || elementsOf(found)?.some(isAny))) {
    const [open, close] = isAny(found) ? ["concat(", ")"] : ["", ""];
    draft.wrap(node.span, `[for item in ${open}`, `${close} : tostring(item)]`);
    return false;
  }
  const conversion = found && conversionBetween(found, expected, round.schemas);
  if (!conversion || !round.isFirst(draft, node.span.end - 1, "convert")) return false;
  const text = draft.slice(node.span);
  draft.replace(node.span, conversion(node.kind === "OperatorExpr" ? `(${text})` : text));
  return true;
}

/** Beside a set, Terraform makes a set of a branch in brackets, and a loop over the result has its elements as keys. */
function makeSets(branches: readonly Expression[], site: Site): boolean {
  const types = branches.map((branch) => awaited(typeOf(branch, site) ?? BOOL));
  const listed = branches[types.findIndex((type) => type.kind === "tuple" && type.elements.length > 0)];
  if (!listed || !types.some(({ kind }) => kind === "set")) return false;
  site.draft.wrap(listed.span, "toset(", ")");
  return true;
}

function fitEntries(node: ObjectExpr, expected: Type | undefined, site: Site): void {
  const { schemas } = site.round;
  for (const entry of node.entries) {
    const key = keyOf(entry);
    if (entry.key.kind !== "Identifier") fitExpression(entry.key, "text", site);
    const single =
      expected?.kind === "named" && key !== undefined && findTerraformField(schemas.object(expected.name), key)?.single;
    if (single && unlistValue(entry.value, site, entry.span.start)) continue;
    const wanted = expected && (key === undefined ? mapValueOf(expected) : expectedField(expected, key, schemas));
    fitExpression(entry.value, wanted ?? (expected?.kind === "map" ? "text" : undefined), site);
  }
}

/**
 * Writes the conversions that Terraform would make of a value, and of all inside it. `lenient` leaves an `any` alone:
 * it is for text that a function takes, which is all but never given a number, and is refused aloud if it is.
 */
export function fitExpression(given: Expression, demand: Demand, site: Site, lenient = false): void {
  const node = bare(given);
  const expected = typeof demand === "object" && isDefinite(awaited(demand)) ? awaited(demand) : undefined;
  const element = expected?.kind === "list" || expected?.kind === "set" ? expected.element : undefined;
  switch (node.kind) {
    case "ConditionalExpr": {
      const branches = [node.whenTrue, node.whenFalse];
      const common =
        expected && expected.kind !== "map" ? undefined : commonType(branches.map((branch) => typeOf(branch, site)));
      fitExpression(node.condition, BOOL, site);
      if (makeSets(branches, site)) return;
      for (const branch of branches) fitExpression(branch, common ?? demand, site, lenient);
      return;
    }
    case "ListExpr":
      node.items.forEach((item, index) => fitExpression(item, elementAt(expected, index), site, lenient));
      return;
    case "ObjectExpr":
      return fitEntries(node, expected, site);
    case "ForExpr":
      fitExpression(node.collection, undefined, site);
      if (node.condition) fitExpression(node.condition, BOOL, site);
      if (node.key) fitExpression(node.key, "text", site);
      return fitExpression(
        node.value,
        node.group ? undefined : node.key ? expected && mapValueOf(expected) : element,
        site,
        lenient,
      );
    default:
      if (node.kind === "ResolvedRef" && node.root.name === "input") {
        const name = fieldName(node.steps[0]) ?? "";
        const use = node.steps.length > 1 ? undefined : (expected ?? (demand === "text" ? demand : undefined));
        if (!site.demands.get(name)?.push(use)) site.demands.set(name, [use]);
      }
      if (!expected || !convert(node, expected, site, lenient && !site.caught)) fitParts(node, site);
  }
}

function fitParts(node: Expression, site: Site): void {
  switch (node.kind) {
    case "Interpolation":
      return fitTemplate(node.parts, site);
    case "UnaryExpr":
      return fitExpression(node.operand, node.operator === "!" ? BOOL : NUMBER, site);
    case "OperatorExpr":
      return fitOperands(node, site);
    case "FunctionCall":
      return fitArguments(node, site);
    case "ResolvedRef":
    case "PendingRef":
    case "AccessExpr": {
      reshapeReads(node, site);
      if (node.kind === "AccessExpr") fitExpression(node.target, undefined, site);
      let before = node.kind === "AccessExpr" ? bare(node.target).span : node.root.span;
      for (const step of node.steps) {
        if (step.kind === "IndexStep")
          fitExpression(step.index, elementsOf(site.round.checked.view.typeAt(before)) ? NUMBER : "text", site, true);
        before = { ...node.span, end: step.span.end };
      }
      return;
    }
    default:
  }
}

function fitTemplate(parts: readonly TemplatePart[], site: Site): void {
  for (const part of parts) {
    if (part.kind === "TemplateValue") fitExpression(part.value, "text", site);
    else if (part.kind === "TemplateIf") {
      fitExpression(part.condition, BOOL, site);
      fitTemplate([...part.whenTrue, ...part.whenFalse], site);
    } else if (part.kind === "TemplateFor") {
      fitExpression(part.collection, undefined, site);
      fitTemplate(part.body, site);
    }
  }
}

/** What kind of value it is, where that is known. */
function kindOf(type: Type | undefined): string | undefined {
  const kind = type && awaited(type).kind;
  return scalarOf(type) ?? (elementsOf(type) ? "list" : kind === "map" || kind === "object" ? "map" : undefined);
}

/** Terraform converts neither side of `==`, and lets a comparison stand that can have only one result. */
function fitComparison(node: OperatorExpr, site: Site): boolean {
  const { draft } = site;
  const types = node.operands.map((operand) => typeOf(operand, site));
  const kinds = types.map((type) => type && awaited(type).kind);
  const [left, right] = types.map(kindOf);
  const equal = node.operators[0] === "==";
  if (left && right && left !== right && !types.every((type) => type && mayBeNull(type))) {
    draft.replace(node.span, String(!equal));
    draft.note(node.span, `${draft.slice(node.span)} compared a ${left} with a ${right}, so it was always ${!equal}`);
    return true;
  }
  const literal = node.operands.some(({ kind }) => kind === "ListExpr" || kind === "ObjectExpr");
  if (literal && kinds.some((kind) => kind === "list" || kind === "set" || kind === "map"))
    draft.note(
      node.span,
      "in Terraform a list, set or map never equals one written in brackets or braces; ubx compares their elements",
    );
  return false;
}

function fitOperands(node: OperatorExpr, site: Site): void {
  const [operator] = node.operators;
  const compares = operator === "==" || operator === "!=";
  if (compares && node.operands.length === 2 && fitComparison(node, site)) return;
  const expected = compares || operator === "??" ? undefined : operator === "&&" || operator === "||" ? BOOL : NUMBER;
  for (const operand of node.operands) fitExpression(operand, expected, site);
}

/** These give the elements of their arguments one type. */
const UNIFYING = new Set(["tolist", "toset", "distinct", "setunion", "setintersection", "setsubtract"]);

/** What each verb of a format makes of its value, where the verbs take the values in order. */
function verbTypes(format: string): Demand[] {
  const verbs = [...format.matchAll(/%[-+# \d.]*(.)/g)].flatMap(([, letter = ""]) => (letter === "%" ? [] : letter));
  if (verbs.includes("[")) return [];
  return verbs.map((letter) => (letter === "t" ? BOOL : "bdoxXeEfgG".includes(letter) ? NUMBER : undefined));
}

function expectedArguments({ name: { name }, arguments: args, spread }: FunctionCall, site: Site): Demand[] {
  const types = args.map((argument) => typeOf(argument, site));
  const listsOnly = name === "concat" && types.every((type) => type && awaited(type).kind === "list");
  const unify = name === "coalesce" ? commonType : UNIFYING.has(name) || listsOnly ? commonList : undefined;
  if (unify) return args.map(() => unify(spread ? [] : types));
  if (name === "lookup") {
    const map = types[0] && awaited(types[0]);
    return [
      undefined,
      "text",
      map?.kind === "map" && scalarOf(map.element) && !isAny(types[2]) ? map.element : undefined,
    ];
  }
  if (name === "format" && !spread && args[0]?.kind === "StringLiteral")
    return [undefined, ...verbTypes(args[0].value)];
  const parameters = allSignatures().get(name)?.parameters ?? [];
  return args.map((_, index) => {
    const type = parameters[Math.min(index, parameters.length - 1)]?.type;
    return type && spread && index === args.length - 1 ? { kind: "list", element: type } : type;
  });
}

/** Terraform's `try` passes over a call that is given a collection for a scalar. To ubx that is a mistake, so the call goes. */
function dropHopelessAttempt(node: FunctionCall, site: Site): boolean {
  const [first, next, third] = node.arguments;
  if (first?.kind !== "FunctionCall" || !next) return false;
  const expected = expectedArguments(first, site);
  const hopeless = first.arguments.some((argument, index) => {
    const [demand, found] = [expected[index], typeOf(argument, site)];
    return typeof demand === "object" && scalarOf(demand) && kindOf(found) && !scalarOf(found);
  });
  if (!hopeless) return false;
  const needsCall = third || next.kind === "OperatorExpr" || next.kind === "ConditionalExpr";
  if (needsCall) site.draft.replace({ start: first.span.start, end: next.span.start }, "");
  else site.draft.unwrap(node.span, next.span);
  return true;
}

function fitArguments(node: FunctionCall, site: Site): void {
  const { name } = node.name;
  if (name === "try" && dropHopelessAttempt(node, site)) return;
  const [first, key] = node.arguments;
  const object = name === "lookup" && first ? schemaObjectOf(typeOf(first, site), site.round.schemas) : undefined;
  const found = object && key?.kind === "StringLiteral" ? findTerraformField(object, key.value) : undefined;
  if (found && key?.kind === "StringLiteral" && site.round.isFirst(site.draft, node.span.start, "lookup")) {
    if (found.respelling) site.draft.replace(key.span, quote(found.respelling));
    if (found.single) site.draft.wrap(node.span, "(", "[*])");
  }

  const expected = expectedArguments(node, site);
  node.arguments.forEach((argument, index) => {
    const demand = expected[index];
    const caught = site.caught || name === "can" || (name === "try" && index < node.arguments.length - 1);
    const isText = typeof demand === "object" && scalarOf(elementsOf(demand)?.[0] ?? demand) === "string";
    fitExpression(argument, demand, { ...site, caught }, isText);
  });
}
