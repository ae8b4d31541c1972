// Plans and applies through @ubx/deploy, so that a test can act between the two, as if the question were open.
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { expect } from "@jest/globals";
import { compile } from "@ubx/compiler";
import { prepareStack, withStack, type Change, type PlanOptions, type PreparedStack, type StackRun } from "@ubx/deploy";
import fc from "fast-check";
import { repository, type Project } from "./cli.ts";

export async function onStack<Result>(
  { directory, env: variables }: Project,
  work: (run: StackRun<PreparedStack>) => Promise<Result>,
): Promise<Result> {
  const plugin = (name: string) => [process.execPath, path.join(repository, "bin", `ubx-plugin-${name}`)] as const;
  const engines = { pulumi: plugin("pulumi"), opentofu: plugin("opentofu") };
  const stack = await prepareStack(compile({ directory, variables, requireInputs: true }), variables);
  return withStack(stack, { engines, variables, cwd: directory }, work);
}

export const steps = (changes: readonly Change[]): string[] =>
  changes.map(({ action, address }) => `${action} ${address}`);

/** It gives the steps that were planned and those that were taken. */
export function applyAfter(stack: Project, meanwhile: () => unknown, options?: PlanOptions) {
  return onStack(stack, async (run) => {
    const planned = await run.plan(options);
    await meanwhile();
    await run.apply(planned);
    return { planned: steps(planned.plan.changes), taken: steps(run.finished) };
  });
}

export interface RandomUnits {
  readonly type: string;
  /** Blocks that every version of the stack has. */
  readonly shared?: string;
  /** A new `identity` replaces the unit, and a new `setting` updates it. `reads` is the text of a template. */
  body(unit: { readonly identity: string; readonly setting: number; readonly reads: string }): string;
}

interface Unit {
  name: string;
  identity: string;
  setting: number;
  reads?: Unit | "secret";
}

const edit = fc.record({
  kind: fc.constantFrom("add", "remove", "replace", "update", "read", "read", "secret", "rename"),
  one: fc.nat(99),
  other: fc.nat(99),
});
const round = fc.record({ edits: fc.array(edit, { minLength: 3, maxLength: 4 }), pick: fc.nat(99) });
const SCOPES = ["all", "all", "targets", "replace", "exclude", "refresh", "all"] as const;

/** Edits a deployed stack at random, and changes its secret after each plan. State must then show the plan's steps alone. */
export async function expectRandomEditsToFollowTheirPlans(stack: Project, { type, shared = "", body }: RandomUnits) {
  const seed = Number(process.env.EDIT_SEED ?? 14);
  let serial = 0;
  const fresh = (reads?: Unit["reads"]): Unit => ({ name: `u${++serial}`, identity: `i${serial}`, setting: 1, reads });
  const first = fresh();
  const units = [first, fresh(first), fresh("secret"), fresh()];
  const addressOf = ({ name }: Pick<Unit, "name">): string => `unit.${type}.${name}`;
  const readsFrom = (unit: Unit["reads"], source: Unit): boolean =>
    unit === source || (typeof unit === "object" && readsFrom(unit.reads, source));
  const textOf = ({ reads }: Unit): string =>
    reads === "secret" ? '${nonsensitive(secret("file", "secret.txt"))}' : reads ? `\${~${addressOf(reads)}.id}` : "";
  const rotate = (): void => stack.write({ "secret.txt": `secret${++serial}` });
  const seen = new Set<string>();

  rotate();
  for (const [index, { edits, pick }] of [
    { edits: [], pick: 0 },
    // Where what a unit reads forces its replacement, a plain update is rare by chance.
    { edits: [{ kind: "update", one: 3, other: 0 }], pick: 0 },
    ...fc.sample(round, { seed, numRuns: 5 }),
  ].entries()) {
    const scope = SCOPES[index];
    const isPartial = scope === "targets" || scope === "exclude";
    const renamed = new Map<Unit, string>();
    for (const { kind, one, other } of edits) {
      const [unit, source] = [units[one % units.length], units[other % units.length]];
      if (kind === "add") units.push(fresh(source));
      if (kind === "remove" && units.length > 2) {
        units.splice(units.indexOf(unit), 1);
        renamed.delete(unit);
        for (const reader of units) if (reader.reads === unit) reader.reads = undefined;
      }
      if (kind === "replace") unit.identity = `i${++serial}`;
      if (kind === "update") unit.setting++;
      if (kind === "secret") unit.reads = "secret";
      if (kind === "read" && unit !== source) {
        // A dependency that ran the other way is turned round.
        if (readsFrom(source, unit)) source.reads = undefined;
        unit.reads = source;
      }
      // Both engines refuse a partial run that leaves out a move.
      if (kind === "rename" && !isPartial && !renamed.has(unit)) {
        renamed.set(unit, addressOf(unit));
        unit.name = `u${++serial}`;
      }
    }
    const source = [
      shared,
      ...units.map((unit) => `unit "${type}" "${unit.name}" {\n${body({ ...unit, reads: textOf(unit) })}\n}`),
      ...[...renamed].map(([unit, from]) => `moved { from = ${from}; to = ${addressOf(unit)} }`),
    ].join("\n");
    stack.write({ "main.iac": source });
    const leaves = units.filter((unit) => units.every(({ reads }) => reads !== unit));
    const chosen = [addressOf(leaves[pick % leaves.length])];
    const options = scope === "all" ? {} : scope === "refresh" ? { refresh: true } : { [scope]: chosen };

    await onStack(stack, async (run) => {
      const stored = async () => new Map((await run.state.list()).map((one) => [one.address, one]));
      const before = await stored();
      const planned = await run.plan(options);
      rotate();
      await run.apply(planned);
      const after = await stored();

      const { changes } = planned.plan;
      const origins = new Map(changes.map(({ address, movedFrom = address }) => [address, movedFrom]));
      const observed = [...after].flatMap(([address, now]) => {
        const old = before.get(origins.get(address) ?? address);
        if (!old) return `create ${address}`;
        if (old.id !== now.id) return `replace ${address}`;
        if (!isDeepStrictEqual(old.attributes, now.attributes)) return `update ${address}`;
        return old.address === address ? [] : `move ${address}`;
      });
      const kept = [...after.keys()].map((address) => origins.get(address) ?? address);
      observed.push(...[...before.keys()].filter((address) => !kept.includes(address)).map((one) => `delete ${one}`));

      // A step on a value that was unknown may turn out smaller. A forced replacement may keep its id.
      const isOpen = ({ address, attributes = [] }: Change): boolean =>
        attributes.some((attribute) => attribute.new?.kind === "unknown") ||
        (scope === "replace" && chosen.includes(address));
      const smaller = changes
        .filter((change) => isOpen(change) && ["replace", "update"].includes(change.action))
        .flatMap(({ address }) => [`update ${address}`, `move ${address}`]);
      const allowed = [...steps(changes), ...smaller];
      const context = { seed, index, source, options };
      expect({
        ...context,
        unlisted: [...observed, ...steps(run.finished)].filter((step) => !allowed.includes(step)),
        missing: steps(changes.filter((change) => !isOpen(change))).filter((step) => !observed.includes(step)),
        excluded: scope === "exclude" ? changes.filter(({ address }) => chosen.includes(address)) : [],
      }).toEqual({ ...context, unlisted: [], missing: [], excluded: [] });
      for (const step of observed) seen.add(step.split(" ")[0]);
    });
  }
  if (process.env.EDIT_SEED === undefined)
    expect([...seen]).toEqual(expect.arrayContaining(["create", "update", "replace", "delete"]));
}
