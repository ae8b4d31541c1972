// In the plan of a workspace, a stack may decide what exists by outputs that an earlier stack has still to deploy. The
// blocks that wait for those are left out of the plan, with all that depends on them. Such a plan is never applied.
import type { Expr, Program, Resource } from "@ubx/ir";
import { componentAhead, entriesRead, expressionsByEntry, needsByEntry, nodesOf } from "@ubx/ir/internal";
import type { AttributeChange, Plan, PlanRequest } from "@ubx/plugin-sdk/engine";
import { isCovered } from "@ubx/plugin-sdk/rules";
import type { PostponedBlock } from "../changes.ts";

export type Unknowns = Pick<PlanRequest, "undeployedStacks" | "changingOutputs">;

export interface Postponement {
  readonly blocks: readonly PostponedBlock[];
  readonly outputs: readonly string[];
  /** The rest of the program. The state of the postponed blocks is forgotten in it, so that it shows no deletes. */
  readonly rest: Program;
}

/** The project that `@name` stands for. It is empty for one in another backend, which no workspace's plan is about to change. */
export function projectNearby(name: string, { cross_stacks: stacks }: Program): string {
  return stacks.find((stack) => stack.name === name && !stack.backend)?.project ?? "";
}

/** Each entry that needs one of `waiting`, however indirectly, waits for the same stack. */
function spread(waiting: Map<string, string>, needs: ReadonlyMap<string, ReadonlySet<string>>): Map<string, string> {
  const readers = new Map<string, string[]>();
  for (const [entry, needed] of needs)
    for (const one of needed) if (!readers.get(one)?.push(entry)) readers.set(one, [entry]);
  for (const [entry, stack] of waiting)
    for (const reader of readers.get(entry) ?? []) if (!waiting.has(reader)) waiting.set(reader, stack);
  return waiting;
}

export function postponement(
  program: Program,
  { undeployedStacks = [], changingOutputs = [] }: Unknowns,
): Postponement {
  if (!program.answers || undeployedStacks.length + changingOutputs.length === 0)
    return { blocks: [], outputs: [], rest: program };
  /** The project that some expressions wait for. */
  const awaitedBy = (exprs: readonly Expr[], onlyEarly: boolean): string | undefined => {
    for (const expr of nodesOf(exprs)) {
      if (expr.kind !== "stack_output" || (onlyEarly && !expr.early)) continue;
      const project = projectNearby(expr.stack, program);
      if (
        undeployedStacks.includes(project) ||
        changingOutputs.some((one) => one.project === project && one.name === expr.name)
      )
        return project;
    }
    return undefined;
  };
  const [expressions, needs] = [expressionsByEntry(program), needsByEntry(program)];
  const readers = (onlyEarly: boolean): Map<string, string> =>
    new Map(
      [...expressions].flatMap(([entry, exprs]) =>
        [awaitedBy(exprs, onlyEarly) ?? []].flat().map((stack) => [entry, stack] as const),
      ),
    );
  const asks = ({ known_at_plan: asked, module }: Resource): boolean =>
    asked !== undefined || (program.modules.find(({ id }) => id === module)?.resources.some(asks) ?? false);

  // A lookup cannot be asked while its provider's settings wait for the other stack, even if they decide nothing.
  const unknown = spread(readers(false), needs);
  const waiting = readers(true);
  for (const block of program.resources.filter(asks)) {
    const stack = [...(needs.get(block.address) ?? [])].flatMap(
      (need) => (need.startsWith("provider.") && unknown.get(need)) || [],
    )[0];
    if (stack !== undefined) waiting.set(block.address, stack);
  }
  spread(waiting, needs);

  const blocks = program.resources.flatMap(({ address, kind }) => {
    const stack = waiting.get(address);
    return stack === undefined || kind === "data" ? [] : { address, stack };
  });
  const late = program.outputs.filter(({ value, when, depends_on: named }) => {
    const exprs = when ? [when, value] : [value];
    return (
      awaitedBy(exprs, true) !== undefined || [...entriesRead(exprs), ...named].some((entry) => waiting.has(entry))
    );
  });
  const addresses = blocks.map(({ address }) => address);
  const rest = {
    ...program,
    locals: program.locals.filter(({ name }) => !waiting.has(`local.${name}`)),
    resources: program.resources.filter(({ address }) => !waiting.has(address)),
    providers: program.providers.filter(({ address }) => !waiting.has(address)),
    outputs: program.outputs.filter((output) => !late.includes(output)),
    order: program.order.filter((entry) => !waiting.has(componentAhead(entry) ?? entry)),
    moves: program.moves.filter(({ to }) => !isCovered(to, addresses)),
    removed: [...program.removed, ...addresses],
  };
  return { blocks, outputs: late.map(({ name }) => name), rest };
}

/** The plan of the rest, without what only shows that the postponed parts were left out. */
export function withoutPostponed(plan: Plan, { blocks, outputs }: Postponement): Plan {
  if (blocks.length + outputs.length === 0) return plan;
  const addresses = blocks.map(({ address }) => address);
  const { outputChanges = [] } = plan;
  const unknown = outputs.map((path): AttributeChange => ({
    ...outputChanges.find((one) => one.path === path),
    path,
    new: { kind: "unknown" },
  }));
  return {
    ...plan,
    changes: plan.changes.filter(({ address }) => !isCovered(address, addresses)),
    outputChanges: [...outputChanges.filter(({ path }) => !outputs.includes(path)), ...unknown],
  };
}
