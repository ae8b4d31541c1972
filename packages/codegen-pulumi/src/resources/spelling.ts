// Converts attribute names: to the provider's in a resource's arguments, and back to ubx's in what is read from it.
import {
  awaited,
  type Expr,
  type ExprOf,
  findField,
  findNamed,
  findSecret,
  isList,
  mayBeNull,
  type Prop,
  type Type,
  typeSearch,
  type Value,
} from "@ubx/ir";
import type { PulumiObject } from "../program/bindings.ts";
import { holdsPending, isNullLiteral, isPending, opens } from "../expressions/analysis.ts";
import { canBeNull, certain, type Code, firm, typed } from "../expressions/code.ts";
import type { EmitContext } from "../expressions/context.ts";
import { emit } from "../expressions/emit.ts";
import { constantText, objectEntries } from "../expressions/literals.ts";
import { emitMapping } from "../expressions/loops.ts";
import { emitChoice } from "../expressions/operations.ts";
import { inCallback } from "../expressions/pending.ts";
import { camelCase } from "../typescript/names.ts";
import {
  array,
  binary,
  call,
  type Entry,
  keyword,
  Level,
  object,
  spread,
  string,
  type Syntax,
} from "../typescript/syntax.ts";
import { isNumeric, isScalar, isSequence, partTypes } from "../typescript/types.ts";
import { inputShape, outputShape } from "./shapes.ts";

/** Where a value goes. Only an `optional` place takes null, which there means not set. */
interface Place {
  readonly type: Type;
  readonly name: string;
  readonly need: "required" | "optional" | "element";
  /** It is a value of a map of text, so a number or a bool becomes text. */
  readonly text?: boolean;
}

export function fromProvider(code: Code, type: Type, { file }: EmitContext): Code {
  return {
    ...typed(call(file.use("fromProvider"), code, outputShape(type, file, code.wishes?.[0])), "any"),
    wishes: code.wishes,
  };
}

/** The arguments of a resource, a lookup or a provider. */
export function emitProps(props: readonly Prop[], schema: PulumiObject, context: EmitContext): Entry[] {
  return props.flatMap(({ key, value }): Entry[] => {
    const field = findField(schema, key);
    if (!field) return [];
    const syntax = toInput(
      value,
      { type: field.type, name: field.name, need: field.required ? "required" : "optional" },
      context,
    );
    return syntax.doc === "undefined" ? [] : [[field.pulumi, syntax]];
  });
}

/** A constant list or object, as if it had been written out. */
function writtenOut(value: Value): Expr {
  if (value === null || typeof value !== "object") {
    const kind =
      value === null ? "null" : typeof value === "string" ? "string" : typeof value === "number" ? "number" : "bool";
    return { kind: "literal", type: { kind }, value };
  }
  if (isList(value)) {
    const items = (value as readonly Value[]).map(writtenOut);
    return { kind: "list", type: { kind: "tuple", elements: items.map(({ type }) => type) }, items };
  }
  const entries = Object.entries(value).map(([name, item]) => ({
    name,
    key: writtenOut(name),
    value: writtenOut(item),
  }));
  return {
    kind: "object",
    type: { kind: "object", fields: entries.map(({ name, value }) => ({ name, type: value.type })) },
    entries,
  };
}

function isSameShape(a: Type, b: Type): boolean {
  if ("element" in a && "element" in b) return a.kind === b.kind && isSameShape(a.element, b.element);
  return a.kind === b.kind && a.kind !== "object" && a.kind !== "tuple";
}

/** Drops a conversion to the type of the argument, because passing the value converts it anyway. */
function unwrap(expr: Expr, target: Type): Expr {
  if (expr.kind === "literal") return writtenOut(expr.value);
  return expr.kind === "convert" && isSameShape(expr.to, target) ? unwrap(expr.value, target) : expr;
}

function toInput(given: Expr, place: Place, context: EmitContext): Syntax {
  const expr = unwrap(given, place.type);
  if (isNullLiteral(expr) && place.need === "optional") return keyword("undefined");
  const byParts = opens(expr) ? toLateChoice(expr, place, context) : toInputByParts(expr, place, context);
  if (byParts) return byParts;

  const { file } = context;
  const source = awaited(expr.type);
  const subject = string(`attribute "${place.name}"`);
  if (place.text && isScalar(source) && source.kind !== "string" && !mayBeNull(source)) {
    const type = expr.type.kind === "pending" ? { ...expr.type, of: place.type } : place.type;
    return emit({ kind: "template", type, items: [expr] }, context);
  }

  const code = emit(expr, context);
  const nullable = canBeNull(code, source);
  const needsCheck = nullable && place.need === "required" && isPending(expr);
  const checked = (syntax: Syntax) => (needsCheck ? call(file.use("required"), syntax, subject) : syntax);
  const asItIs = fitsAsItIs(expr.type, place.type, place.text === true, expr.kind === "literal");
  if (asItIs && !nullable)
    return source.kind === "any" || source.kind === "union" ? firm(code, expr.type, false) : code;
  if (asItIs && place.need === "required")
    return needsCheck ? checked(firm(code, expr.type, false)) : certain(code, expr.type, false);
  if (asItIs && place.need === "optional" && code.undefinedOnly && code.typing !== "loose" && !findSecret(expr.type))
    return code;
  if (asItIs && place.need === "optional" && !isPending(expr) && code.nullish === undefined) {
    return binary(Level.logical, firm(code, expr.type, false), [["??", keyword("undefined")]]);
  }
  const shape = place.text ? string("text") : inputShape(expr.type, place.type, file, camelCase(place.name));
  return checked(call(file.use("toProvider"), code, shape));
}

/** A Pending choice between a scalar and null, which can say `undefined` by itself. */
function toLateChoice(expr: Expr, place: Place, context: EmitContext): Syntax | undefined {
  if (expr.kind !== "conditional" || place.need !== "optional" || !isScalar(place.type) || findSecret(expr.type))
    return undefined;
  const fits = (branch: Expr) =>
    isNullLiteral(branch) || (!mayBeNull(branch.type) && fitsAsItIs(branch.type, place.type, false, false, true));
  if (!fits(expr.when_true) || !fits(expr.when_false)) return undefined;
  const branch = (part: Expr, inner: EmitContext) =>
    isNullLiteral(part) ? typed(keyword("undefined"), "loose") : emit(part, inner);
  return inCallback(expr.type, context, (inner) => typed(emitChoice(expr, inner, branch)[0], "loose"));
}

/** Literals, conditionals and loops are renamed at compile time, part by part. */
function toInputByParts(expr: Expr, place: Place, context: EmitContext): Syntax | undefined {
  if (expr.kind === "conditional") {
    return emitChoice(expr, context, (branch, inner) => typed(toInput(branch, place, inner), "loose"))[0];
  }
  const type = place.type.kind === "union" ? chooseOption(expr, place.type.options, context) : place.type;
  if (type?.kind === "any") return expr.kind === "list" || expr.kind === "object" ? freeForm(expr, context) : undefined;
  if (type?.kind === "list")
    return toList(expr, { type: type.element, name: place.name, need: "element" }, place, context);
  if (type?.kind === "map") return toMap(expr, type.element, place, context);
  if (type?.kind !== "named") return undefined;
  if (expr.kind === "call" && expr.function === "single" && expr.arguments[0] && place.need === "optional") {
    const blocks = toInput(
      expr.arguments[0],
      { ...place, type: { kind: "list", element: type }, need: "required" },
      context,
    );
    return binary(Level.logical, call(context.file.use("single"), blocks), [["??", keyword("undefined")]]);
  }
  if (expr.kind !== "object") return undefined;
  const props = expr.entries.map(({ key, value }) => ({ key: constantText(key), value }));
  const written = props.filter((prop): prop is Prop => prop.key !== undefined);
  const schema = context.file.objects(type.name);
  const distinct = new Set(written.map(({ key }) => findField(schema, key) ?? key)).size === props.length;
  return distinct ? object(emitProps(written, schema, context)) : undefined;
}

function chooseOption(expr: Expr, options: readonly Type[], { file }: EmitContext): Type | undefined {
  const takes = (option: Type): boolean => {
    if (expr.kind === "list") return option.kind === "list";
    if (expr.kind !== "object" || option.kind !== "named") return expr.kind === "object" && option.kind === "map";
    return expr.entries.every(({ key }) => findField(file.objects(option.name), constantText(key) ?? ""));
  };
  const [only, other] = options.filter(takes);
  return other ? undefined : only;
}

function toList(expr: Expr, element: Place, place: Place, context: EmitContext): Syntax | undefined {
  if (expr.kind === "list") return array(expr.items.map((item) => toInput(item, element, context)));
  if (!findNamed(element.type)) return undefined;
  if (expr.kind === "call" && expr.function === "nonempty" && expr.arguments[0] && place.need === "optional") {
    const blocks = toInput(expr.arguments[0], { ...place, need: "required" }, context);
    return binary(Level.logical, call(context.file.use("nonempty"), blocks), [["??", keyword("undefined")]]);
  }
  if (expr.kind === "for" && !expr.key)
    return emitMapping(expr, context, (inner) => toInput(expr.value, element, inner));
  if (expr.kind !== "call" || expr.function !== "concat" || expr.spread) return undefined;
  const lists = expr.arguments.map((argument) => unwrap(argument, place.type));
  return array(
    lists.flatMap((list) =>
      list.kind === "list"
        ? list.items.map((item) => toInput(item, element, context))
        : [spread(toInput(list, { ...place, need: "required" }, context))],
    ),
  );
}

function toMap(expr: Expr, element: Type, place: Place, context: EmitContext): Syntax | undefined {
  if (expr.kind === "call" && expr.function === "withtags") return toTags(expr, place, context);
  if (expr.kind !== "object") return undefined;
  if (element.kind === "any") return freeForm(expr, context);
  if (expr.entries.some(({ value }) => mayBeNull(value.type))) return undefined;
  const text = element.kind === "string" && !element.values;
  return object(
    objectEntries(expr, context, (value) =>
      toInput(value, { type: element, name: place.name, need: "element", text }, context),
    ),
  );
}

function toTags(expr: ExprOf<"call">, place: Place, context: EmitContext): Syntax {
  const { file } = context;
  const [defaults, given] = expr.arguments;
  const own = given && unwrap(given, place.type);
  const always =
    defaults && file.hasDefaultTags && !mayBeNull(defaults.type) && fitsAsItIs(defaults.type, place.type, false, false);
  if (always && (!own || isNullLiteral(own))) return emit(defaults, context);
  if (always && own?.kind === "object" && own.entries.every(({ value }) => !mayBeNull(value.type))) {
    const value = (tag: Expr) =>
      toInput(tag, { type: { kind: "string" }, name: place.name, need: "element", text: true }, context);
    return object([[undefined, emit(defaults, context)], ...objectEntries(own, context, value)]);
  }
  return call(file.use("toTags"), emit(expr, context));
}

const findNullable = typeSearch((type): type is Type => type.kind !== "pending" && type.nullable === true);

/** A value that arrives as it is, so a null in it must not be `undefined`, which Pulumi would leave out. */
function freeForm(expr: Expr, context: EmitContext): Syntax {
  if (expr.kind === "list") return array(expr.items.map((item) => freeForm(item, context)));
  if (expr.kind === "object" && !opens(expr))
    return object(objectEntries(expr, context, (value) => freeForm(value, context)));
  const code = emit(expr, context);
  if (!findNullable(expr.type)) return code;
  const isPlain = isScalar(expr.type) && !holdsPending(expr) && code.nullish === undefined;
  return isPlain ? binary(Level.logical, code, [["??", keyword("null")]]) : call(context.file.use("keepNulls"), code);
}

/** Whether a value that is not null needs no renaming and no check: the evaluator has checked what is Resolved. */
function fitsAsItIs(given: Type, target: Type, text: boolean, isLiteral: boolean, pending = false): boolean {
  const source = awaited(given);
  const late = pending || given.kind === "pending";
  if (target.kind === "any") return !(findNullable({ ...source, nullable: undefined }) ?? false);
  if (target.kind === "union")
    return isScalar(source) && target.options.some((option) => fitsAsItIs(given, option, false, isLiteral, late));
  if (source.kind === "any" || source.kind === "union") return !late && !text && isScalar(target);
  if (target.kind === "string") return source.kind === "string" && (!target.values || isLiteral);
  if (target.kind === "int") return source.kind === "int" || (source.kind === "number" && !late);
  if (target.kind === "number") return isNumeric(source);
  if (target.kind !== "list" && target.kind !== "map") return source.kind === target.kind && target.kind !== "named";
  if (isSequence(source) !== (target.kind === "list")) return false;
  if (source.kind === "named" || (source.kind === "object" && source.fields.some(({ optional }) => optional)))
    return false;
  const takesNull = target.element.kind === "any";
  return partTypes(source).every((part) =>
    takesNull
      ? !findNullable(part)
      : !mayBeNull(part) && fitsAsItIs(part, target.element, target.kind === "map", false, late),
  );
}
