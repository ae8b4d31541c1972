// Some expressions fail in Terraform and have a result in ubx. That shows only where `try` or `can` catches the failure.
import { findPending, mayBeNull } from "@ubx/ir";
import type { AccessExpr, ConditionalExpr, Expression, Node, ResolvedRef } from "@ubx/parser";
import { attributeOf, bare, isCallOf, visitAll } from "../terraform/syntax.ts";
import { isAny, kindOf, scalarOf } from "./conversions.ts";
import { originsOf, stackInputOf } from "./flow.ts";
import { formsOfAccess } from "./forms.ts";
import { enclose, typeOf, type Place, type Round } from "./site.ts";

export const isCaught = (node: Node, { tree }: Round): boolean =>
  [...tree.around(node)].some(
    ([parent, child]) => isCallOf(parent, "can") || (isCallOf(parent, "try") && child !== parent.arguments.at(-1)),
  );

/** The text around a value that makes it fail unless it passes a test. */
const failingUnless = (test: string): [before: string, after: string] => [
  "[for value in [",
  `] : value if ${test}][0]`,
];

/** Terraform does not convert a number that is given to these. */
function refuseNumber(argument: Expression, place: Place): void {
  const type = typeOf(argument, place);
  if (!type || !(isAny(type) || scalarOf(type) === "number")) return;
  if (!findPending(type))
    enclose(argument, place, ...failingUnless('length(regexall("^[-0-9]", jsonencode(value))) == 0'));
  else place.draft.note(argument.span, "where this is a number, the call failed in Terraform, and in ubx it does not");
}

/** As in `try(x[*].id, [])`, where failing gives the same as an empty result. */
function fallsBackToEmpty(node: Node, { tree }: Round): boolean {
  const parent = tree.parentOf(node);
  const [last, before] = isCallOf(parent, "try") ? parent.arguments.toReversed() : [];
  return before === node && last?.kind === "ListExpr" && last.items.length === 0;
}

/** A splat makes an empty list of any null, but in Terraform not of a null list or set. */
function refuseNullList(node: ResolvedRef | AccessExpr, { draft, round }: Place): void {
  const at = node.steps.findIndex(({ kind }) => kind === "SplatStep");
  if (at < 0 || fallsBackToEmpty(node, round)) return;
  const start = node.kind === "AccessExpr" ? node.target : node.root;
  const list = { ...node.span, end: (node.steps[at - 1] ?? start).span.end };
  const type =
    at === 0 && node.kind === "AccessExpr" ? typeOf(node.target, { round }) : round.checked.view.typeAt(list);
  if (!type || findPending(type) || !mayBeNull(type)) return;
  const forms = formsOfAccess(node, [], round, at);
  if (forms.length > 0 && forms.every((form) => form === "list" || form === "set" || form === "tuple"))
    draft.wrap(list, ...failingUnless("value != null"));
}

function mayBeUntypedNull(node: Expression, place: Place): boolean {
  return originsOf(node, place.round).some((origin) => {
    const input = stackInputOf(origin, place.round);
    const value = input && isAny(typeOf(origin, place)) ? attributeOf(input.body, "default")?.value : origin;
    return value?.kind === "NullLiteral" && kindOf(typeOf(node, place)) === undefined;
  });
}

function lacksCommonType({ whenTrue, whenFalse }: ConditionalExpr, place: Place): boolean {
  const types = [whenTrue, whenFalse].map((branch) => typeOf(branch, place));
  const [one, other] = types.map(kindOf);
  const becomeText = types.every(scalarOf) && (one === "string" || other === "string");
  return one !== undefined && other !== undefined && one !== other && !becomeText;
}

/** It must run once, before the converter has written any `tobool` of its own. */
export function keepCaughtFailures(block: Node, place: Place): void {
  const { draft, round } = place;
  visitAll(block, (node, around) => {
    if (!around.some((outer) => isCallOf(outer, "try", "can")) || !isCaught(node, round)) return;
    if (node.kind === "ResolvedRef" || node.kind === "AccessExpr") refuseNullList(node, place);
    else if (node.kind === "ConditionalExpr" && lacksCommonType(node, place))
      draft.note(node.span, "these branches have no common type, so this failed in Terraform, and in ubx it may not");
    else if (node.kind === "FunctionCall" && !node.spread) {
      const [first] = node.arguments;
      const { name } = node.name;
      if (first && (name === "tobool" || name === "parseint")) refuseNumber(bare(first), place);
      if (name === "coalescelist" && node.arguments.some((list) => mayBeUntypedNull(list, place)))
        draft.note(node.span, "coalescelist failed in Terraform on a null that has no type, and ubx passes over it");
    }
  });
}
