// `count = c ? 1 : 0` becomes `when = c`. A reference to such a block is then null where it used to fail, or to be an
// empty list, so the block keeps its count unless every use has an equal that can be written.
import type { SchemaField } from "@ubx/ir";
import type { ConditionalExpr, Expression, FunctionCall, Node, ResolvedRef, Step } from "@ubx/parser";
import type { Draft } from "../editing/draft.ts";
import { addressOfReference, readPath } from "../terraform/addresses.ts";
import { topLevel, type Declared, type Module } from "../terraform/configuration.ts";
import { findTerraformField, findTerraformType } from "../terraform/schemas.ts";
import {
  attributeOf,
  bare,
  bindsTightly,
  fieldName,
  isCallOf,
  isFirstIndex,
  isNumber,
  labelOf,
  visitAll,
} from "../terraform/syntax.ts";
import type { ConvertRun } from "./context.ts";

interface Use {
  readonly draft: Draft;
  readonly reference: ResolvedRef;
  /** The steps after the block's name. */
  readonly steps: readonly Step[];
  /** From the parent outwards. */
  readonly around: readonly Node[];
  /** The attribute that is read, if it is read whole and the provider always gives it. */
  readonly certain: SchemaField | undefined;
}

type Rewrite = () => void;

function switchOf({ block }: Declared): ConditionalExpr | undefined {
  const count = attributeOf(block.body, "count")?.value;
  const node = count && bare(count);
  if (node?.kind !== "ConditionalExpr") return undefined;
  const { whenTrue, whenFalse } = node;
  let readsIndex = false;
  visitAll(block, (inner) => (readsIndex ||= inner.kind === "ResolvedRef" && inner.root.name === "count"));
  const onOrOff =
    (isNumber(whenTrue, 1) && isNumber(whenFalse, 0)) || (isNumber(whenTrue, 0) && isNumber(whenFalse, 1));
  return onOrOff && !readsIndex ? node : undefined;
}

/** Whether a `try` or a `can` among these would catch the failure of `node`. */
function isCaught(node: Node, around: readonly Node[]): boolean {
  return around.some(
    (outer, index) =>
      isCallOf(outer, "can") || (isCallOf(outer, "try") && outer.arguments.at(-1) !== (around[index - 1] ?? node)),
  );
}

/** Whether `field ?? fallback` has one type. */
function standsIn(fallback: Expression, { type }: SchemaField): boolean {
  if (fallback.kind === "NullLiteral") return true;
  if (type.kind === "list") return fallback.kind === "ListExpr" && fallback.items.length === 0;
  return type.kind === "string" && ["StringLiteral", "Interpolation", "ResolvedRef"].includes(fallback.kind);
}

/** For each `try`, the arguments that `??` joins to the next, or that need no `null` after them. */
type Attempts = Map<
  FunctionCall,
  { readonly draft: Draft; readonly parent: Node | undefined; readonly joined: Set<Node> }
>;

function rewriteAttempts(attempts: Attempts): void {
  for (const [call, { draft, parent, joined }] of attempts) {
    const dropsNull = call.arguments.at(-1)?.kind === "NullLiteral" && joined.has(call.arguments.at(-2) ?? call);
    const kept = dropsNull ? call.arguments.slice(0, -1) : call.arguments;
    const [first = call, last = call] = [kept[0], kept.at(-1)];
    kept.slice(1).forEach((next, index) => {
      const previous = kept[index];
      if (previous && joined.has(previous)) draft.replace({ start: previous.span.end, end: next.span.start }, " ?? ");
    });
    if (!kept.slice(0, -1).every((argument) => joined.has(argument))) continue;
    const enclosed = kept.length > 1 && bindsTightly(parent);
    draft.unwrap(call.span, { start: first.span.start, end: last.span.end }, enclosed ? "(" : "", enclosed ? ")" : "");
  }
}

/** `X[0].id`, alone or as an argument of `try`. */
function indexedUse({ draft, reference, steps, around, certain }: Use, attempts: Attempts): Rewrite | undefined {
  if (!isCaught(reference, around)) return () => undefined;
  const [call, parent] = around;
  if (!isCallOf(call, "try") || /#|\/\/|\/\*|<</.test(draft.slice(call.span))) return undefined;
  const later = call.arguments.slice(call.arguments.indexOf(reference) + 1);
  const thenNull = later.length === 1 && later[0]?.kind === "NullLiteral";
  // A longer path may fail for reasons of its own, so the `try` stays.
  if (thenNull && steps.length > 2) return () => undefined;
  if (later.length === 0 || !(thenNull || (certain && later.every((fallback) => standsIn(fallback, certain)))))
    return undefined;
  return () => {
    const attempt = attempts.get(call) ?? { draft, parent, joined: new Set() };
    attempts.set(call, attempt);
    attempt.joined.add(reference);
  };
}

/** `one(X[*].id)`, `join("", X[*].id)`, `concat(X[*].id, [""])[0]` and `element(concat(X[*].id, [""]), 0)`. */
function splatUse({ draft, reference, around, certain }: Use): Rewrite | undefined {
  const [call, outer, outermost] = around;
  if (isCallOf(call, "one") && !isCaught(reference, around)) return () => draft.unwrap(call.span, reference.span);
  const orElse = (whole: Node, parent: Node | undefined, fallback: Expression | undefined): Rewrite | undefined => {
    if (certain?.type.kind !== "string" || fallback?.kind !== "StringLiteral" || fallback.style !== "quoted")
      return undefined;
    const [open, close] = bindsTightly(parent) ? "()" : ["", ""];
    return () => draft.unwrap(whole.span, reference.span, open, ` ?? ${draft.slice(fallback.span)}${close}`);
  };
  if (!isCallOf(call, "join", "concat") || call.arguments.length !== 2) return undefined;
  const [first, second] = call.arguments;
  if (call.name.name === "join")
    return first?.kind === "StringLiteral" && first.value === "" ? orElse(call, outer, first) : undefined;
  const takesFirst =
    (isCallOf(outer, "element") && isNumber(outer.arguments[1], 0)) ||
    (outer?.kind === "AccessExpr" &&
      outer.steps.length === 1 &&
      isFirstIndex(outer.steps[0]) &&
      draft.text[outer.span.end - 1] === "]");
  return takesFirst && outer && second?.kind === "ListExpr" ? orElse(outer, outermost, second.items[0]) : undefined;
}

function rewriteFor(use: Use, attempts: Attempts): Rewrite | undefined {
  const [step, ...rest] = use.steps;
  const statement = use.around.find((node) => node.kind === "Attribute");
  const block = use.around.at(-2);
  if (statement?.name.name === "depends_on" || (block?.kind === "NestedBlock" && block.name.name === "import"))
    return () => undefined;
  if (!step) return undefined;
  const isPlainSplat = step.kind === "SplatStep" && rest.every(({ kind }) => kind === "FieldStep");
  const rewrite = isFirstIndex(step) ? indexedUse(use, attempts) : isPlainSplat ? splatUse(use) : undefined;
  return rewrite && (() => (use.draft.replace(step.span, ""), rewrite()));
}

function certainField({ block }: Declared, steps: readonly Step[], { schemas }: ConvertRun): SchemaField | undefined {
  const name = steps.length === 2 && block.name.name !== "module" ? fieldName(steps[1]) : undefined;
  const type = name && findTerraformType(schemas, block.name.name === "data" ? "lookup" : "resource", labelOf(block));
  const found = name && type ? findTerraformField(schemas.object(type.schema.outputs), name) : undefined;
  return found?.field.required && !found.single ? found.field : undefined;
}

/** Moves name instances by their index, from any module above. */
function movedBlocks({ configuration }: ConvertRun): Set<string> {
  const moves = configuration.modules.flatMap((module) => topLevel(module, "moved"));
  const paths = moves.flatMap(({ block }) =>
    ["from", "to"].map((end) => readPath(attributeOf(block.body, end)?.value)),
  );
  return new Set(paths.flatMap((parts) => parts?.map(({ block }) => block) ?? []));
}

/** Turns the counts of one module into `when` where that is safe, and gives the addresses of those blocks. */
export function rewriteSwitches(module: Module, session: ConvertRun): Set<string> {
  const moved = movedBlocks(session);
  const rewrites = new Map<string, Rewrite[]>();
  for (const [address, declared] of module.declared) {
    const { draft, block } = declared;
    const [node, count] = [switchOf(declared), attributeOf(block.body, "count")];
    if (!node || !count || moved.has(address)) continue;
    const inverted = isNumber(node.whenTrue, 0);
    const condition = inverted ? node.condition : bare(node.condition);
    const enclosed = condition.kind === "OperatorExpr" && inverted;
    const spansLines = draft.slice(condition.span).includes("\n");
    const [open, close] = enclosed || spansLines ? "()" : ["", ""];
    const rewrite = (): void => {
      draft.replace(count.name.span, "when");
      draft.unwrap(count.value.span, condition.span, (inverted ? "!" : "") + open, close);
    };
    rewrites.set(address, [rewrite]);
  }

  const attempts: Attempts = new Map();
  for (const { draft, body } of module.files) {
    visitAll(body, (reference, ancestors) => {
      if (reference.kind !== "ResolvedRef") return;
      const { address, consumed } = addressOfReference(reference);
      const declared = rewrites.has(address) && module.declared.get(address);
      if (!declared) return;
      const steps = reference.steps.slice(consumed);
      const certain = certainField(declared, steps, session);
      const rewrite = rewriteFor({ draft, reference, steps, around: ancestors.toReversed(), certain }, attempts);
      if (rewrite) rewrites.get(address)?.push(rewrite);
      else rewrites.delete(address);
    });
  }
  for (const rewrite of [...rewrites.values()].flat()) rewrite();
  rewriteAttempts(attempts);
  return new Set(rewrites.keys());
}
