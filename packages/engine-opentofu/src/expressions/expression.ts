// One expression that the evaluator could not finish, as OpenTofu code. Its parts go through the evaluator first.
import {
  awaited,
  children,
  findField,
  instanceOf,
  isList,
  type Deferral,
  type Expr,
  type ExprOf,
} from "@ubx/plugin-sdk";
import { Refusal } from "../refusal.ts";
import { asText, convert, expectKind, isOfKind, refuseUnnamed } from "./conversion.ts";
import { translateCall } from "./functions.ts";
import { holdsSecretField } from "./hidden-secrets.ts";
import { translateFor } from "./loops.ts";
import { conditional, operation } from "./operators.ts";
import { bind, call, embed, guard, optionalField, quote } from "./syntax.ts";
import { kindOf, oneOf, type Term } from "./term.ts";
import type { Translator } from "./translator.ts";
import { keyOf } from "./verbatim.ts";

export function translateExpression(deferral: Deferral, translator: Translator): Term {
  const { expr } = deferral;
  const part = (inner: Expr): Term => translator.part(deferral, inner);
  const typed = (code: string): Term => ({ code, type: expr.type });
  const holdsSecret = ({ type }: Expr): boolean => holdsSecretField(type, translator.objects);
  if ((expr.kind === "convert" || expr.kind === "call") && !holdsSecret(expr))
    translator.hasHiddenSecrets ||= children(expr).some(holdsSecret);
  switch (expr.kind) {
    case "read": {
      const instance = instanceOf(deferral.valueOf(expr.instance));
      if (!instance) throw new Refusal("the instance that it reads is chosen by a Pending value", { unknown: true });
      return translator.outside.read(instance, expr.attribute);
    }
    case "stack_output":
      return typed(translator.outside.stackOutput(expr.stack, expr.name, expr.type));
    case "template":
      return typed(template(expr.items.map(part)));
    case "object":
      return typed(`{${expr.entries.map(({ key, value }) => `(${part(key).code}) = ${part(value).code}`).join(", ")}}`);
    case "get":
      return typed(get(expr, part(expr.target), part(expr.key), translator));
    case "unary":
      return typed(
        expr.operator === "!"
          ? `(!${expectKind(part(expr.operand), "bool")})`
          : `(0 - ${expectKind(part(expr.operand), "number")})`,
      );
    case "operation":
      return operation(expr, expr.operands.map(part));
    case "conditional": {
      const [condition, whenTrue, whenFalse] = [part(expr.condition), part(expr.when_true), part(expr.when_false)];
      return {
        code: conditional(condition, whenTrue, whenFalse),
        type: oneOf([whenTrue.type, whenFalse.type]),
      };
    }
    case "for":
      return typed(translateFor(expr, deferral, translator));
    case "call":
      return typed(callOf(expr, deferral, translator));
    case "convert":
      return convert(part(expr.value), expr.to, translator);
    default:
      throw new Refusal("it needs a value that is not known, and that OpenTofu cannot compute", { unknown: true });
  }
}

function template(items: readonly Term[]): string {
  const pieces = items.filter(({ known }) => known !== "");
  if (pieces.some(({ known }, at) => at > 0 && typeof known === "string" && /^\p{M}/u.test(known)))
    throw new Refusal("a combining mark follows Pending text, and OpenTofu would merge the two");
  // Of a lone `${}` OpenTofu gives the value itself, whatever its type.
  if (pieces.length < 2) return call("join", '""', `[${pieces.map(({ code }) => code).join()}]`);
  return `"${pieces.map(({ code, known }) => (typeof known === "string" ? quote(known).slice(1, -1) : embed(code))).join("")}"`;
}

function get(expr: ExprOf<"get">, target: Term, key: Term, translator: Translator): string {
  const type = awaited(expr.target.type);
  if (type.kind === "named" && typeof key.known === "string") {
    const field = findField(translator.objects(type.name), key.known);
    if (field && keyOf(field) === undefined) refuseUnnamed(field);
    return optionalField(target.code, key.known);
  }
  const kind = kindOf(target.type);
  if (kind === "map") return `${target.code}[${asText(key).code}]`;
  if (kind === "list" || kindOf(key.type) === "number") return `${target.code}[${expectKind(key, "number")}]`;
  // OpenTofu would take "0" for a list's index.
  return bind(target.code, (value) =>
    bind(key.code, (name) =>
      guard(
        `${isOfKind(value, "map")} || ${isOfKind(name, "number")}`,
        `${value}[${name}]`,
        "a list's index must be a number",
      ),
    ),
  );
}

function callOf(expr: ExprOf<"call">, deferral: Deferral, translator: Translator): string {
  const name = expr.function;
  const values = expr.arguments.map((argument) => translator.valueOf(deferral, argument));
  const last = expr.spread ? values.pop() : undefined;
  const args = [...values, ...(last !== undefined && isList(last) ? last : [])].map((value) => translator.term(value));
  if (name === "try" || name === "can") return call(name, ...args.map(({ code }) => code));
  if (name !== "secret")
    return translateCall(
      name,
      args,
      last === undefined || isList(last) ? undefined : translator.term(last),
      translator,
    );

  const [backend, path, field = null] = args.map(({ known }) => known);
  if (typeof backend !== "string" || !args[1])
    throw new Error("the checker lets no secret lack its backend or its path");
  if (typeof path !== "string" || args.some(({ known }) => known === undefined))
    return translator.outside.pendingSecret(backend, args[1], args[2], deferral);
  return translator.outside.secret(backend, path, field === null ? undefined : String(field), deferral);
}
