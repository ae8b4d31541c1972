import { awaited, type Expr, type ExprOf, findField, findNamed, mayBeNull, type Type } from "@ubx/ir";
import type { PulumiField } from "../program/bindings.ts";
import { camelCase } from "../typescript/names.ts";
import {
  arrow,
  call,
  element,
  identifier,
  keyword,
  member,
  method,
  number,
  string,
  ternary,
  binary,
  Level,
  object,
  type Syntax,
} from "../typescript/syntax.ts";
import { isNumeric, isSequence, elementText } from "../typescript/types.ts";
import { alwaysThere, isPending, literalText } from "./analysis.ts";
import { canBeNull, certain, type Code, firm, partTyping, typed } from "./code.ts";
import { type EmitContext, found } from "./context.ts";
import { emit, emitForeign } from "./emit.ts";
import { asText } from "./literals.ts";
import { asOutput, asSecret, withAttributes } from "./pending.ts";

/** An Output forwards every other property to its value. */
const OWN_PROPERTIES = new Set([
  ...Object.getOwnPropertyNames(Object.prototype),
  ...["allResources", "apply", "deploymentOnlyModule", "doNotCapture", "get", "isKnown", "isSecret"],
  ...["promise", "resources", "then", "toJSON"],
]);

const liftable = (property: string): boolean => !OWN_PROPERTIES.has(property) && !property.startsWith("__");

function schemaField({ target, key }: ExprOf<"get">, { file }: EmitContext): PulumiField | undefined {
  const type = awaited(target.type);
  const name = literalText(key);
  return type.kind === "named" && name !== undefined ? findField(file.objects(type.name), name) : undefined;
}

/** Whether a step into a Pending value can be a property of its Output, which would pass over a null in silence. */
export function isLifted(expr: Expr, context: EmitContext): boolean {
  if (expr.kind !== "get" || mayBeNull(expr.target.type)) return false;
  const { target } = expr;
  const field = schemaField(expr, context);
  if (!field || !liftable(field.pulumi)) return false;
  if (target.kind !== "read") return isLifted(target, context);
  const { type } = target.instance;
  return type.kind === "instance" && context.declared.blocks.get(type.block)?.resource.kind !== "component";
}

/** A part of a value from a provider. It keeps the provider's attribute names as long as it holds schema objects. */
function part(syntax: Syntax, whole: Code, type: Type): Code {
  return {
    ...typed(syntax, partTyping(whole.typing, type)),
    holdsAny: whole.holdsAny,
    foreign: whole.foreign && findNamed(type) !== undefined,
  };
}

export function emitGet(expr: ExprOf<"get">, context: EmitContext): Code {
  const { file } = context;
  const opened = context.callback !== undefined;
  const seen = !context.guarded && !isPending(expr.target) && !isPending(expr.key);
  const type = awaited(expr.target.type);
  const field = schemaField(expr, context);
  const name = literalText(expr.key);
  const staysForeign = field !== undefined || type.kind !== "named";
  const given = staysForeign ? emitForeign(expr.target, context) : emit(expr.target, context);
  const wishes = name === undefined ? undefined : ([camelCase(name)] as const);

  if (field) {
    const checked = canBeNull(given, type) && !seen;
    const subject = string(`the object that holds ${field.name}`);
    const firmed = checked ? firm(given, expr.target.type, opened) : certain(given, expr.target.type, opened);
    const target = checked
      ? { ...firmed, ...typed(call(file.use("required"), firmed, subject), firmed.typing) }
      : firmed;
    const code = part(member(target, given.foreign ? field.pulumi : field.name), target, expr.type);
    const result = { ...code, output: given.output && code.typing !== "any", undefinedOnly: given.foreign, wishes };
    if (!field.secret || !isPending(expr.target)) return result;
    if (!context.callback) return asSecret(result, expr.type, context);
    context.callback.conceals = true;
    return result;
  }
  if (type.kind === "named") {
    return typed(call(file.use("lookup"), given, asText(expr.key, context), keyword("null")), "any");
  }

  const key = emit(expr.key, context);
  const isInherited = name !== undefined && name in Object.prototype;
  const known = type.kind === "object" ? type.fields.some((candidate) => candidate.name === name) : !isInherited;
  const fitsKey = isSequence(type) ? isNumeric(expr.key.type) : awaited(expr.key.type).kind === "string";
  const direct = (seen && known && fitsKey && type.kind !== "null") || alwaysThere(expr, canBeNull(given, type));
  if (!direct) {
    const foreign = given.foreign && findNamed(expr.type) !== undefined;
    return { ...typed(call(file.use("get"), given, key), "any"), foreign, wishes };
  }

  const target = certain(given, expr.target.type, opened);
  const index = expr.key.kind === "literal" && typeof expr.key.value === "number" ? number(expr.key.value) : undefined;
  const access =
    name === undefined ? element(target, index ?? certain(key, expr.key.type, opened)) : member(target, name);
  const mixed = type.kind === "tuple" && target.typing !== "sdk" && elementText(type) === "any";
  // A loop may have made the collection, and TypeScript may not know its elements.
  const holdsAny =
    target.holdsAny || (type.kind !== "object" && expr.target.kind !== "input" && target.typing !== "sdk");
  const code = { ...part(access, { ...target, holdsAny, typing: mixed ? "any" : target.typing }, expr.type), wishes };
  // A field that may be absent is `undefined` too for TypeScript, but the evaluator has found it.
  const optional = type.kind === "object" && type.fields.some((other) => other.name === name && other.optional);
  return optional && !mayBeNull(expr.type) ? certain(code, { kind: "string", nullable: true }, opened) : code;
}

/** Where `keepWritten` holds one of a unit's `early` values. Only a copy that reads more than the first has a number. */
export const writtenProperty = (key: string): string => {
  const plain = key.replace(/ \(early 2\)$/, "");
  // Two keys of a map may differ only in their case.
  return plain.includes("[") ? plain : camelCase(plain);
};

export function emitRead(expr: ExprOf<"read">, context: EmitContext): Code {
  const { callback, file } = context;
  const { type } = expr.instance;
  if (type.kind !== "instance") return typed(keyword("null"), "loose");
  const { resource } = found(context.declared.blocks.get(type.block), type.block);
  const given = emit(expr.instance, context);
  const instance = firm(given, type, false);
  const optional = canBeNull(instance, type);
  const needs = (names: readonly (string | null)[]): void => {
    const wanted = callback?.attributes.get(type.block) ?? new Set();
    callback?.attributes.set(type.block, wanted);
    for (const name of names) wanted.add(name);
  };
  const concealed = (code: Code, secret: boolean): Code => {
    // The engine keeps a resource's secret outputs secret, but not a lookup's.
    if (!secret || resource.kind !== "data") return code;
    if (!callback) return asSecret(code, expr.type, context);
    callback.conceals = true;
    return code;
  };

  // An awaited lookup is a plain object.
  const isPlain = [type.block, ...(type.also ?? [])].some(
    (block) => context.declared.blocks.get(block)?.resource.known_at_plan,
  );
  if (expr.early && expr.attribute !== undefined && resource.kind !== "data") {
    const { earlyOutputs } =
      resource.module === undefined ? { earlyOutputs: undefined } : file.components.of(resource.module);
    const property = earlyOutputs?.get(expr.attribute) ?? writtenProperty(expr.attribute);
    needs([earlyOutputs ? property : "writtenArguments"]);
    const holder = earlyOutputs ? instance : call(file.use("asWritten"), instance);
    const typing = earlyOutputs && instance.typing === "sdk" ? partTyping("exact", expr.type) : "any";
    return { ...typed(member(holder, property, optional), typing), wishes: [property] };
  }
  const schema = resource.kind === "component" ? undefined : file.objects(file.schemaType(resource).outputs);
  const outputs = resource.module === undefined ? undefined : file.components.of(resource.module).outputs;
  if (expr.attribute === undefined) {
    const names = schema?.fields.map((field) => field.pulumi) ?? (outputs ? [...outputs.values()] : [null]);
    needs(names);
    if (outputs) {
      const fields = object([...outputs].map(([name, property]) => [name, member(instance, property)]));
      const isNull = binary(Level.equality, instance, [["==", keyword("null")]]);
      const whole = typed(optional ? ternary(isNull, keyword("null"), fields) : fields, "any");
      return callback
        ? typed(call(file.use("keepNulls"), whole), "any")
        : { ...typed(call(file.use("settle"), whole), "any"), output: true };
    }
    const asItIs = callback !== undefined || resource.kind === "data";
    const whole = asItIs
      ? { ...instance, output: !callback && !optional && !isPlain && instance.typing === "sdk" }
      : withAttributes(instance, names, context);
    return concealed(
      { ...whole, foreign: schema !== undefined },
      schema?.fields.some((field) => field.secret) ?? false,
    );
  }

  const field = schema && findField(schema, expr.attribute);
  const property = field?.pulumi ?? outputs?.get(expr.attribute) ?? expr.attribute;
  needs([property]);
  const wishes = [camelCase(expr.attribute), camelCase(resource.name, expr.attribute)] as const;
  const foreign = schema !== undefined && findNamed(expr.type) !== undefined;
  const typing =
    outputs && instance.typing === "sdk" ? partTyping("exact", expr.type) : partTyping(instance.typing, expr.type);
  const facts = {
    foreign,
    wishes,
    undefinedOnly: (schema !== undefined && !mayBeNull(type)) || (schema !== undefined && given.undefinedOnly),
  };

  if (resource.kind === "data" && !callback && !expr.early && !liftable(property)) {
    const result = context.names.inner().allocate("result");
    const read = method(
      asOutput(instance, type, context),
      "apply",
      arrow(result, member(identifier(result), property, optional)),
    );
    return concealed({ ...typed(read, typing), ...facts, output: true }, field?.secret === true);
  }
  if (resource.npm || !file.isDeclaredBySdk(resource, property)) {
    const read = call(
      "Reflect.get",
      optional ? binary(Level.logical, instance, [["??", object([])]]) : instance,
      string(property),
    );
    return { ...typed(read, "any"), ...facts };
  }
  const output = !callback && !optional && !isPlain && instance.typing === "sdk";
  return concealed(
    { ...typed(member(instance, property, optional), typing), ...facts, output },
    field?.secret === true,
  );
}
