// What refers to what within a stack or a module.
import type { Expr, Program, Resource, Scope } from "@ubx/ir";
import { walk } from "../expressions/analysis.ts";

/** Those that are evaluated for each instance. */
export function expressionsOfBody({ props, lifecycle, timeouts, import_id: id }: Resource): Expr[] {
  const { prevent_destroy: protect, retain_on_delete: retain, create_before_destroy: createFirst } = lifecycle;
  const options = [protect, retain, createFirst, timeouts.create, timeouts.update, timeouts.delete, id];
  return [...props.map(({ value }) => value), ...options.filter((expr) => expr !== undefined)];
}

/** The expressions of each entry of `order`. */
function expressionsByAddress(scope: Scope | Program): Map<string, readonly Expr[]> {
  const stack = "providers" in scope ? scope : { providers: [], cross_stacks: [] };
  return new Map<string, readonly Expr[]>([
    ...scope.locals.map(({ name, value }) => [`local.${name}`, [value]] as const),
    ...scope.resources.map(
      (block) =>
        [
          block.address,
          [block.when, block.for_clause?.value].flatMap((expr) => expr ?? []).concat(expressionsOfBody(block)),
        ] as const,
    ),
    ...stack.providers.map(({ address, props }) => [address, props.map(({ value }) => value)] as const),
    ...stack.cross_stacks.map(({ name, environment }) => [`remote.${name}`, [environment]] as const),
  ]);
}

export function expressionsOfScope(scope: Scope | Program): Expr[] {
  return [
    ...scope.inputs.flatMap(({ validations }) => validations.flatMap(({ condition, message }) => [condition, message])),
    ...[...expressionsByAddress(scope).values()].flat(),
    ...scope.outputs.flatMap(({ when, value }) => (when ? [when, value] : [value])),
    ...("default_tags" in scope && scope.default_tags ? [scope.default_tags] : []),
  ];
}

/** The entries of `order` that some expressions read. */
export function addressesRead(exprs: readonly Expr[]): Set<string> {
  const read = new Set<string>();
  walk(exprs, (expr) => {
    if (expr.kind === "local") read.add(`local.${expr.name}`);
    else if (expr.kind === "instances") read.add(expr.block);
    else if (expr.kind === "stack_output") read.add(`remote.${expr.stack}`);
  });
  return read;
}

/** Some entries of `order` with all that they need, in that order. */
export function withNeeds(addresses: Iterable<string>, scope: Scope | Program): string[] {
  const needed = new Set(addresses);
  if (needed.size === 0) return [];
  const expressions = expressionsByAddress(scope);
  const blocks = new Map(scope.resources.map((block) => [block.address, block]));
  for (const address of needed) {
    const { depends_on: named = [], providers = [] } = blocks.get(address) ?? {};
    for (const other of [...addressesRead(expressions.get(address) ?? []), ...named, ...providers]) needed.add(other);
  }
  return scope.order.filter((address) => needed.has(address));
}
