// The entries of a scope's `order`, and the expressions that each of them evaluates.
import { children } from "./children.ts";
import type { Expr, Program, Resource, Scope } from "./model.ts";

const AHEAD = "ahead.";

/** The entry of `order` from which a component's outputs may be read. */
export const aheadEntry = (component: string): string => AHEAD + component;

/** The component that such an entry is for. */
export const componentAhead = (entry: string): string | undefined =>
  entry.startsWith(AHEAD) ? entry.slice(AHEAD.length) : undefined;

/** Whether some components feed each other. */
export function readsAhead(program: Program): boolean {
  return [program, ...program.modules].some(({ order }) => order.some((entry) => entry.startsWith(AHEAD)));
}

const present = (exprs: readonly (Expr | null | undefined)[]): Expr[] => exprs.flatMap((expr) => expr ?? []);

/** Those that say which instances a block has. */
export const expressionsOfHead = ({ when, for_clause: loop }: Resource): Expr[] => present([when, loop?.value]);

/** Those that are evaluated for each instance, apart from its props. */
export function expressionsOfOptions({ lifecycle, timeouts, import_id: id, picks = [], early = [] }: Resource): Expr[] {
  const { preconditions = [], postconditions = [] } = lifecycle;
  return present([
    ...[lifecycle.prevent_destroy, lifecycle.retain_on_delete, lifecycle.create_before_destroy],
    ...[timeouts.create, timeouts.update, timeouts.delete, id],
    ...picks.map(({ key }) => key),
    ...early.map(({ value }) => value),
    ...[...preconditions, ...postconditions].flatMap(({ condition, message }) => [condition, message]),
  ]);
}

export function expressionsOfBody(resource: Resource): Expr[] {
  return [...resource.props.map(({ value }) => value), ...expressionsOfOptions(resource)];
}

export function expressionsByEntry(scope: Scope | Program): Map<string, readonly Expr[]> {
  const stacks = "cross_stacks" in scope ? scope.cross_stacks : [];
  return new Map<string, readonly Expr[]>([
    ...scope.locals.map(({ name, value }) => [`local.${name}`, [value]] as const),
    ...scope.resources.map((one) => [one.address, [...expressionsOfHead(one), ...expressionsOfBody(one)]] as const),
    ...(scope.providers ?? []).map(
      ({ address, props, for_each: loop }) => [address, present([loop, ...props.map(({ value }) => value)])] as const,
    ),
    ...stacks.map(({ name, environment, backend }) => [`remote.${name}`, present([environment, backend])] as const),
  ]);
}

export function expressionsOfScope(scope: Scope | Program): Expr[] {
  return [
    ...scope.inputs.flatMap(({ validations }) => validations.flatMap(({ condition, message }) => [condition, message])),
    ...[...expressionsByEntry(scope).values()].flat(),
    ...scope.outputs.flatMap(({ when, value }) => present([when, value])),
    ...("default_tags" in scope
      ? present([scope.default_tags])
      : (scope.early_outputs ?? []).map(({ value }) => value)),
  ];
}

/** Each node of some expressions, and of their templates, once. */
export function nodesOf(exprs: Iterable<Expr>): Set<Expr> {
  const all = new Set(exprs);
  for (const expr of all) {
    for (const child of children(expr)) all.add(child);
    if (expr.kind === "render") for (const { body } of expr.templates) all.add(body);
  }
  return all;
}

/** The inputs, as `input.NAME`, and the entries of `order` that some expressions read. */
export function entriesRead(exprs: Iterable<Expr>): Set<string> {
  const read = new Set<string>();
  for (const expr of nodesOf(exprs)) {
    if (expr.kind === "local" || expr.kind === "input") read.add(`${expr.kind}.${expr.name}`);
    else if (expr.kind === "instances") read.add(expr.block);
    else if (expr.kind === "stack_output") read.add(`remote.${expr.stack}`);
  }
  return read;
}

/** What each entry reads, names in `depends_on`, or is served by. */
export function needsByEntry(scope: Scope | Program): Map<string, Set<string>> {
  const needs = new Map([...expressionsByEntry(scope)].map(([entry, exprs]) => [entry, entriesRead(exprs)]));
  for (const block of scope.resources)
    for (const other of [...block.depends_on, ...providersNamed(block)]) needs.get(block.address)?.add(other);
  return needs;
}

export function providersNamed({ providers, picks = [] }: Resource): string[] {
  return [...providers, ...picks.map(({ provider }) => provider)];
}
