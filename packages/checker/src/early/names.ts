// Locals, a component's inputs, and `each.value`, in an early scope. Each gives nothing if the ordinary one has to serve.
import {
  awaited,
  findNamed,
  findPending,
  findSecret,
  holdsImpureCall,
  typeSearch,
  type Expr,
  type Type,
} from "@ubx/ir";
import { entriesRead, nodesOf } from "@ubx/ir/internal";
import { findAttribute } from "../blocks/fields.ts";
import { contextOf, INVALID, locate, type CheckContext, type InputBinding, type Loop, type Scope } from "../context.ts";
import { checkExpression } from "../expressions/expression.ts";
import { bindArgument, fromInside } from "../resources/arguments.ts";
import { isSequence, STRING } from "../types/basic.ts";
import { elementOf } from "../types/unify.ts";
import { again, linked, plainScope, type Link, type Mode } from "./state.ts";

/** Whether a copy reads anything that the ordinary expression does not. One that would call `uuid()` again is no use. */
export function differs(copy: Expr, { session }: Scope): boolean {
  return (
    !holdsImpureCall(copy) &&
    [...nodesOf([copy])].some((node) => node.kind === "too_late" || session.early.links.has(node))
  );
}

const findPendingAny = typeSearch((type): type is Type => type.kind === "pending" && type.of.kind === "any");

interface Copy {
  readonly name: string;
  readonly type: Type;
  readonly link: Link;
  /** It stands in the place of each reference. */
  readonly inline?: Expr;
}

/** A local is always evaluated. So an assumption is moved to where the local is read, unless that would be too much code. */
function isWorthInlining(copy: Expr): boolean {
  const nodes = [...nodesOf([copy])];
  return nodes.length <= 200 && nodes.some(({ kind }) => kind === "too_late");
}

function copyOfLocal(written: string, scope: Scope, mode: Mode): Copy | undefined {
  const entry = `local.${written}`;
  return scope.early.once(entry + mode.suffix, () => {
    const block = scope.declarations.byAddress.get(entry);
    const node = block && findAttribute(block.body, "value")?.value;
    const value = node && again({ ...contextOf(scope), entry }, mode, (context) => checkExpression(node, context));
    if (!block || !value || !differs(value, scope)) return undefined;
    const name = written + mode.suffix;
    const local = { name, value, location: locate(scope.session, block.header) };
    scope.locals.set(name, value);
    const link: Link = {
      needs: [{ expr: value, scope }],
      commit: () => void scope.early.locals.set(name, { local, after: entry }),
    };
    return { name, type: value.type, link, inline: isWorthInlining(value) ? value : undefined };
  });
}

/** The Pending locals that one reads, however indirectly, come first. So a long chain of them causes no deep recursion. */
function copyChain(name: string, scope: Scope, mode: Mode): void {
  const needed = new Set([name]);
  for (const reader of needed) {
    for (const entry of entriesRead([scope.locals.get(reader) ?? INVALID])) {
      const local = entry.startsWith("local.") ? entry.slice("local.".length) : "";
      if (findPending((scope.locals.get(local) ?? INVALID).type) && !scope.early.has(entry + mode.suffix))
        needed.add(local);
    }
  }
  if (needed.size > 1)
    for (const local of [...scope.locals.keys()]) if (needed.has(local)) copyOfLocal(local, scope, mode);
}

export function earlyLocal(name: string, given: Scope, mode: Mode): Expr | undefined {
  const scope = plainScope(given);
  if (!scope.early.has(`local.${name}${mode.suffix}`)) copyChain(name, scope, mode);
  const copy = copyOfLocal(name, scope, mode);
  return copy && (copy.inline ?? linked({ kind: "local", type: copy.type, name: copy.name }, scope, copy.link));
}

/** The type of a partly Pending argument, if its input's type has made more of it Pending. */
function ownType({ type }: Expr, { input }: InputBinding): Type | undefined {
  const isPartly = type.kind !== "pending" && findPending(type) && !findSecret(type) && !findNamed(type);
  return isPartly && findPendingAny(input.type) ? fromInside(type, `input.${input.name}`) : undefined;
}

export function earlyInput(written: string, given: Scope, mode: Mode): Expr | undefined {
  const scope = plainScope(given);
  const { call, session } = scope;
  if (!call || scope.inputs.get(written)?.input.sensitive || !session.hints.ownModules()) return undefined;
  const copy = scope.early.once(`input.${written}${mode.suffix}`, (): Copy | undefined => {
    const declared = call.inputs.get(written);
    const bound =
      declared && again(call.context, mode, (context) => bindArgument(declared, call.given.get(written), context));
    const value = bound?.prop?.value;
    if (!bound || !value) return undefined;
    const own = mode.keepsTypes && ownType(value, bound.binding);
    if (own ? holdsImpureCall(value) : !differs(value, scope)) return undefined;
    const name = written + mode.suffix;
    const input = { ...bound.binding.input, name, ...(own && { type: own }) };
    const caller = call.context.scope;
    scope.inputs.set(name, { ...bound.binding, input, ...(own && { type: own }) });
    const commit = (): void => {
      scope.early.inputs.set(name, input);
      caller.early.block(call.address).props.set(name, value);
    };
    return { name, type: input.type, link: { needs: [{ expr: value, scope: caller }], commit } };
  });
  return copy && linked({ kind: "input", type: copy.type, name: copy.name }, scope, copy.link);
}

export function earlyLoopValue(loop: Loop, { scope }: CheckContext, mode: Mode): Expr | undefined {
  const collection = loop.again?.(mode);
  if (!collection || collection.type.kind === "pending" || isSequence(awaited(collection.type))) return undefined;
  if (!differs(collection, scope)) return undefined;
  return { kind: "get", type: elementOf(collection.type), target: collection, key: { kind: "loop_key", type: STRING } };
}
