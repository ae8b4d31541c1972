import { awaited, innerTypes, type Type } from "@ubx/ir";
import type { Expression, FunctionCall, ObjectExpr, OperatorExpr, TemplatePart } from "@ubx/parser";
import { quote } from "../editing/quote.ts";
import { findTerraformField } from "../terraform/schemas.ts";
import { bare, fieldName, keyOf } from "../terraform/syntax.ts";
import { typeOfAlternatives } from "./alternatives.ts";
import { expectedArguments } from "./arguments.ts";
import { fitComparison, noteSearch } from "./comparisons.ts";
import {
  BOOL,
  conversionBetween,
  elementAt,
  elementsOf,
  expectedField,
  holdsObject,
  isAny,
  kindOf,
  mapValueOf,
  NUMBER,
  scalarFunction,
  scalarOf,
} from "./conversions.ts";
import { watchFailure } from "./failing-branches.ts";
import { mayBeGivenLater, originsOf } from "./flow.ts";
import { demandOfIndex } from "./indexes.ts";
import { lookUpInIterator, spellOutIterator } from "./iterators.ts";
import { mayBePassedOver } from "./loose-code.ts";
import { failOnPositions, keepSetKeys } from "./sets.ts";
import { reshapeReads, schemaObjectOf, unlistValue } from "./shapes.ts";
import { enclose, typeOf, writeConversion, type Demand, type Site } from "./site.ts";

/** Whether a type asks anything of the scalars in a value. */
function isDefinite(type: Type): boolean {
  if ("element" in type) return isDefinite(type.element);
  return type.kind !== "any" && type.kind !== "union";
}

/** Whether a type decides every scalar in a value. */
const decidesAll = (type: Type): boolean =>
  type.kind !== "any" && type.kind !== "union" && innerTypes(type).every(decidesAll);

/** A literal is simply written as what it becomes. */
function convertedLiteral(node: Expression, name: string): string | undefined {
  if (node.kind === "BoolLiteral" || (node.kind === "NumberLiteral" && !String(node.value).includes("e")))
    return quote(String(node.value));
  const form = name === "tobool" ? /^(true|false)$/ : /^-?(0|[1-9]\d{0,14})(\.\d+)?$/;
  return node.kind === "StringLiteral" && form.test(node.value) ? node.value : undefined;
}

const hasFailed = ({ span }: Expression, { round }: Site): boolean =>
  round.checked.diagnostics.some(
    ({ code, span: at }) =>
      code === "evaluation-failed" && at?.file === span.file && at.start === span.start && at.end === span.end,
  );

/** Whether a value of type `any` comes from one that needs converting. Evaluation misses that in an instance that may not exist yet. */
function startsUnconverted(node: Expression, expected: Type, site: Site): boolean {
  const converting = { ...site.round, convertsAny: false, opensObjects: false };
  return originsOf(node, site.round).some((origin) => {
    const type = origin === node ? undefined : typeOf(origin, site);
    return type !== undefined && conversionBetween(type, expected, converting) !== undefined;
  });
}

/** Writes the conversion of a whole value, and says whether what is inside it must wait for the next round. */
function convert(node: Expression, expected: Type, site: Site): boolean {
  const { draft, round } = site;
  const found = typeOf(node, site);
  const wanted = scalarOf(expected);
  const unknown = wanted && isAny(found) && round.convertsAny;
  const name = unknown ? `to${wanted}` : scalarFunction(scalarOf(found), wanted);
  if (name) {
    const negative =
      node.kind === "UnaryExpr" && node.operand.kind === "NumberLiteral" ? quote(`-${node.operand.value}`) : undefined;
    const literal = negative ?? convertedLiteral(node, name);
    if (literal !== undefined) draft.replace(node.span, literal);
    else enclose(node, site, `${name}(`, ")");
    return literal !== undefined;
  }
  const opensObjects =
    round.convertsAny &&
    holdsObject(expected) &&
    (hasFailed(node, site) ||
      (round.opensGiven && (mayBeGivenLater(node, round) || startsUnconverted(node, expected, site))));
  const conversion = found && conversionBetween(found, expected, { ...round, opensObjects });
  const what = `convert ${round.convertsAny} ${opensObjects} ${node.kind} ${draft.origin(node.span.start)}`;
  if (!conversion || !round.isFirst(draft, node.span.end - 1, what)) return false;
  writeConversion(node, conversion, site);
  return true;
}

function fitEntries(node: ObjectExpr, expected: Type | undefined, site: Site): void {
  const { schemas } = site.round;
  const lastOf = new Map(node.entries.map((entry) => [keyOf(entry), entry]));
  for (const [index, entry] of node.entries.entries()) {
    const key = keyOf(entry);
    const next = node.entries[index + 1];
    // In Terraform the last of two entries with one key wins.
    if (key !== undefined && next && lastOf.get(key) !== entry) {
      site.draft.replace({ start: entry.span.start, end: next.span.start }, "");
      site.draft.note(next.span, `the key ${quote(key)} was set twice, and only the last value counted`);
      continue;
    }
    if (entry.key.kind !== "Identifier") fitExpression(entry.key, "text", site);
    const single =
      expected?.kind === "named" && key !== undefined && findTerraformField(schemas.object(expected.name), key)?.single;
    if (single && unlistValue(entry.value, site, entry.span.start)) continue;
    const wanted = expected && (key === undefined ? mapValueOf(expected) : expectedField(expected, key, schemas));
    fitExpression(entry.value, wanted ?? (expected?.kind === "map" ? "text" : undefined), site);
  }
}

/** Writes the conversions that Terraform would make of a value, and of all inside it. */
export function fitExpression(given: Expression, demand: Demand, site: Site): void {
  const node = bare(given);
  const expected = typeof demand === "object" && isDefinite(awaited(demand)) ? awaited(demand) : undefined;
  const element = expected?.kind === "list" || expected?.kind === "set" ? expected.element : undefined;
  if (demand === "text" || (expected && decidesAll(expected))) site.round.settled.add(node);
  switch (node.kind) {
    case "ConditionalExpr": {
      const branches = [node.whenTrue, node.whenFalse];
      const common =
        expected && decidesAll(expected) && expected.kind !== "map" ? undefined : typeOfAlternatives(branches, site);
      if (common) watchFailure(node, common, site);
      fitExpression(node.condition, BOOL, site);
      for (const branch of branches) fitExpression(branch, common ?? demand, site);
      return;
    }
    case "ListExpr":
      node.items.forEach((item, index) => fitExpression(item, elementAt(expected, index), site));
      return;
    case "ObjectExpr":
      return fitEntries(node, expected, site);
    case "ForExpr":
      keepSetKeys(node.collection, site);
      fitExpression(node.collection, undefined, site);
      if (node.condition) fitExpression(node.condition, BOOL, site);
      if (node.key) fitExpression(node.key, "text", site);
      if (!node.key) return fitExpression(node.value, element, site);
      if (!node.group) return fitExpression(node.value, expected && mapValueOf(expected), site);
      return fitExpression(node.value, elementsOf(expected && mapValueOf(expected))?.[0], site);
    default:
      if (node.kind === "ResolvedRef" && node.root.name === "input") {
        const name = fieldName(node.steps[0]) ?? "";
        // A use that may not run, or may fail unnoticed, does not show what the input's values are.
        const tells = node.steps.length === 1 && !mayBePassedOver(node, site.round);
        const use = tells ? (expected ?? (demand === "text" ? demand : undefined)) : undefined;
        if (!site.demands.get(name)?.push(use)) site.demands.set(name, [use]);
      }
      if (!expected || !convert(node, expected, site)) fitParts(node, site);
  }
}

function fitParts(node: Expression, site: Site): void {
  if (site.caught && failOnPositions(node, site)) return;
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
      else spellOutIterator(node, site);
      for (const [at, step] of node.steps.entries())
        if (step.kind === "IndexStep") fitExpression(step.index, demandOfIndex(node, at, step.index, site), site);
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
      keepSetKeys(part.collection, site);
      fitExpression(part.collection, undefined, site);
      fitTemplate(part.body, site);
    }
  }
}

function fitOperands(node: OperatorExpr, site: Site): void {
  const [operator] = node.operators;
  const compares = operator === "==" || operator === "!=";
  if (compares && node.operands.length === 2 && fitComparison(node, site)) return;
  const expected = compares || operator === "??" ? undefined : operator === "&&" || operator === "||" ? BOOL : NUMBER;
  for (const operand of node.operands) fitExpression(operand, expected, site);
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
  const last = node.arguments.at(-1);
  if (node.spread && last?.kind === "ListExpr") {
    // Too few arguments are a mistake to ubx even inside `try`, if it can count them.
    if (last.items.length === 0) {
      if (site.caught) site.draft.replace(last.span, 'jsondecode("[]")');
      for (const argument of node.arguments.slice(0, -1)) fitExpression(argument, undefined, site);
      return;
    }
    const inside = { start: last.span.start + 1, end: last.span.end - 1 };
    return site.draft.unwrap({ start: last.span.start, end: node.span.end - 1 }, inside);
  }
  if (lookUpInIterator(node, site)) return;
  if (name === "contains" || name === "index") noteSearch(node, site);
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
    fitExpression(argument, demand, { ...site, caught });
  });
}
