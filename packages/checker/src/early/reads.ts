// Attributes of blocks, and other stacks' outputs, in an early scope.
import {
  awaited,
  findField,
  findNamed,
  findPending,
  findSecret,
  holdsImpureCall,
  innerTypes,
  mayBeNull,
  type Expr,
  type ExprOf,
  type Type,
} from "@ubx/ir";
import { findAttribute } from "../blocks/fields.ts";
import { contextOf, type CheckRun, type Scope } from "../context.ts";
import { call, conditional, literal, literalText, orElse } from "../expressions/build.ts";
import { checkValue } from "../expressions/expression.ts";
import { blocksOf } from "../expressions/instances.ts";
import { mapInner, nonNull, nullable } from "../types/basic.ts";
import { fit } from "../types/fit.ts";
import { joinAll } from "../types/unify.ts";
import { tooLate } from "./assumptions.ts";
import { domainsToValidate, optionsFor } from "./certificates.ts";
import { timingOf } from "./lookups.ts";
import { again, linked, plainScope, type Link, type Mode } from "./state.ts";

/** What one block knows of an attribute. */
interface Known {
  readonly attribute: string;
  readonly type: Type;
  readonly link: Link;
}

function holdsSecretField(type: Type, session: CheckRun, seen = new Set<string>()): boolean {
  if (type.kind !== "named") return innerTypes(type).some((inner) => holdsSecretField(inner, session, seen));
  if (seen.size === seen.add(type.name).size) return false;
  return session.objects(type.name).fields.some((field) => field.secret || holdsSecretField(field.type, session, seen));
}

function ofLookup(address: string, attribute: string, { type }: Expr, scope: Scope): Known | undefined {
  if (findSecret(type) || holdsSecretField(type, scope.session)) return undefined;
  const asked = timingOf(address, scope)?.link;
  const commit = (): void => void (scope.early.block(address).asked ??= new Set()).add(attribute);
  return asked && { attribute, type: awaited(type), link: { links: [asked], commit } };
}

function withOrigin(type: Type, origin: string): Type {
  if (type.kind === "pending") return { ...type, origin };
  return findPending(type) ? mapInner(type, (inner) => withOrigin(inner, origin)) : type;
}

function ofComponent(address: string, name: string, read: Expr, scope: Scope, mode: Mode): Known | undefined {
  const { hints } = scope.session;
  const isAhead = scope.ahead.get(address)?.has(scope.entry ?? "");
  if (isAhead) hints.keepInOrder(scope.path + address);
  const callee = isAhead ? undefined : scope.blocks.get(address)?.callee;
  const output = callee?.outputs.get(name);
  const waits = output !== undefined && output.depends_on.length > 0;
  if (!callee || !output || (waits && !mode.readsSource) || !hints.ownModules()) return undefined;
  const attribute = name + mode.suffix;
  const value = callee.early.once(`output.${attribute}`, () => {
    const block = callee.declarations.byAddress.get(`output.${name}`);
    const [node, mark] = ["value", "sensitive"].map((field) => block && findAttribute(block.body, field)?.value);
    const isMarked = mark !== undefined && (mark.kind !== "BoolLiteral" || mark.value);
    if (!node || isMarked) return undefined;
    const copy = findPending(output.value.type)
      ? again(contextOf(callee), mode, (inner) => checkValue(node, inner))
      : output.value;
    return copy && output.when ? conditional(output.when, copy, literal(null)) : copy;
  });
  if (!value || value.type.kind === "pending" || holdsImpureCall(value)) return undefined;
  callee.outputs.set(attribute, { ...output, value });
  const link: Link = {
    needs: [{ expr: value, scope: callee }],
    commit: () => void callee.early.outputs.set(attribute, value),
    skips: waits ? { scope: plainScope(scope), address } : undefined,
  };
  return { attribute, type: withOrigin(value.type, findPending(read.type)?.origin ?? ""), link };
}

/** The value that the source gives to the attribute at `path`, as far as it is written out. */
function writtenAt([name, ...rest]: readonly string[], address: string, scope: Scope, mode: Mode): Expr | undefined {
  const { resource, propsIn } = scope.blocks.get(address) ?? {};
  const isIgnored = resource?.lifecycle.ignore_changes.some((ignored) =>
    [name, ...rest].every((step, at) => at >= ignored.length || (ignored[at] ?? step) === step),
  );
  let value = isIgnored ? undefined : resource?.props.find(({ key }) => key === name)?.value;
  if (value && findPending(value.type)) value = propsIn?.(mode)?.find(({ key }) => key === name)?.value;
  for (const step of rest) {
    // A computed key might be this one too.
    const entry =
      value?.kind === "object" ? value.entries.findLast(({ key }) => (literalText(key) ?? step) === step) : undefined;
    value = entry && literalText(entry.key) === step ? entry.value : undefined;
  }
  return value && !findSecret(value.type) && value.type.kind !== "pending" ? value : undefined;
}

/** The name of a path among a unit's early values. The key of a map is any text, so it is quoted. */
function spelt(expr: Expr): string {
  if (expr.kind !== "get") return expr.kind === "read" ? (expr.attribute ?? "") : "";
  const key = literalText(expr.key);
  return spelt(expr.target) + (awaited(expr.target.type).kind === "map" ? `[${JSON.stringify(key)}]` : `.${key}`);
}

function ofUnit(address: string, path: readonly string[], read: Expr, scope: Scope, mode: Mode): Known | undefined {
  if (!mode.readsSource || findSecret(read.type)) return undefined;
  const written = (at: readonly string[]): Expr | undefined => writtenAt(at, address, scope, mode);
  const { type, props = [] } = scope.blocks.get(address)?.resource ?? {};
  const isSet = (name: string): boolean => props.some(({ key }) => key === name);
  const isOptions = type === "aws_acm_certificate" && path[0] === "domain_validation_options";
  // A provider fills in more of an object than the source sets.
  const value = isOptions ? domainsToValidate(written, isSet) : findNamed(read.type) ? undefined : written(path);
  if (!value || (!isOptions && fit(value.type, awaited(read.type), scope.session.objects).misfit)) return undefined;
  // Null leaves the attribute to the provider.
  if (mayBeNull(value.type) && mode.assumes !== "all") return undefined;
  // The source writes a list where the provider gives back a set.
  const isSetRead = awaited(read.type).kind === "set";
  if (isSetRead && (findPending(value.type) || mayBeNull(value.type))) return undefined;
  const [known, attribute] = [
    isSetRead ? call("toset", [value], nonNull(awaited(read.type))) : value,
    spelt(read) + mode.suffix,
  ];
  const link: Link = {
    needs: [{ expr: known, scope }],
    commit: () => void scope.early.block(address).early.set(attribute, known),
    skips: { scope, address },
  };
  return { attribute, type: known.type, link };
}

/** The read that some steps with written keys start from, and the attribute and those keys. */
function pathOf(expr: Expr): { readonly read: ExprOf<"read">; readonly path: readonly string[] } | undefined {
  if (expr.kind === "read")
    return expr.attribute === undefined || expr.early ? undefined : { read: expr, path: [expr.attribute] };
  const isKeyed = expr.kind === "get" && ["named", "map"].includes(awaited(expr.target.type).kind);
  const key = isKeyed ? literalText(expr.key) : undefined;
  const start = expr.kind === "get" && key !== undefined ? pathOf(expr.target) : undefined;
  return start && key !== undefined ? { ...start, path: [...start.path, key] } : undefined;
}

const isUnit = (address: string): boolean => !/^(data|component)\./.test(address);

/** What is known before apply of a block's attribute. That is the expression itself if nothing is. */
export function earlyRead(expr: Expr, given: Scope): Expr {
  const { mode } = given;
  const { read, path = [] } = (mode && pathOf(expr)) ?? {};
  if (!mode || !read) return expr;
  const scope = plainScope(given);
  const [name = ""] = path;
  const all = blocksOf(read.instance.type).map((address) => {
    if (isUnit(address)) return ofUnit(address, path, expr, scope, mode);
    if (path.length > 1) return undefined;
    return address.startsWith("data.")
      ? ofLookup(address, name, expr, scope)
      : ofComponent(address, name, expr, given, mode);
  });
  const known = all.filter((one) => one !== undefined);
  if (!known[0] || known.length < all.length) return expr;

  const own = joinAll(known.map(({ type }) => type));
  const isOff = mayBeNull(read.instance.type);
  const early = linked(
    { kind: "read", type: nullable(own, isOff), instance: read.instance, attribute: known[0].attribute, early: true },
    scope,
    ...known.map(({ link }) => link),
  );
  if (!blocksOf(read.instance.type).every(isUnit)) return early;
  if (findNamed(expr.type)) return isOff ? expr : optionsFor(early, expr, scope);
  if (!mayBeNull(own)) return early;
  return isOff ? expr : orElse(early, tooLate(expr, nonNull(own), scope), nonNull(own));
}

/** The attributes of a lookup or a component, which an early scope reads one by one. */
export function earlyFields(instance: Expr, scope: Scope): string[] | undefined {
  const { shape, resource } = scope.blocks.get(blocksOf(instance.type)[0] ?? "") ?? {};
  const { objects, manifest } = scope.session;
  if (shape?.kind === "component") return [...shape.outputs.keys()];
  if (shape?.kind !== "schema" || resource?.kind !== "data") return undefined;
  const object = objects(shape.type.outputs);
  return object.fields
    .map(({ name }) => name)
    .filter((name) => !manifest.binding || findField(object, name)?.[manifest.binding] !== undefined);
}

export function earlyStackOutput(expr: ExprOf<"stack_output">, scope: Scope): Expr {
  if (!scope.mode || findSecret(expr.type)) return expr;
  return linked({ ...expr, type: awaited(expr.type), early: true }, scope, { atPlan: true });
}
