import { children, type Expr, type ExprOf, mayBeNull } from "@ubx/ir";
import { array, arrow, call, callWith, identifier, keyword, nonNull, spread } from "../typescript/syntax.ts";
import { isScalar, isSequence, typeText } from "../typescript/types.ts";
import { holdsOpaque, holdsPending } from "./analysis.ts";
import { certain, type Code, typed } from "./code.ts";
import { type EmitContext, insideFunction } from "./context.ts";
import { emit } from "./emit.ts";
import { asPublic, asSecret } from "./pending.ts";
import { emitSecret } from "./secrets.ts";

type Call = ExprOf<"call">;

/** The functions whose signatures promise an array of text or of numbers. */
const TYPED_LISTS = new Set(["cidrsubnets", "compact", "formatlist", "keys", "range", "sort", "split"]);

/** Those that promise an array of anything. */
const UNTYPED_LISTS = new Set([
  ...["coalescelist", "concat", "distinct", "flatten", "regexall", "reverse", "slice", "splat", "values"],
  ...["setintersection", "setsubtract", "setunion"],
]);

/** Those that have no parameter but their rest parameter. */
const ONLY_REST = new Set([
  "coalesce",
  "coalescelist",
  "concat",
  "max",
  "merge",
  "min",
  "setintersection",
  "setproduct",
  "setunion",
]);

/** Functions that an engine provides, and that are not imported under their own names. */
export const SPECIAL_FUNCTIONS: ReadonlySet<string> = new Set(["try", "can", "sensitive", "nonsensitive", "secret"]);

/** A function such as `lookup` gives `any` for TypeScript, whatever the IR knows of its result. */
const holdsCall = (expr: Expr): boolean =>
  expr.kind === "call" || (expr.kind !== "template" && children(expr).some(holdsCall));

export function emitCall(expr: Call, context: EmitContext): Code {
  const [first] = expr.arguments;
  if (expr.function === "try" || expr.function === "can") return emitAttempt(expr, context);
  if (expr.function === "secret") return emitSecret(expr, context);
  if (first && expr.function === "sensitive") return emitSensitive(first, context);
  if (first && expr.function === "nonsensitive") return emitNonsensitive(first, context);

  const name = context.file.use(expr.function);
  const args = expr.arguments.map((argument) => emit(argument, context));
  const last = expr.arguments.at(-1);
  const rest = expr.spread ? args.pop() : undefined;
  if (!last || !rest) {
    // These give null for null, and TypeScript cannot tell that an `any` is none.
    const untyped = args[0]?.typing === "any" || (first !== undefined && holdsCall(first));
    const doubted = /^to(string|number|bool)$/.test(name) && untyped && !mayBeNull(expr.type);
    return result(expr, doubted ? nonNull(callWith(name, args)) : callWith(name, args), context);
  }
  const isList = isSequence(last.type) && (!mayBeNull(last.type) || (!context.guarded && !holdsPending(last)));
  if (isList && ONLY_REST.has(name)) {
    return result(
      expr,
      callWith(name, [...args, spread(certain(rest, last.type, context.callback !== undefined))]),
      context,
    );
  }
  return typed(call(context.file.use("spreadCall"), identifier(name), array(args), rest), "any");
}

function result({ function: name, type }: Call, syntax: ReturnType<typeof call>, context: EmitContext): Code {
  const plain = context.callback !== undefined || !holdsOpaque(type);
  if (plain && isScalar(type))
    return { ...typed(syntax, mayBeNull(type) ? "loose" : "exact"), counter: name === "length" };
  if (TYPED_LISTS.has(name))
    return typed(syntax, /^(string|number)\[\]$/.test(typeText(type, true)) ? "exact" : "loose");
  return { ...typed(syntax, "any"), anyItems: UNTYPED_LISTS.has(name) };
}

function emitAttempt(expr: Call, context: EmitContext): Code {
  const inner = { ...insideFunction(context), guarded: true };
  const closing = expr.arguments.length === 1;
  const attempts = expr.arguments.map((argument) => arrow("", emit(argument, inner), { closing }));
  if (expr.function === "try") return typed(callWith(context.file.use("attempt"), attempts), "any");
  return typed(call(context.file.use("succeeds"), attempts[0] ?? arrow("", keyword("null"))), "exact");
}

function emitSensitive(value: Expr, context: EmitContext): Code {
  const code = emit(value, context);
  if (!context.callback) return asSecret(code, value.type, context);
  context.callback.conceals ||= !context.lifted;
  return code;
}

function emitNonsensitive(value: Expr, context: EmitContext): Code {
  if (context.callback) return emit(value, { ...context, lifted: true });
  return asPublic(emit(value, context), value.type, context);
}
