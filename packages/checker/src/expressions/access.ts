import { joinSpans, type Span } from "@ubx/diagnostics";
import { awaited, findField, mayBeNull, type Expr, type Type, type TypeOf } from "@ubx/ir";
import type { FieldStep, IndexStep, Step } from "@ubx/parser";
import { didYouMean, fail, INVALID, sourceText, type CheckContext } from "../context.ts";
import { earlyRead } from "../early/reads.ts";
import {
  ANY,
  chosenBy,
  computedFrom,
  fieldOf,
  isSequence,
  listOf,
  nonNull,
  nullable,
  NUMBER,
  SCALAR,
} from "../types/basic.ts";
import { aType } from "../types/describe.ts";
import { elementOf } from "../types/unify.ts";
import { literal, literalText, rearrange } from "./build.ts";
import { checkOperand, expectType } from "./expect.ts";
import { written } from "./expression.ts";
import { buildFor, walk, walkable } from "./for.ts";
import { attributeOf, shapeOfInstance, withoutInstances } from "./instances.ts";

const NO_SUCH_PART = { data: { kind: "no-such-part" } } as const;

/** `whole` is the span of the reference or expression that the steps belong to. */
export function applySteps(start: Expr, steps: readonly Step[], whole: Span, context: CheckContext): Expr {
  let expr = start;
  /** What `expr` would be if its last step had not been read early. */
  let plain = start;
  for (const [index, step] of steps.entries()) {
    const span = joinSpans(whole, step.span);
    if (step.kind === "SplatStep") return splat(expr, steps.slice(index + 1), whole, step, context);
    // One key of a map that the source sets may be known where the others are not.
    const entry =
      plain !== expr && awaited(plain.type).kind === "map" ? applyStep(plain, step, span, context) : undefined;
    const single = entry && earlyRead(entry, context.scope);
    plain = written(single && single !== entry ? single : applyStep(expr, step, span, context), { span }, context);
    expr = context.scope.mode ? written(earlyRead(plain, context.scope), { span }, context) : plain;
  }
  return expr;
}

function splat(target: Expr, rest: readonly Step[], whole: Span, step: Step, context: CheckContext): Expr {
  const type = awaited(target.type);
  if (target.kind === "instances" && type.kind === "map") {
    return fail(
      context,
      "type-mismatch",
      step.span,
      `${target.block} has for_each, so it is a map, and [*] works only on lists`,
      { help: `take its values first: values(~${target.block})[*]` },
    );
  }
  const listed = isSequence(type)
    ? nonNull(target.type)
    : listOf(type.kind === "any" || type.kind === "union" ? ANY : nonNull(type));
  const collection = walkable(
    isSequence(type) && !mayBeNull(type) ? target : rearrange("splat", [target], listed),
    context,
  );
  if (rest.length === 0) return collection;

  // No name in the source can reach this variable, so it hides none.
  let item = INVALID;
  const loop = walk(
    collection,
    undefined,
    "item[*]",
    context,
    (variables) => ((item = variables.value()), () => undefined),
  );
  return buildFor(loop, { value: applySteps(item, rest, whole, context) });
}

/** One step on one value. */
interface Access {
  readonly target: Expr;
  readonly step: FieldStep | IndexStep;
  readonly key: Expr;
  /** From the start of the reference to the end of the step. */
  readonly span: Span;
  readonly context: CheckContext;
}

function applyStep(given: Expr, step: FieldStep | IndexStep, span: Span, context: CheckContext): Expr {
  const key =
    step.kind === "FieldStep" ? literal(step.name.name) : checkOperand(step.index, SCALAR, "an index", context);
  if (given === INVALID || key === INVALID) return INVALID;
  const name = literalText(key);
  if (given.type.kind === "instance" && (name !== undefined || key.kind === "literal"))
    return readInstance({ target: given, step, key, span, context }, given.type, name);

  const target =
    key.kind === "literal"
      ? given
      : key.type.kind === "pending"
        ? withoutInstances(given, context.scope)
        : walkable(given, context);
  const access = { target, step, key, span, context };
  const type = awaited(target.type);
  if (type.kind === "named") return getSchemaField(access, type, name);
  if (type.kind === "object" && name !== undefined) return getField(access, type, name);
  if (type.kind === "object" || type.kind === "map") return get(access, elementOf(type));
  if (type.kind === "any" || type.kind === "union" || type.kind === "null") return get(access, ANY);
  if (type.kind === "set" && step.kind === "IndexStep" && isOfProvider(target, context))
    return fail(context, "type-mismatch", step.span, "its provider keeps this as a set, so it has no index", {
      help: "loop over it, or take its only element with one(...)",
    });
  return isSequence(type)
    ? getElement(access, type)
    : refuse(access, `${aType(type)} has no ${step.kind === "FieldStep" ? `attribute "${name}"` : "elements"}`);
}

/** Whether it is an attribute of a unit or a lookup, or a field within one. */
function isOfProvider(expr: Expr, { scope }: CheckContext): boolean {
  if (expr.kind === "get") return awaited(expr.target.type).kind === "named";
  const owner = expr.kind === "read" ? expr.instance.type : undefined;
  return owner?.kind === "instance" && shapeOfInstance(scope, owner).kind === "schema";
}

function get({ target, key }: Access, type: Type): Expr {
  return { kind: "get", type: chosenBy(type, [target.type, key.type]), target, key };
}

const keySpan = ({ step }: Access): Span => (step.kind === "FieldStep" ? step.name.span : step.index.span);
const wordSpan = ({ step }: Access): Span | undefined => (step.kind === "FieldStep" ? step.name.span : undefined);

/** Inside `try`, a step that cannot work is left to fail. */
function refuse(access: Access, message: string, help?: string): Expr {
  return access.context.tolerant
    ? get(access, ANY)
    : fail(access.context, "type-mismatch", access.step.span, message, { help, ...NO_SUCH_PART });
}

function refuseIndex({ step, context }: Access, what: string, help: string): Expr {
  return fail(context, "type-mismatch", step.span, `${what}, so it has no index`, {
    help,
    fix: { title: "Remove the index", span: step.span, text: "" },
  });
}

function getElement(access: Access, type: Type): Expr {
  const { target, step, key, context } = access;
  if (step.kind === "FieldStep") {
    const help =
      step.name.name === "length"
        ? "write length(...)"
        : `pick one element, [0].${step.name.name}, or all of them, [*].${step.name.name}`;
    return refuse(
      access,
      `${target.kind === "instances" ? `${target.block} has count, so it is a list, which` : "a list"} has no attribute "${step.name.name}"`,
      help,
    );
  }
  const asIndex: CheckContext = { ...context, report: (found) => context.report({ ...found, ...NO_SUCH_PART }) };
  if (expectType(key, NUMBER, "the index of a list", step.index.span, asIndex) === INVALID) return INVALID;
  const exact =
    type.kind === "tuple" && key.kind === "literal" && typeof key.value === "number"
      ? (type.elements[key.value] ?? ANY)
      : undefined;
  return get(access, exact ?? elementOf(type));
}

function getField(access: Access, type: TypeOf<"object">, name: string): Expr {
  const { target, step, context } = access;
  const field = fieldOf(type, name);
  // A key in brackets may be meant to be missing, behind a guard; the evaluator finds out, unless the object is Pending.
  if (field || context.tolerant || (step.kind === "IndexStep" && target.type.kind !== "pending"))
    return get(access, field?.type ?? ANY);
  const names = type.fields.map((other) => other.name);
  const details = didYouMean(name, names, wordSpan(access));
  return fail(context, "evaluation-failed", keySpan(access), `this object has no attribute "${name}"`, {
    help: names.length > 0 ? `it has ${names.slice(0, 12).join(", ")}` : undefined,
    ...details,
    ...NO_SUCH_PART,
  });
}

function getSchemaField(access: Access, type: TypeOf<"named">, name: string | undefined): Expr {
  const { target, key, span, context } = access;
  if (key.kind === "literal" && typeof key.value === "number") {
    return refuseIndex(access, "this is one object, not a list of blocks as in Terraform", `leave out [${key.value}]`);
  }
  if (name === undefined) return get(access, ANY);
  const object = context.scope.session.objects(type.name);
  const field = findField(object, name);
  if (!field) {
    const message = `${sourceText(context.scope.session, { ...span, end: access.step.span.start })} has no attribute "${name}"`;
    const code = target.type.kind === "pending" ? "unknown-output" : "unknown-reference";
    return fail(context, code, keySpan(access), message, {
      ...didYouMean(
        name,
        object.fields.map((other) => other.name),
        wordSpan(access),
      ),
      ...NO_SUCH_PART,
    });
  }
  const result = get({ ...access, key: literal(field.name) }, nullable(field.type, !field.required));
  return field.secret && target.type.kind === "pending"
    ? { ...result, type: computedFrom(result.type, [{ ...target.type, secret: true }]) }
    : result;
}

function readInstance(access: Access, type: TypeOf<"instance">, name: string | undefined): Expr {
  const { target, span, context } = access;
  const { scope } = context;
  if (name === undefined)
    return refuseIndex(access, `${type.block} has no count, so it is a single instance`, "leave out the index");
  const shape = shapeOfInstance(scope, type);
  const text = sourceText(scope.session, span);
  const attribute = attributeOf(scope, shape, name, text.startsWith("~") ? text : `~${type.block}.${name}`);
  if (attribute)
    return {
      kind: "read",
      type: nullable(attribute.type, mayBeNull(type)),
      instance: target,
      attribute: attribute.name,
    };

  const names =
    shape.kind === "schema"
      ? scope.session.objects(shape.type.outputs).fields.map((field) => field.name)
      : shape.kind === "component"
        ? [...shape.outputs.keys()]
        : [];
  const details = didYouMean(name, names, wordSpan(access));
  const help =
    shape.kind === "schema"
      ? `\`ubx docs ${shape.type.name}\` lists its attributes`
      : names.length > 0
        ? `its outputs are ${names.join(", ")}`
        : "it has no outputs";
  const owner = shape.kind === "schema" ? `${shape.type.name} has no attribute` : `${type.block} has no output`;
  return fail(context, "unknown-output", keySpan(access), `${owner} "${name}"`, { help, ...details });
}
