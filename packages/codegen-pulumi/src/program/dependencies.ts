// What refers to what within a stack or a module.
import type { Program, Scope } from "@ubx/ir";
import { entriesRead, expressionsByEntry, expressionsOfScope, needsByEntry } from "@ubx/ir/internal";

/** Some entries of `order` with all that they need, in that order. */
export function withNeeds(addresses: Iterable<string>, scope: Scope | Program): string[] {
  const needed = new Set(addresses);
  if (needed.size === 0) return [];
  const needs = needsByEntry(scope);
  for (const address of needed) for (const other of needs.get(address) ?? []) needed.add(other);
  return scope.order.filter((address) => needed.has(address));
}

/** The locals that only decisions read, and that their early copies therefore replace. */
export function replacedLocals(scope: Scope | Program): Set<string> {
  const copied = new Set(
    scope.locals.flatMap(({ name }) => (name.includes(" ") ? `local.${name.replace(/ .*/, "")}` : [])),
  );
  if (copied.size === 0) return copied;
  const expressions = expressionsByEntry(scope);
  const read = entriesRead(
    expressionsOfScope({ ...scope, locals: scope.locals.filter(({ name }) => !copied.has(`local.${name}`)) }),
  );
  for (const entry of read)
    if (copied.delete(entry)) for (const other of entriesRead(expressions.get(entry) ?? [])) read.add(other);
  return copied;
}
