import type { Span } from "@ubx/diagnostics";
import type { Address, Evaluation } from "@ubx/ir";
import { ownBlocks } from "../blocks/block-table.ts";
import { readFields } from "../blocks/fields.ts";
import { contextOf, fail, type Scope } from "../context.ts";
import { readAddress } from "./written-address.ts";

export interface MoveStatement {
  readonly from: Address;
  readonly to: Address;
  readonly fromSpan: Span;
  readonly toSpan: Span;
}

export interface RemoveStatement {
  readonly from: Address;
  readonly span: Span;
}

export interface Statements {
  readonly moves: readonly MoveStatement[];
  readonly removals: readonly RemoveStatement[];
}

/** A Flux sync is two resources, which move and go together. */
function withCompanion(address: Address): Address[] {
  const last = address.at(-1);
  return last?.keyword === "sync" && last.type === "flux"
    ? [address, address.with(-1, { ...last, type: "flux_source" })]
    : [address];
}

function readStatements(scope: Scope): Statements {
  const context = contextOf(scope);
  const moves = scope.declarations.moved.flatMap(({ body, header }): MoveStatement[] => {
    const { values } = readFields(body, { owner: "moved", at: header, spec: ownBlocks.moved }, context);
    const [from, to] = [readAddress(values.from, context), readAddress(values.to, context)];
    if (!from || !to || !values.from || !values.to) return [];
    const [was, is] = [from, to]
      .map((address) => address.at(-1))
      .map((part) => (part?.keyword === "unit" ? part.type : [part?.keyword, part?.type].join(" ").trim()));
    if (was !== is) {
      fail(context, "invalid-move", values.to.span, `a move cannot change the type, from ${was} to ${is}`, {
        help: "stop managing the old one with removed, and adopt the object with import",
      });
      return [];
    }
    const spans = { fromSpan: values.from.span, toSpan: values.to.span };
    return withCompanion(from).map((source, index) => ({ from: source, to: withCompanion(to)[index] ?? to, ...spans }));
  });
  const removals = scope.declarations.removed.flatMap(({ body, header }): RemoveStatement[] => {
    const { from: node } = readFields(body, { owner: "removed", at: header, spec: ownBlocks.removed }, context).values;
    const from = readAddress(node, context);
    return from && node ? withCompanion(from).map((address) => ({ from: address, span: node.span })) : [];
  });
  return { moves, removals };
}

/** Every `moved` and `removed` with full addresses: the stack's, and a component's once for each of its instances. */
export function collectStatements(root: Scope, { instances }: Evaluation): Statements {
  const byModule = new Map([...root.session.moduleScopes].map(([id, scope]) => [id, readStatements(scope)]));
  const own = readStatements(root);
  const moves = [...own.moves];
  const removals = [...own.removals];
  for (const { resource, path } of instances) {
    const inner = resource.module === undefined ? undefined : byModule.get(resource.module);
    for (const move of inner?.moves ?? [])
      moves.push({ ...move, from: [...path, ...move.from], to: [...path, ...move.to] });
    for (const removal of inner?.removals ?? []) removals.push({ ...removal, from: [...path, ...removal.from] });
  }
  return { moves, removals };
}
