import { awaited, type Expr, mayBeNull, type Type } from "@ubx/ir";
import { fromProvider } from "../resources/spelling.ts";
import { call, identifier } from "../typescript/syntax.ts";
import { emitGet, emitRead, isLifted } from "./access.ts";
import { freeVariables, holdsOpaque, isQuiet, isSafePath, opens } from "./analysis.ts";
import { emitCall } from "./calls.ts";
import { certain, type Code, isUntyped, typed } from "./code.ts";
import { type EmitContext, found } from "./context.ts";
import { emitConvert } from "./convert.ts";
import { emitFile, emitRender } from "./files.ts";
import { emitList, emitLiteral, emitObject, emitTemplate } from "./literals.ts";
import { emitFor } from "./loops.ts";
import { emitConditional, emitOperation, emitUnary } from "./operations.ts";
import { inCallback, waitFor } from "./pending.ts";
import { emitStackOutput } from "./stack-output.ts";

/** An expression's value, in ubx spelling. In a callback it is plain; elsewhere what is Pending may be an Output. */
export function emit(expr: Expr, context: EmitContext): Code {
  const code = emitForeign(expr, context);
  return code.foreign ? fromProvider(code, expr.type, context) : code;
}

/** `emit`, except that what was read from a resource may stay in the provider's spelling. */
export function emitForeign(expr: Expr, context: EmitContext): Code {
  const code = context.callback ? emitArrived(expr, context) : emitWaiting(expr, context);
  const fact = code.path === undefined ? undefined : context.facts.get(code.path);
  if (fact === "present") return { ...code, present: true };
  const doubtful = fact === "narrowed" || (isUntyped(expr.type) && code.typing !== "sdk");
  return doubtful && code.typing !== "any" ? { ...code, typing: "loose" } : code;
}

function needsCallback(expr: Expr, context: EmitContext): boolean {
  return opens(expr) && !isLifted(expr, context);
}

function emitWaiting(expr: Expr, context: EmitContext): Code {
  if (!needsCallback(expr, context)) return emitNode(expr, context);
  return inCallback(expr.type, context, (inner) => emitNode(expr, inner));
}

/** Inside a callback, an expression is computed in place, or computed outside and waited for. */
function emitArrived(expr: Expr, context: EmitContext): Code {
  const movable = [...freeVariables(expr)].every((name) => !context.variables.get(name)?.inner);
  if (!holdsOpaque(expr.type)) {
    const alone = movable && (!context.guarded || isQuiet(expr));
    return alone ? emitWaiting(expr, { ...context, callback: undefined }) : emitNode(expr, context);
  }
  if (movable && cannotFail(expr, context)) return waitForPath(expr, context);
  const inPlace = context.guarded || needsCallback(expr, context) || expr.kind === "list" || expr.kind === "object";
  return inPlace ? emitNode(expr, context) : waitFor(expr, context);
}

/** A path into a block with `when` stands behind a test for null. The test must go along when the path leaves the callback. */
function waitForPath(path: Expr, context: EmitContext): Code {
  let root = path;
  while (root.kind === "get" || root.kind === "read") root = root.kind === "get" ? root.target : root.instance;
  const when = root.kind === "instances" && context.declared.blocks.get(root.block)?.resource.when;
  if (!when || root.type.kind !== "instance" || mayBeNull(root.type) || path.type.kind !== "pending")
    return waitFor(path, context);

  const none: Expr = { kind: "literal", type: { kind: "null" }, value: null };
  const block: Expr = { ...root, type: { ...root.type, nullable: true } };
  const condition: Expr = { kind: "operation", type: { kind: "bool" }, operators: ["=="], operands: [block, none] };
  const type: Type = { ...path.type, of: { ...awaited(path.type), nullable: true } };
  const code = waitFor({ kind: "conditional", type, condition, when_true: none, when_false: path }, context);
  return mayBeNull(path.type) ? code : certain(code, type, true);
}

function cannotFail(expr: Expr, context: EmitContext): boolean {
  return isSafePath(expr) || (expr.kind === "get" && isLifted(expr, context) && cannotFail(expr.target, context));
}

function emitNode(expr: Expr, context: EmitContext): Code {
  const { declared, file } = context;
  switch (expr.kind) {
    case "literal":
      return emitLiteral(expr.value, expr.type);
    case "input":
      return found(declared.inputs.get(expr.name), `input.${expr.name}`);
    case "local":
      return found(declared.locals.get(expr.name), `local.${expr.name}`);
    case "variable":
      return found(context.variables.get(expr.name), expr.name).code;
    case "environment":
      return typed(identifier(file.environment()), "exact");
    case "default_tags":
      return file.defaultTags ?? emitLiteral(null, expr.type);
    case "loop_key":
      return found(context.loop, "a loop").key;
    case "loop_value":
      return found(context.loop, "a loop").value;
    case "self":
      return found(context.self, "self");
    case "plan_time":
      return typed(identifier(file.use("planTime")), "exact");
    case "too_late":
      return typed(call(file.use("tooLate")), "any");
    case "instances": {
      const name = found(declared.blocks.get(expr.block)?.name, expr.block);
      return { ...typed(identifier(name), "sdk"), undefinedOnly: true, wishes: [name] };
    }
    case "stack_output":
      return emitStackOutput(expr, context);
    case "read":
      return emitRead(expr, context);
    case "list":
      return emitList(expr, context);
    case "template":
      return emitTemplate(expr, context);
    case "object":
      return emitObject(expr, context);
    case "get":
      return emitGet(expr, context);
    case "unary":
      return emitUnary(expr, context);
    case "operation":
      return emitOperation(expr, context);
    case "conditional":
      return emitConditional(expr, context);
    case "for":
      return emitFor(expr, context);
    case "call":
      return emitCall(expr, context);
    case "convert":
      return emitConvert(expr, context);
    case "file":
      return emitFile(expr, context);
    case "render":
      return emitRender(expr, context);
  }
}
