// Waiting for Pending values. Callbacks never nest: one waits for all that it needs, then computes plainly.
import { type Expr, findInstance, findPending, findSecret, holdsImpureCall, innerTypes, type Type } from "@ubx/ir";
import { camelCase } from "../typescript/names.ts";
import {
  array,
  arrow,
  call,
  identifier,
  method,
  object,
  printFlat,
  string,
  type Syntax,
} from "../typescript/syntax.ts";
import { isScalar, typeText } from "../typescript/types.ts";
import { type Code, firm, typed } from "./code.ts";
import { type Callback, type EmitContext, found, insideFunction, type Wait } from "./context.ts";
import { emitForeign } from "./emit.ts";

/** `pulumi.all` types each element by itself only up to this many. */
const MOST_IN_A_TUPLE = 8;

/** Pulumi's own functions copy a value in a way that loses the key `__proto__`. */
function isAtRisk(type: Type, { file }: EmitContext): boolean {
  return file.mentionsProto && !isScalar(type);
}

function wrapped(code: Code, syntax: Syntax, typing = code.typing): Code {
  const { foreign, secret, undefinedOnly, wishes, holdsAny } = code;
  return {
    ...typed(syntax, typing === "literal" ? "loose" : typing),
    output: true,
    foreign,
    secret,
    undefinedOnly,
    wishes,
    holdsAny,
  };
}

/** One Output of the whole value. */
export function asOutput(code: Code, type: Type, context: EmitContext): Code {
  if (code.output) return code;
  if (isAtRisk(type, context)) return wrapped(code, call(context.file.use("settle"), code), "any");
  const value = isScalar(type) ? code : firm(code, type, false);
  return wrapped({ ...code, typing: value.typing }, call("pulumi.output", value));
}

export function asSecret(code: Code, type: Type, context: EmitContext): Code {
  if (code.secret) return code;
  if (isAtRisk(type, context))
    return { ...wrapped(code, call(context.file.use("conceal"), code), "any"), secret: true };
  const value = isScalar(type) || code.output ? code : firm(code, type, false);
  return { ...wrapped({ ...code, typing: value.typing }, call("pulumi.secret", value)), secret: true };
}

export function asPublic(code: Code, type: Type, context: EmitContext): Code {
  const output = asOutput(code, type, context);
  return { ...wrapped(output, call("pulumi.unsecret", output)), secret: false };
}

/** Moves an expression out of the current callback, and gives the parameter that receives its value. */
export function waitFor(expr: Expr, context: EmitContext): Code {
  const { outer } = found(context.callback, "a callback");
  return waitForCode(emitForeign(expr, outer), expr.type, context, holdsImpureCall(expr));
}

/** Equal code is waited for once, unless it is `impure` and so gives another value each time. */
export function waitForCode(given: Code, type: Type, context: EmitContext, impure = false): Code {
  const { waits, outer } = found(context.callback, "a callback");
  const code = given.output || isScalar(type) || findInstance(type) ? given : firm(given, type, false);
  const lifted = context.lifted === true;
  const text = printFlat(code);
  const key = impure ? String(waits.size) : `${lifted} ${text}`;
  let wait = waits.get(key);
  if (!wait) {
    const [first = "value", ...others] = given.wishes ?? [];
    const isName = text === first;
    // A name that is wholly Pending has no use in the callback, so its value can go by that name.
    const shadows = isName && type.kind === "pending" && !lifted;
    const wishes = isName ? ([camelCase(first, "value")] as const) : ([first, ...others] as const);
    wait = { code, type, lifted, parameter: shadows ? first : context.names.allocate(...wishes) };
    waits.set(key, wait);
  }
  const untyped = findInstance(type) !== undefined || outer.file.mentionsProto;
  const typing = untyped ? "any" : code.typing === "literal" ? "loose" : code.typing;
  return {
    ...typed(identifier(wait.parameter), typing),
    foreign: code.foreign,
    undefinedOnly: code.undefinedOnly,
    wishes: given.wishes,
    holdsAny: given.holdsAny,
  };
}

function blocksIn(type: Type): string[] {
  const types = new Set([type]);
  for (const part of types) if (findInstance(part)) for (const inner of innerTypes(part)) types.add(inner);
  return [...types].flatMap((part) => (part.kind === "instance" ? [part.block] : []));
}

/** Waits for instances, as plain objects of the named properties. Null stands for all of them. */
export function withAttributes(instances: Syntax, names: readonly (string | null)[], { file }: EmitContext): Code {
  const listed = names.flatMap((name) => (name === null ? [] : [string(name)]));
  const args = listed.length < names.length ? [instances] : [instances, array(listed)];
  return { ...typed(call(file.use("withAttributes"), ...args), "any"), output: true };
}

function sourceOf({ code, type, lifted }: Wait, { attributes, outer }: Callback): Code {
  const names = new Set(blocksIn(type).flatMap((block) => [...(attributes.get(block) ?? [])]));
  const source = findInstance(type) ? withAttributes(code, [...names], outer) : code;
  return lifted && findPending(type) ? asPublic(source, type, outer) : source;
}

/** The Output to call `apply` on, and the callback's parameter list. */
function gather(callback: Callback): readonly [Syntax, string] {
  const { outer } = callback;
  const waits = [...callback.waits.values()];
  const sources = waits.map((wait) => [wait.parameter, sourceOf(wait, callback)] as const);
  const parameters = waits.map(({ parameter }) => parameter).join(", ");
  const [only] = sources;
  const list = array(sources.map(([, source]) => source));
  if (outer.file.mentionsProto) return [call(outer.file.use("settle"), list), `[${parameters}]`];
  if (only && waits[0] && sources.length === 1) return [asOutput(only[1], waits[0].type, outer), parameters];
  if (sources.length <= MOST_IN_A_TUPLE) return [call("pulumi.all", list), `[${parameters}]`];
  return [call("pulumi.output", object(sources)), `{ ${parameters} }`];
}

/** An Output of what `body` computes. The context that it gets collects the values to wait for. */
export function inCallback(type: Type, context: EmitContext, body: (inner: EmitContext) => Code): Code {
  const callback: Callback = { outer: context, waits: new Map(), attributes: new Map(), conceals: false };
  let code = body({ ...insideFunction(context), callback, names: context.names.inner() });
  if (callback.impure) {
    const returns = code.typing === "loose" && !isScalar(type) ? typeText(type, true) : "";
    const deferred = call(context.file.use("unlessPreviewing"), arrow("", code, { returns }));
    code = { ...typed(deferred, code.typing === "literal" ? "loose" : code.typing), foreign: code.foreign };
  }
  if (callback.secretReader !== undefined) {
    code = {
      ...typed(call(context.file.use("withSecrets"), arrow(callback.secretReader, code)), "any"),
      foreign: code.foreign,
    };
  }
  let result: Code;
  if (callback.waits.size === 0) result = asOutput(code, type, context);
  else {
    const [source, parameters] = gather(callback);
    const returns = code.typing === "loose" && !isScalar(type) ? typeText(type, true) : "";
    const typing = returns === "" ? code.typing : returns === "any" ? "any" : "exact";
    const secret = [...callback.waits.values()].some((wait) => wait.code.secret && !wait.lifted);
    const applied = wrapped(code, method(source, "apply", arrow(parameters, code, { returns })), typing);
    result = { ...applied, secret, holdsAny: code.holdsAny && returns === "" };
  }
  return callback.conceals && findSecret(type) ? asSecret(result, type, context) : result;
}
