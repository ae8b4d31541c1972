import { children, type Expr, type ExprOf, isImpureCall, mayBeNull } from "@ubx/ir";
import { definitions, type FunctionName } from "@ubx/stdlib";
import { array, arrow, call, callWith, identifier, keyword, nonNull, spread } from "../typescript/syntax.ts";
import { isScalar, isSequence, typeText } from "../typescript/types.ts";
import { holdsOpaque, holdsPending } from "./analysis.ts";
import { certain, type Code, typed } from "./code.ts";
import { type EmitContext, found, insideFunction } from "./context.ts";
import { emit } from "./emit.ts";
import { asPublic, asSecret } from "./pending.ts";
import { emitSecret } from "./secrets.ts";

type Call = ExprOf<"call">;

/** The checker turns a call of one of these into another kind of expression. */
type Lowered = "templatefile" | "templatestring" | "issensitive" | "plantimestamp";
type Special = Exclude<FunctionName<"special">, Lowered>;

/** Every other function is a call of stdlib's function of the same name. */
const SPECIAL: Readonly<Record<Special, (expr: Call, context: EmitContext) => Code>> = {
  try: emitAttempt,
  can: emitAttempt,
  secret: emitSecret,
  sensitive: emitSensitive,
  nonsensitive: emitNonsensitive,
  ephemeralasnull: (expr, context) => emit(found(expr.arguments[0], "the argument of ephemeralasnull"), context),
};

/** Functions that an engine provides, and that are not imported under their own names. */
export const SPECIAL_FUNCTIONS: ReadonlySet<string> = new Set(Object.keys(SPECIAL));

const isSpecial = (name: string): name is Special => SPECIAL_FUNCTIONS.has(name);

/** A variadic function whose parameters have one type is declared with a rest parameter alone. */
function takesOnlyRest(name: string): boolean {
  return new Set(definitions.get(name)?.parameters.map(({ type }) => type)).size === 1;
}

/** The elements' type, if TypeScript knows the function's result to be a flat array. */
function elementOfResult(name: string): string | undefined {
  return /^(?:list|set|ordered)\((\w+)\)$/.exec(definitions.get(name)?.result ?? "")?.[1];
}

/** For any other result, the type follows from the arguments, and TypeScript does not know it. */
const SCALAR_RESULTS: ReadonlySet<string> = new Set(["string", "number", "int", "bool"]);

/** A function such as `lookup` gives `any` for TypeScript, whatever the IR knows of its result. */
const holdsCall = (expr: Expr): boolean =>
  expr.kind === "call" || (expr.kind !== "template" && children(expr).some(holdsCall));

export function emitCall(expr: Call, context: EmitContext): Code {
  if (isSpecial(expr.function)) return SPECIAL[expr.function](expr, context);
  if (isImpureCall(expr)) return emitImpure(expr, context);

  const [first] = expr.arguments;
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
  if (isList && takesOnlyRest(name)) {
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
    return {
      ...typed(syntax, mayBeNull(type) ? "loose" : "exact"),
      counter: name === "length",
      holdsAny: !SCALAR_RESULTS.has(definitions.get(name)?.result ?? ""),
    };
  const element = elementOfResult(name);
  if (element === "string" || element === "number")
    return typed(syntax, /^(string|number)\[\]$/.test(typeText(type, true)) ? "exact" : "loose");
  return { ...typed(syntax, "any"), anyItems: element !== undefined };
}

function emitImpure(expr: Call, context: EmitContext): Code {
  const { callback, file } = context;
  found(callback, "a callback").impure = true;
  const args = expr.arguments.map((argument) => emit(argument, context));
  return typed(call(file.use("duringApply"), identifier(file.use(expr.function)), ...args), "exact");
}

function emitAttempt(expr: Call, context: EmitContext): Code {
  const inner = { ...insideFunction(context), guarded: true };
  const closing = expr.arguments.length === 1;
  const attempts = expr.arguments.map((argument) => arrow("", emit(argument, inner), { closing }));
  if (expr.function === "try") return typed(callWith(context.file.use("attempt"), attempts), "any");
  return typed(call(context.file.use("succeeds"), attempts[0] ?? arrow("", keyword("null"))), "exact");
}

function emitSensitive(expr: Call, context: EmitContext): Code {
  const value = found(expr.arguments[0], "the argument of sensitive");
  const code = emit(value, context);
  if (!context.callback) return asSecret(code, value.type, context);
  context.callback.conceals ||= !context.lifted;
  return code;
}

function emitNonsensitive(expr: Call, context: EmitContext): Code {
  const value = found(expr.arguments[0], "the argument of nonsensitive");
  if (context.callback) return emit(value, { ...context, lifted: true });
  return asPublic(emit(value, context), value.type, context);
}
