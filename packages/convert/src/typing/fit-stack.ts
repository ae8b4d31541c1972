import type { CheckResult } from "@ubx/checker";
import type { Compilation } from "@ubx/compiler";
import type { SchemaSource, Type } from "@ubx/ir";
import type { Draft } from "../editing/draft.ts";
import type { Configuration, Module } from "../terraform/configuration.ts";
import { fitBlock } from "./blocks.ts";
import { fitOpenInputs, keepNullArguments, narrowUntyped, outlinePendingArguments } from "./inputs.ts";
import type { Demand, Round } from "./site.ts";
import { calledBy, readConverted, type ConvertedModule } from "./stack.ts";

/** A value's type is known only once those that it is computed from are mended, so a long chain takes many rounds. */
const MOST_ROUNDS = 40;

export interface Fitting {
  readonly configuration: Configuration;
  readonly schemas: SchemaSource;
  /** Compiles the drafts as they read now. */
  compile(): Compilation;
  /** The values that `.tfvars` files give to an input of the stack. */
  given(input: string): readonly unknown[];
}

function inputTypes(module: Module | undefined, { program }: CheckResult): Map<string, Type> {
  const scope =
    module?.target === "." ? program : program.modules.find(({ directory }) => directory === module?.target);
  return new Map(scope?.inputs.map(({ name, type }) => [name, type]));
}

function fitModule({ module, blocks }: ConvertedModule, round: Round): Map<string, Demand[]> {
  const demands = new Map<string, Demand[]>();
  const own = inputTypes(module, round.checked);
  for (const { draft, block } of blocks) {
    const inputs = block.kind === "ComponentBlock" ? inputTypes(calledBy(block, module), round.checked) : own;
    fitBlock(block, inputs, { round, draft, demands, caught: false });
  }
  return demands;
}

/** Compiles the stack, writes the conversions and changes of shape that its types call for, and repeats until none is left. It gives the last compilation. */
export function fitStack({ configuration: { root, modules }, schemas, compile, given }: Fitting): Compilation {
  const drafts = modules.flatMap(({ files }) => files.map(({ draft }) => draft));
  const commit = (): boolean => drafts.filter((draft) => draft.commit()).length > 0;
  const done = new Set<string>();
  const origins = new Map(drafts.map((draft) => [draft, draft.checkpoint()]));
  const isFirst = (draft: Draft, offset: number, what: string): boolean =>
    done.size < done.add(`${what} ${origins.get(draft)?.(offset)} ${draft.target}`).size;

  for (let rounds = 0; rounds < MOST_ROUNDS; rounds++) {
    const compilation = compile();
    const { checked } = compilation;
    if (!checked) return compilation;
    const round: Round = { checked, schemas, convertsAny: false, isFirst };
    const converted = [...readConverted(modules).values()];
    // Each step relies on types that those before it may change, so the first that edits anything ends the round.
    const demands = converted.map((module) => fitModule(module, round));
    if (commit()) continue;
    for (const [index, module] of converted.entries())
      narrowUntyped(module, demands[index] ?? new Map(), module.module === root ? given : () => [], round);
    if (commit()) continue;
    for (const module of converted) fitOpenInputs(module, round);
    if (commit()) continue;
    for (const module of converted) outlinePendingArguments(module, round);
    if (commit()) continue;
    for (const module of converted) keepNullArguments(module, round);
    if (commit()) continue;
    for (const module of converted) fitModule(module, { ...round, convertsAny: true });
    if (!commit()) return compilation;
  }
  return compile();
}
