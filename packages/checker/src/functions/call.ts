import { awaited, findPending, isImpureCall, type Expr, type Type } from "@ubx/ir";
import type { Expression, FunctionCall } from "@ubx/parser";
import { didYouMean, fail, INVALID, type CheckContext } from "../context.ts";
import { assumeNoExtras } from "../early/assumptions.ts";
import { linked } from "../early/state.ts";
import { applySteps } from "../expressions/access.ts";
import { literal, orElse, typesOf } from "../expressions/build.ts";
import { expectType } from "../expressions/expect.ts";
import { checkExpression, unparenthesized } from "../expressions/expression.ts";
import { keepingInstances, withoutInstances } from "../expressions/instances.ts";
import { ANY, arrived, computedFrom, listOf, nonNull, STRING } from "../types/basic.ts";
import { aType } from "../types/describe.ts";
import { elementOf, join, mayBeEqual } from "../types/unify.ts";
import { checkAttempt } from "./attempt.ts";
import { lowerEphemeralAsNull } from "./ephemeral.ts";
import { lowerFileCall, lowerReadFile } from "./files.ts";
import { lowerImpureCall } from "./impure.ts";
import { checkOverlay, OVERLAY } from "./overlay.ts";
import { lowerRender } from "./render.ts";
import { lowerSecrecy } from "./secrecy.ts";
import { allSignatures, formatCall, type Argument, type Parameter, type Signature } from "./signature.ts";
import { lowerPartialUnify } from "./unify.ts";

export function checkCall(node: FunctionCall, context: CheckContext): Expr {
  const { name, span } = node.name;
  if (name === OVERLAY) return checkOverlay(node, context);
  const signature = allSignatures().get(name);
  if (!signature) {
    for (const argument of node.arguments) checkExpression(argument, context);
    const details = didYouMean(name, allSignatures().keys(), span);
    return fail(context, "unknown-function", span, `there is no function "${name}"`, details);
  }

  const last = node.spread ? node.arguments.at(-1) : undefined;
  const listed = last && unparenthesized(last);
  const nodes = listed?.kind === "ListExpr" ? [...node.arguments.slice(0, -1), ...listed.items] : node.arguments;
  const spread = last !== undefined && listed?.kind !== "ListExpr";
  if (!checkCount(node, signature, nodes.length, spread, context)) return INVALID;
  if (name === "try" || name === "can") return checkAttempt(name, nodes, context);
  if (name === "unify" && nodes[0]) return checkUnify(nodes[0], signature, context);
  if (name === "plantimestamp") return checkPlanTime(node, context);

  const args = nodes.map((argument, index) => {
    const parameter = parameterAt(signature, index);
    return checkArgument(
      argument,
      spread && argument === last ? listOf(spreadType(signature, index)) : parameter.type,
      `argument "${parameter.name}" of ${name}`,
      signature,
      context,
    );
  });
  if (args.includes(INVALID)) return INVALID;
  const attribute = name === "lookup" ? lookUpAttribute(node, args, context) : undefined;
  if (attribute) return attribute;
  if ((name === "contains" || name === "index") && !spread) {
    const [list = ANY, value = ANY] = typesOf(args);
    if (!mayBeEqual(elementOf(list), value))
      return fail(context, "type-mismatch", node.span, `${aType(value)} can never be an element of ${aType(list)}`);
  }
  const call = keepingInstances(args, context.scope, (given) => buildCall(name, signature, given, spread, context));
  // The function cannot tell a set from a list, and the product is a set if any factor is.
  const toset = name === "setproduct" && awaited(call.type).kind === "set" ? allSignatures().get("toset") : undefined;
  if (toset) return buildCall("toset", toset, [call], false, context);
  if (context.scope.mode && (name === "concat" || name === "merge"))
    return assumeNoExtras(call, (given) => buildCall(name, signature, given, false, context), context.scope);
  if (name === "readfile") return lowerReadFile(call, nodes, context);
  if (isImpureCall(call)) return lowerImpureCall(call);
  const [first = INVALID] = call.arguments;
  if (name === "issensitive") return literal(first.type.kind === "pending" && first.type.secret);
  if (name === "ephemeralasnull") return lowerEphemeralAsNull(call, first, context.scope);
  if (name === "templatefile" || name === "templatestring") return lowerRender(call, nodes, context);
  return lowerFileCall(call, nodes, context) ?? lowerSecrecy(call, nodes, context) ?? call;
}

function checkUnify(node: Expression, signature: Signature, context: CheckContext): Expr {
  const value = checkExpression(node, context);
  if (value === INVALID) return INVALID;
  return lowerPartialUnify(value) ?? buildCall("unify", signature, [value], false, context);
}

function checkPlanTime({ span }: FunctionCall, context: CheckContext): Expr {
  const { scope, only } = context;
  if (only?.roots.length === 0)
    return fail(context, "unknown-reference", span, "the time of the plan cannot be read here", { help: only.reason });
  scope.session.early.asksAtPlan = true;
  return linked({ kind: "plan_time", type: STRING }, scope, { atPlan: true });
}

/** Of a resource or a schema's object, a key that is written out is an attribute: it has two spellings, and can be misspelt. */
function lookUpAttribute(
  node: FunctionCall,
  [map, , fallback]: readonly Expr[],
  context: CheckContext,
): Expr | undefined {
  const index = node.arguments[1];
  const target = map?.kind === "read" && map.attribute === undefined ? map.instance : map;
  if (!target || index?.kind !== "StringLiteral" || !["instance", "named"].includes(awaited(target.type).kind))
    return undefined;
  const value = applySteps(target, [{ kind: "IndexStep", span: index.span, index }], node.span, context);
  if (value === INVALID || !fallback || fallback.type.kind === "null") return value;
  const other = withoutInstances(fallback, context.scope);
  return orElse(value, other, join(nonNull(value.type), other.type));
}

function parameterAt({ parameters }: Signature, index: number): Parameter {
  return parameters[Math.min(index, parameters.length - 1)] ?? { name: "value", type: ANY };
}

/** A spread list fills all the parameters that are left, so only a type that they share can be asked of it. */
function spreadType(signature: Signature, index: number): Type {
  const { type } = parameterAt(signature, index);
  return signature.parameters.slice(index).every((parameter) => parameter.type === type) ? type : ANY;
}

function checkCount(
  node: FunctionCall,
  signature: Signature,
  count: number,
  spread: boolean,
  context: CheckContext,
): boolean {
  const { name } = node.name;
  const { parameters } = signature;
  const least = parameters.filter(({ arity }) => !arity).length;
  const most = parameters.at(-1)?.arity === "rest" ? Infinity : parameters.length;
  const help = `write ${formatCall(name, signature)}`;
  if (spread && (most !== Infinity || name === "try")) {
    fail(context, "argument-count", node.span, `${name} cannot take a spread list, whose length is not known`, {
      help,
    });
    return false;
  }
  if (count <= most && (count >= least || spread)) return true;
  const wanted = least === most ? `${least}` : most === Infinity ? `at least ${least}` : `${least} to ${most}`;
  fail(
    context,
    "argument-count",
    node.span,
    `${name} takes ${wanted} argument${wanted.endsWith(" 1") || wanted === "1" ? "" : "s"}, but is given ${count}`,
    { help },
  );
  return false;
}

function checkArgument(
  node: Expression,
  type: Type,
  subject: string,
  { rearranges }: Signature,
  context: CheckContext,
): Expr {
  const expr = checkExpression(node, context);
  const value = expectType(expr, type, subject, node.span, context);
  // Instances inside a collection stay closed while it is only rearranged, so that its keys stay Resolved.
  return value !== INVALID && rearranges && (expr.type.kind !== "instance" || type.kind === "any") ? expr : value;
}

function buildCall(
  name: string,
  signature: Signature,
  given: readonly Expr[],
  spread: boolean,
  context: CheckContext,
): Expr & { readonly kind: "call" } {
  const describe = (exprs: readonly Expr[], see: (type: Type) => Type): Argument[] =>
    exprs.flatMap((expr, index): Argument[] => {
      const type = see(expr.type);
      if (!spread || index < exprs.length - 1) return [{ type, expr }];
      return type.kind === "tuple"
        ? type.elements.map((element) => ({ type: element }))
        : [{ type: elementOf(type), uncertain: true }];
    });

  const waits = !signature.rearranges?.(describe(given, (type) => type).map(({ type }) => type));
  const args = waits ? given.map((argument) => withoutInstances(argument, context.scope)) : given;
  const result =
    typeof signature.result === "function"
      ? signature.result(describe(args, waits ? (type) => awaited(arrived(type)) : (type) => type))
      : signature.result;
  const deferred = waits && typesOf(args).some(findPending);
  return {
    kind: "call",
    type: deferred ? computedFrom(result, typesOf(args)) : result,
    function: name,
    arguments: args,
    spread,
    deferred,
  };
}
