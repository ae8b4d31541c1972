import { joinSpans, limits, type Span } from "@ubx/diagnostics";
import type { Expression, Step } from "../ast/expressions.ts";
import type { FoldedPiece } from "../matching/long-chains.ts";
import { tokenAt, type Piece } from "../matching/pieces.ts";
import { child, type Tree } from "../matching/shapes.ts";
import { readCall, readList, readObject } from "./collections.ts";
import { readNumber, stringValue } from "./literals.ts";
import { OperatorChain } from "./precedence.ts";
import type { Reader } from "./reader.ts";
import { readTemplate } from "./templates.ts";

const MAX_STEPS = 256;

/** Reads the tokens from `from` up to `to` as one expression. */
export function readExpression(reader: Reader, from: number, to: number): Expression {
  const piece = reader.cut(from, to, "none");
  const match = reader.match("expression", piece);
  return match ? buildExpression(reader, match.piece, match.tree) : reader.invalid(piece);
}

export function spanOf(reader: Reader, piece: Piece, tree: Tree): Span {
  return reader.span(tokenAt(piece, tree.first), tokenAt(piece, tree.last));
}

/** Makes the node for a tree of the rule `expression`, or of any rule that it stands for. */
export function buildExpression(reader: Reader, piece: FoldedPiece, tree: Tree): Expression {
  const token = tokenAt(piece, tree.first);
  switch (tree.rule) {
    case "string":
      return { kind: "StringLiteral", span: reader.span(token), value: stringValue(reader, token), style: "quoted" };
    case "number":
      return readNumber(reader, token);
    case "root":
      return buildReference(reader, piece, tree, []);
    case "operand":
      return buildOperand(reader, piece, tree);
    case "operation":
      return buildOperation(reader, piece, tree);
  }
  const span = spanOf(reader, piece, tree);
  if (tree.rule !== "template" && tree.rule !== "expression" && lacksBracket(reader, piece, tree)) {
    return { kind: "InvalidExpr", span };
  }
  if (reader.depth >= limits.nesting) return reader.tooDeep(span);
  reader.depth++;
  const expression = buildNested(reader, piece, tree, span);
  reader.depth--;
  return expression;
}

/** Where a bracket is missing, what lies inside is only a guess, and its mistakes would be echoes. */
function lacksBracket(reader: Reader, piece: Piece, tree: Tree): boolean {
  return reader.isSupplied(tokenAt(piece, tree.last - 1)) || reader.isSupplied(tokenAt(piece, tree.last));
}

function buildNested(reader: Reader, piece: FoldedPiece, tree: Tree, span: Span): Expression {
  const token = tokenAt(piece, tree.first);
  switch (tree.rule) {
    case "template":
      return readTemplate(reader, token, span);
    case "object":
      return readObject(reader, token, span);
    case "list":
      return readList(reader, token, span);
    case "call":
      return readCall(reader, token, tokenAt(piece, tree.first + 1), span);
    case "parentheses":
      return { kind: "ParenExpr", span, inner: readExpression(reader, token + 1, reader.closer(token)) };
    case "expression": {
      const condition = buildExpression(reader, piece, child(tree, 0));
      const whenTrue = buildExpression(reader, piece, child(tree, 1));
      const whenFalse = buildExpression(reader, piece, child(tree, 2));
      return { kind: "ConditionalExpr", span: joinSpans(span, whenFalse.span), condition, whenTrue, whenFalse };
    }
    default:
      throw new Error(`the rule ${tree.rule} is not an expression`);
  }
}

function buildOperation(reader: Reader, piece: FoldedPiece, tree: Tree): Expression {
  const chain = new OperatorChain(buildExpression(reader, piece, child(tree, 0)));
  const add = (owner: Piece, link: Tree) =>
    chain.add(owner.shape.charAt(link.first), buildExpression(reader, owner, child(link, 1)));
  for (const link of tree.children.slice(1)) {
    if (link.rule === "link") add(piece, link);
    for (const folded of piece.runs?.get(link.first) ?? []) {
      const match = reader.match("link", folded);
      if (match) add(match.piece, match.tree);
    }
  }
  return chain.finish();
}

function buildOperand(reader: Reader, piece: FoldedPiece, tree: Tree): Expression {
  let prefixes = 0;
  while (child(tree, prefixes).rule === "prefix") prefixes++;
  if (reader.depth + prefixes > limits.nesting) return reader.tooDeep(spanOf(reader, piece, tree));
  if (tree.children.length - prefixes - 1 > MAX_STEPS) {
    return reader.exceed(spanOf(reader, piece, tree), `this reference has more than ${MAX_STEPS} steps`);
  }
  reader.depth += prefixes;
  let operand = buildAccess(reader, piece, child(tree, prefixes), tree.children.slice(prefixes + 1));
  reader.depth -= prefixes;
  for (let position = tree.first + prefixes - 1; position >= tree.first; position--) {
    const span = joinSpans(reader.span(tokenAt(piece, position)), operand.span);
    operand = { kind: "UnaryExpr", span, operator: piece.shape[position] === "!" ? "!" : "-", operand };
  }
  return operand;
}

/** A value and its steps. HCL's older `.*` reaches only as far as the next `[`, which applies to the whole result. */
function buildAccess(reader: Reader, piece: FoldedPiece, primary: Tree, trees: readonly Tree[]): Expression {
  let target: Expression | undefined;
  let steps: Step[] = [];
  let inOldSplat = false;
  for (const tree of trees) {
    if (inOldSplat && tree.rule === "index") {
      target = applySteps(reader, piece, primary, target, steps);
      steps = [];
      inOldSplat = false;
    }
    inOldSplat ||= tree.rule === "oldSplat";
    steps.push(buildStep(reader, piece, tree));
  }
  return applySteps(reader, piece, primary, target, steps);
}

function applySteps(
  reader: Reader,
  piece: FoldedPiece,
  primary: Tree,
  earlier: Expression | undefined,
  steps: Step[],
): Expression {
  if (!earlier && primary.rule === "root") return buildReference(reader, piece, primary, steps);
  return access(earlier ?? buildExpression(reader, piece, primary), steps);
}

function access(target: Expression, steps: readonly Step[]): Expression {
  const last = steps.at(-1);
  return last ? { kind: "AccessExpr", span: joinSpans(target.span, last.span), target, steps } : target;
}

function buildReference(reader: Reader, piece: Piece, tree: Tree, steps: readonly Step[]): Expression {
  const root = reader.identifier(tokenAt(piece, tree.last));
  const isBare = tree.first === tree.last;
  if (isBare && root.name === "null") return access({ kind: "NullLiteral", span: root.span }, steps);
  if (isBare && (root.name === "true" || root.name === "false")) {
    return access({ kind: "BoolLiteral", span: root.span, value: root.name === "true" }, steps);
  }
  const span = joinSpans(isBare ? root.span : reader.span(tokenAt(piece, tree.first)), (steps.at(-1) ?? root).span);
  const kind = piece.shape[tree.first] === "~" ? "PendingRef" : "ResolvedRef";
  return { kind, span, root, stack: !isBare && piece.shape[tree.last - 1] === "@", steps };
}

function buildStep(reader: Reader, piece: Piece, tree: Tree): Step {
  const span = spanOf(reader, piece, tree);
  const last = tokenAt(piece, tree.last);
  if (tree.rule === "field") return { kind: "FieldStep", span, name: reader.identifier(last) };
  if (tree.rule === "oldIndex") return { kind: "IndexStep", span, index: readNumber(reader, last) };
  if (tree.rule === "oldSplat") return { kind: "SplatStep", span };
  if (reader.depth >= limits.nesting) return { kind: "IndexStep", span, index: reader.tooDeep(span) };
  const inside = reader.cut(tokenAt(piece, tree.first) + 1, last, "none");
  const match = lacksBracket(reader, piece, tree) ? undefined : reader.match("subscript", inside);
  if (match?.tree.rule === "splat") return { kind: "SplatStep", span };
  reader.depth++;
  const index = match ? buildExpression(reader, match.piece, match.tree) : reader.invalid(inside);
  reader.depth--;
  return { kind: "IndexStep", span, index };
}
