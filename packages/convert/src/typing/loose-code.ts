// Terraform finds a mistake in an expression only when it evaluates it, and ubx wherever it stands. So a mistake in code
// that may never run, or that `try` catches, is left for the evaluation to find.
import type { Diagnostic } from "@ubx/diagnostics";
import type { Expression, Node } from "@ubx/parser";
import { isDynamic } from "../rewriting/bodies.ts";
import { attributeOf, bare, isCallOf, visitAll } from "../terraform/syntax.ts";
import { compareAsJson } from "./comparisons.ts";
import { kindOf } from "./conversions.ts";
import { holdsSchemaObject } from "./shapes.ts";
import { enclose, typeOf, type Place, type Round } from "./site.ts";
import type { Placed } from "./stack.ts";
import type { ConvertedTemplate } from "./template-drafts.ts";
import { isReference } from "./tree.ts";

const DECIDING = ["when", "count", "for_each"];

function maySkip(parent: Node, child: Node): boolean {
  switch (parent.kind) {
    case "ConditionalExpr":
    case "TemplateIf":
      return child !== parent.condition;
    case "ForExpr":
    case "TemplateFor":
      return child !== parent.collection;
    case "OperatorExpr":
      return child !== parent.operands[0] && ["&&", "||"].includes(parent.operators[0] ?? "");
    case "Body":
      return (
        !(child.kind === "Attribute" && DECIDING.includes(child.name.name)) &&
        DECIDING.some((name) => attributeOf(parent, name))
      );
    default:
      return isCallOf(parent, "try", "can");
  }
}

function mayNotCount(node: Node, { tree }: Round): boolean {
  return [...tree.around(node)].some(([parent, child]) => maySkip(parent, child));
}

/** The same, in a block that is made. */
export function mayBePassedOver(node: Node, { tree }: Round): boolean {
  return [...tree.around(node)].some(([parent, child]) => parent.kind !== "Body" && maySkip(parent, child));
}

/** Where a provider's object has another shape than in Terraform, the mistake is the conversion's, and must show. */
function readsProvider(node: Expression, place: Place): boolean {
  let reads = false;
  visitAll(node, (part) => {
    if (!isReference(part) && part.kind !== "AccessExpr" && part.kind !== "FunctionCall") return;
    const start = isReference(part) ? [part.root.span] : [];
    const ends = [
      ...start,
      ...(part.kind === "FunctionCall" ? [part] : part.steps).map((step) => ("span" in step ? step.span : step)),
    ];
    reads ||= ends.some(({ end }) => {
      const type = place.round.checked.view.typeAt({ ...part.span, end });
      return type !== undefined && holdsSchemaObject(type, place.round.schemas);
    });
  });
  return reads;
}

/** Whether the value is used by the language itself, and not by a provider or a component. */
function isOperand(node: Node, { tree }: Round): boolean {
  const parent = tree.parentOf(node);
  if (parent?.kind !== "Attribute") return parent?.kind !== "ObjectEntry" && parent?.kind !== "ListExpr";
  const block = tree.parentOf(tree.parentOf(parent) ?? parent);
  return block?.kind === "NestedBlock" && isDynamic(block);
}

/** A branch that fails has no type in Terraform, so the other may have any. */
function mayLackKey(node: Expression, { round }: Place): boolean {
  if (node.kind !== "AccessExpr" && !isReference(node)) return false;
  const before = node.steps.at(-2) ?? (node.kind === "AccessExpr" ? bare(node.target) : undefined);
  return before !== undefined && round.checked.view.typeAt({ ...node.span, end: before.span.end })?.kind === "map";
}

function loosen(node: Expression, { code, data }: Diagnostic, isWhole: boolean, place: Place): void {
  const { draft, round } = place;
  const once = (): boolean =>
    round.isFirst(draft, node.span.start, `loosen ${draft.origin(node.span.end - 1)} ${node.kind}`);
  const compares =
    node.kind === "OperatorExpr" ? /[=!]=/.test(node.operators[0] ?? "") : isCallOf(node, "contains", "index");
  if (code === "type-mismatch" && isWhole && compares && !typeOf(node, place)) {
    if ((node.kind === "OperatorExpr" || node.kind === "FunctionCall") && once()) compareAsJson(node, place);
    return;
  }
  // Branches of one kind may differ inside in a way that only their values can settle.
  const isChoice = node.kind === "ConditionalExpr" && isWhole && !typeOf(node, place);
  const branches = isChoice ? [node.whenTrue, node.whenFalse] : [];
  const mayAgree =
    new Set(branches.map((branch) => kindOf(typeOf(branch, place)))).size === 1 ||
    branches.some((branch) => mayLackKey(bare(branch), place));
  if (!(mayAgree || mayNotCount(node, round)) || readsProvider(node, place)) return;
  if (data?.kind === "no-such-part" && !isWhole) {
    if (once()) enclose(node, place, "try(", ")");
    return;
  }
  if (code !== "type-mismatch" || !isWhole) return;
  const value = isChoice ? node.whenFalse : isOperand(node, round) && node;
  // What comes out of JSON has the type `any`.
  if (value && once()) enclose(value, place, "jsondecode(jsonencode(", "))");
}

/** Rewrites what the checker refuses and Terraform accepts. */
export function loosenMistakes(blocks: readonly (Placed | ConvertedTemplate)[], round: Round): void {
  const mistakes = round.checked.diagnostics.filter(
    ({ code, data }) => code === "type-mismatch" || data?.kind === "no-such-part",
  );
  const seen = new Set<Node>();
  for (const mistake of mistakes) {
    const { span } = mistake;
    const covers = (node: Node): boolean =>
      span !== undefined && node.span.file === span.file && node.span.start <= span.start && span.end <= node.span.end;
    const placed = blocks.find(({ block }) => covers(block));
    if (!span || !placed) continue;
    let found: Expression | undefined;
    const isWhole = (node: Node): boolean => node.span.start === span.start && node.span.end === span.end;
    visitAll(placed.block, (node, ancestors) => {
      if (!covers(node) || !isExpression(node)) return;
      const isIndex = ancestors.at(-1)?.kind === "IndexStep" && isWhole(node);
      if (
        mistake.data?.kind === "no-such-part"
          ? (isReference(node) || node.kind === "AccessExpr") && !isIndex
          : isWhole(node)
      )
        found = node;
    });
    // A component is checked once for each way in which it is called, so one mistake may be told several times.
    if (found && seen.size < seen.add(found).size)
      loosen(found, mistake, isWhole(found), { draft: placed.draft, round });
  }
}

const isExpression = (node: Node): node is Expression => /(Expr|Literal|Ref|Call|Interpolation)$/.test(node.kind);
