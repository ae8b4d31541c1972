import { awaited, type ExprOf, findPending, shapeOf, type Type, type Value } from "@ubx/ir";
import { convert, EvaluationError, type Shape } from "@ubx/stdlib";
import { plainShape } from "../resources/shapes.ts";
import { call, cast } from "../typescript/syntax.ts";
import { isAssignable, isScalar, openedType, partTypes, typeText } from "../typescript/types.ts";
import { holdsPending } from "./analysis.ts";
import { certain, type Code, typed } from "./code.ts";
import type { EmitContext } from "./context.ts";
import { emit } from "./emit.ts";
import { emitLiteral } from "./literals.ts";
import { asOutput } from "./pending.ts";

/** The same value, as code that TypeScript takes for one of type `to`. */
export function coerce(code: Code, given: Type, wanted: Type, context: EmitContext): Code {
  const opened = context.callback !== undefined;
  const [from, to] = opened ? [openedType(given), openedType(wanted)] : [given, wanted];
  // A Pending value is plain or one Output; it never holds Outputs.
  if (to.kind === "pending" && from.kind !== "pending" && findPending(from)) {
    return coerce(asOutput(code, from, context), { ...to, of: openedType(from) }, to, context);
  }
  if (code.typing === "any" || typeText(from) === typeText(to)) return code;
  if (isAssignable(from, to)) return isScalar(to) && isScalar(from) ? code : { ...code, typing: "loose" };
  if (from.kind !== "pending" && from.nullable && isAssignable({ ...from, nullable: undefined }, to)) {
    return { ...certain(code, from, opened), typing: "loose" };
  }
  return { ...typed(cast(code, "any"), "any"), secret: code.secret, undefinedOnly: code.undefinedOnly };
}

/** Whether a conversion may give another value than it gets, and does not only check it. */
function changesValue(given: Type, to: Type): boolean {
  const from = awaited(given);
  if (from.kind === "null" || to.kind === "any" || isScalar(to) || to.kind === "asset" || to.kind === "archive")
    return false;
  if (to.kind === "union") return !to.options.every(isScalar);
  const parts = partTypes(from);
  if (to.kind === "list") return parts.some((part) => changesValue(part, to.element));
  if (to.kind === "map") {
    const isText = (part: Type) => ["string", "null"].includes(awaited(part).kind);
    return parts.some((part) => (to.element.kind === "string" ? !isText(part) : changesValue(part, to.element)));
  }
  if (to.kind !== "object" || from.kind !== "object" || from.fields.length !== to.fields.length) return true;
  return to.fields.some((field) => {
    const source = from.fields.find(({ name }) => name === field.name);
    return !source || source.optional || field.default != null || changesValue(source.type, field.type);
  });
}

/** A constant that is converted now, unless that fails: it may stand where it is never evaluated. */
function convertConstant(value: Value, shape: Shape): Value | undefined {
  try {
    return convert(value, shape);
  } catch (error) {
    if (error instanceof EvaluationError) return undefined;
    throw error;
  }
}

export function emitConvert({ value, to, type }: ExprOf<"convert">, context: EmitContext): Code {
  const { file } = context;
  const constant = value.kind === "literal" ? convertConstant(value.value, shapeOf(to, file.objects)) : undefined;
  if (constant !== undefined) return emitLiteral(constant, type);
  const code = emit(value, context);
  if (!context.guarded && !holdsPending(value) && !changesValue(value.type, to))
    return coerce(code, value.type, type, context);
  const helper = holdsPending(value) && !context.callback ? "conform" : "convert";
  return typed(call(file.use(helper), code, plainShape(to, file)), "any");
}
