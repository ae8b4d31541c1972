import { awaited, type ExprOf, findSecret } from "@ubx/ir";
import { storedShape } from "../resources/shapes.ts";
import { camelCase } from "../typescript/names.ts";
import { call, identifier, keyword, object, string } from "../typescript/syntax.ts";
import { type Code, typed } from "./code.ts";
import { type EmitContext, found } from "./context.ts";
import { asSecret, waitForCode } from "./pending.ts";

export function emitStackOutput(expr: ExprOf<"stack_output">, context: EmitContext): Code {
  const { callback, declared, file } = context;
  const type = awaited(expr.type);
  const shape = storedShape(type, file, camelCase(expr.name));
  const nullable = type.nullable || type.kind === "null";
  const expected = nullable ? [shape ?? string("any"), object([["nullable", keyword("true")]])] : shape ? [shape] : [];

  const stack = identifier(
    found(declared.others.get(`${expr.early ? "known" : "remote"}.${expr.stack}`), `the stack ${expr.stack}`),
  );
  const args = [stack, string(expr.name), ...expected];
  const wishes = [camelCase(expr.name), camelCase(expr.stack, expr.name)] as const;
  const read = (helper: string): Code => ({ ...typed(call(file.use(helper), ...args), "any"), output: true, wishes });
  if (expr.early) return { ...read("knownOutput"), output: false };
  if (!callback) return findSecret(expr.type) ? asSecret(read("stackOutput"), expr.type, context) : read("stackOutput");

  // Only a branch that may not be taken gets here, and a missing output must not fail before it is.
  callback.conceals ||= findSecret(expr.type) !== undefined && !context.lifted;
  return typed(call(waitForCode(read("lazyStackOutput"), expr.type, context)), "any");
}
