import { diagnostic, joinSpans, type Span } from "@ubx/diagnostics";
import { awaited, findPending, mayBeNull, type Expr } from "@ubx/ir";
import { hasTrait, keywordsWith, type PendingRef, type ResolvedRef, type Step } from "@ubx/parser";
import { didYouMean, fail, INVALID, sourceText, type CheckContext, type Loop } from "../context.ts";
import { earlyInput, earlyLocal, earlyLoopValue } from "../early/names.ts";
import { blockReference, fieldName, reportUndeclared } from "../scope/block-references.ts";
import { INT, isSequence, nonNull, STRING } from "../types/basic.ts";
import { elementOf } from "../types/unify.ts";
import { applySteps } from "./access.ts";
import { unlessNull } from "./build.ts";
import { written } from "./expression.ts";
import { checkStackOutput } from "./stack-output.ts";

export type Reference = ResolvedRef | PendingRef;

const ROOTS = ["input", "local", "each", "count", ...keywordsWith("resource")];

/** What the first words of a reference mean, and how many steps they take up. */
interface Start {
  readonly expr: Expr;
  readonly consumed: number;
}

const REFUSED: Start = { expr: INVALID, consumed: 0 };

export function checkReference(node: Reference, context: CheckContext): Expr {
  const { root, steps } = node;
  const own = node.stack ? undefined : context.names?.(root.name, root.span, fieldName(steps[0]));
  const start = own ?? resolve(node, context);
  if (start.expr === INVALID) return INVALID;
  checkSigil(node, !own && (start.expr.kind === "instances" || start.expr.kind === "stack_output"), context);

  const head = written(start.expr, { span: joinSpans(node.span, (steps[start.consumed - 1] ?? root).span) }, context);
  const rest: readonly Step[] = steps.slice(start.consumed);
  if (head.kind !== "instances" || !mayBeNull(head.type) || rest.length < 2)
    return applySteps(head, rest, node.span, context);

  // Every reference to a block that is switched off is null, however deep it goes.
  const value = applySteps(written({ ...head, type: nonNull(head.type) }, node, context), rest, node.span, context);
  return value === INVALID ? value : unlessNull(head, value);
}

function checkSigil(node: Reference, pending: boolean, context: CheckContext): void {
  if (pending === (node.kind === "PendingRef")) return;
  const text = sourceText(context.scope.session, node.span);
  const at = (length: number): Span => ({ ...node.span, end: node.span.start + length });
  if (pending) {
    const fix = { title: 'Add "~"', span: at(0), text: "~" };
    context.report(
      diagnostic("missing-sigil", node.span, `${text} is known only during apply, so it needs a "~"`, {
        help: `write ~${text}`,
        fix,
      }),
    );
  } else reportNeedlessSigil(node, context);
}

export function reportNeedlessSigil(node: Reference, context: CheckContext): void {
  const text = sourceText(context.scope.session, node.span).slice(1);
  const fix = { title: 'Remove "~"', span: { ...node.span, end: node.span.start + 1 }, text: "" };
  context.report(diagnostic("needless-sigil", node.span, `${text} needs no "~" here`, { help: `write ${text}`, fix }));
}

function resolve(node: Reference, context: CheckContext): Start {
  const { root, steps, stack } = node;
  const field = fieldName(steps[0]);
  const reserved = stack || (ROOTS.includes(root.name) && field !== undefined);
  const fallback = reserved ? undefined : context.fallback?.(root.name, root.span, field);
  if (fallback) return fallback;

  const { only } = context;
  if (only && (stack || ROOTS.includes(root.name)) && !only.roots.includes(stack ? "@" : root.name)) {
    fail(
      context,
      "unknown-reference",
      node.span,
      `${sourceText(context.scope.session, node.span)} cannot be read here`,
      { help: only.reason },
    );
    return REFUSED;
  }
  if (stack) return { expr: checkStackOutput(node, context), consumed: 1 };
  if (hasTrait(root.name, "resource")) return resolveBlock(node, context);
  if (!ROOTS.includes(root.name)) return unknownRoot(node, context);
  if (field === undefined) {
    const example =
      root.name === "each" ? "each.key or each.value" : root.name === "count" ? "count.index" : `${root.name}.NAME`;
    fail(context, "unknown-reference", node.span, `"${root.name}" alone is no value`, { help: `write ${example}` });
    return REFUSED;
  }
  const expr =
    root.name === "input" || root.name === "local"
      ? resolveName(root.name, field, node, context)
      : resolveLoop(node, field, context);
  return { expr, consumed: 1 };
}

function resolveName(kind: "input" | "local", name: string, node: Reference, context: CheckContext): Expr {
  const { scope } = context;
  const type = (kind === "input" ? scope.inputs.get(name) : scope.locals.get(name))?.type;
  if (kind === "input" && name === "env" && !(scope.caller && type)) return { kind: "environment", type: STRING };
  const early =
    scope.mode && type && findPending(type) && (kind === "input" ? earlyInput : earlyLocal)(name, scope, scope.mode);
  if (early) return early;
  if (type) return scope.locals.get(name) === INVALID && kind === "local" ? INVALID : { kind, type, name };
  reportUndeclared(
    {
      address: `${kind}.${name}`,
      name,
      span: joinSpans(node.span, (node.steps[0] ?? node).span),
      nameSpan: node.steps[0]?.kind === "FieldStep" ? node.steps[0].name.span : undefined,
    },
    context,
  );
  return INVALID;
}

function loopValue({ value }: Loop): Expr {
  return { kind: "loop_value", type: isSequence(awaited(value.type)) ? STRING : elementOf(value.type) };
}

function resolveLoop(node: Reference, field: string, context: CheckContext): Expr {
  const { loop } = context;
  const root = node.root.name;
  const [needed, fields] = root === "count" ? ["count", ["index"]] : ["for_each", ["key", "value"]];
  if (loop?.kind !== needed) {
    const help = !loop
      ? undefined
      : loop.kind === "count"
        ? "this block has count: write count.index"
        : "this block has for_each: write each.key or each.value";
    return fail(context, "unknown-reference", node.span, `${root}.${field} exists only inside a block with ${needed}`, {
      help,
    });
  }
  if (!fields.includes(field))
    return fail(context, "unknown-reference", node.span, `there is no ${root}.${field}`, {
      help: `write ${fields.map((name) => `${root}.${name}`).join(" or ")}`,
    });
  if (field !== "value") return { kind: "loop_key", type: root === "count" ? INT : STRING };
  const expr = loopValue(loop);
  const { session, mode } = context.scope;
  session.sources.set(expr, loop.value);
  return (mode && findPending(expr.type) && earlyLoopValue(loop, context, mode)) ?? expr;
}

function resolveBlock(node: Reference, context: CheckContext): Start {
  const reference = blockReference(node, context.scope.session.host.schemas);
  if (!reference) {
    const form = node.root.name === "component" ? "component.NAME.OUTPUT" : `${node.root.name}.TYPE.NAME.ATTRIBUTE`;
    fail(context, "unknown-reference", node.span, "this reference is not whole", { help: `write ~${form}` });
    return REFUSED;
  }
  const binding = context.scope.blocks.get(reference.address);
  if (binding)
    return { expr: { kind: "instances", type: binding.type, block: reference.address }, consumed: reference.consumed };
  reportUndeclared(reference, context);
  return REFUSED;
}

const TERRAFORM_ROOTS = new Map([
  ["var", "write input.NAME"],
  ["module", "write ~component.NAME.OUTPUT"],
  ["path", "a relative path is already resolved from this stack's or component's directory"],
  ["terraform", "the environment is input.env"],
  ["self", "only a postcondition can read the attributes of its own block"],
  ["provider", "only the `provider` argument of a block can name a provider"],
  ["output", "an output cannot be read in its own stack: put its value in a local"],
]);

const SAME_AS_TERRAFORMS = new Map([
  ["var", "input"],
  ["module", "component"],
]);

function unknownRoot(node: Reference, context: CheckContext): Start {
  const { name, span } = node.root;
  const { session, declarations } = context.scope;
  const text = sourceText(session, node.span).replace(/^~/, "");
  const prefix = ["input", "local"].find((kind) => declarations.byAddress.has(`${kind}.${name}`));
  const isType = session.host.schemas.type("resource", name) !== undefined;
  const help = isType ? `write ~unit.${text}` : prefix ? `write ${prefix}.${name}` : TERRAFORM_ROOTS.get(name);
  const guess =
    node.steps.length === 0 ? { help: `if this is text, put it in quotes: "${name}"` } : didYouMean(name, ROOTS, span);
  const meant = isType ? `unit.${name}` : prefix ? `${prefix}.${name}` : SAME_AS_TERRAFORMS.get(name);
  const sigil = node.kind === "ResolvedRef" && (isType || meant === "component") ? "~" : "";
  const fix = meant === undefined ? undefined : { title: `Change to "${sigil}${meant}"`, span, text: sigil + meant };
  fail(context, "unknown-reference", span, `nothing is named "${name}" here`, help ? { help, fix } : guess);
  return REFUSED;
}
