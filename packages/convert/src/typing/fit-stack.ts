import type { CheckResult } from "@ubx/checker";
import type { Compilation } from "@ubx/compiler";
import type { SchemaSource, Type } from "@ubx/ir";
import { Draft } from "../editing/draft.ts";
import { readFilesLate } from "../rewriting/late-files.ts";
import type { Configuration, Module } from "../terraform/configuration.ts";
import { fitBlock } from "./blocks.ts";
import { keepCaughtFailures } from "./caught-failures.ts";
import { noteComputedTemplates } from "./computed-templates.ts";
import { noteDoubts } from "./doubts.ts";
import { allowForEmptyMerges } from "./empty-merges.ts";
import { fitExpression } from "./expressions.ts";
import { allowExtraAttributes } from "./extra-attributes.ts";
import { fitOpenInputs, keepNullArguments, narrowUntyped, outlinePendingArguments } from "./inputs.ts";
import { noteListsBesideSets } from "./lists-beside-sets.ts";
import { loosenMistakes } from "./loose-code.ts";
import { unifyOpenInputs } from "./open-inputs.ts";
import type { Demand, Round } from "./site.ts";
import { calledBy, readConverted, type ConvertedModule } from "./stack.ts";
import { TemplateDrafts, type ConvertedTemplate, type KeepTemplate } from "./template-drafts.ts";
import { unwrapLoneTemplates } from "./templates.ts";
import { StackTree } from "./tree.ts";
import { unifyValues } from "./unification.ts";

/** A value's type is known only once those that it is computed from are mended, so a long chain takes many rounds. */
const MOST_ROUNDS = 40;

export interface Fitting<Compiled> {
  readonly configuration: Configuration;
  readonly schemas: SchemaSource;
  /** Compiles the drafts as they read now, with these template files by their paths in the stack. */
  compile(templates: ReadonlyMap<string, string>): Compiled;
  /** Without it, a template that needs conversions is written into its call. */
  readonly keepTemplate?: KeepTemplate;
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

function fitTemplates(templates: readonly ConvertedTemplate[], round: Round): void {
  for (const { draft, block } of templates)
    fitExpression(block, "text", { round, draft, demands: new Map(), caught: false });
}

/** Does what needs the types that values have before any is converted. */
function readUnconvertedTypes(
  modules: readonly ConvertedModule[],
  templates: readonly ConvertedTemplate[],
  round: Round,
): void {
  // Only the walk that converts finds which values are settled, so it runs once on copies that are thrown away.
  const trial: Round = { ...round, convertedBesideFailure: new Set(), isFirst: () => false };
  const copies = new Map<Draft, Draft>();
  const onCopy = <Item extends { readonly draft: Draft }>(item: Item): Item => {
    const { draft } = item;
    const copy = copies.get(draft) ?? new Draft(draft.original.path, draft.text, draft.target);
    copies.set(draft, copy);
    return { ...item, draft: copy };
  };
  for (const module of modules) fitModule({ ...module, blocks: module.blocks.map(onCopy) }, trial);
  fitTemplates(templates.map(onCopy), trial);

  for (const { draft, block } of [...modules.flatMap(({ blocks }) => blocks), ...templates]) {
    noteListsBesideSets(block, { draft, round }, false);
    allowForEmptyMerges(block, { draft, round });
  }
}

type Checked = Pick<Compilation, "checked" | "source">;

function fitInRounds<Compiled extends Checked>(fitting: Fitting<Compiled>, opened: TemplateDrafts): Compiled {
  const { configuration, schemas, given } = fitting;
  const { root, modules } = configuration;
  const compile = (): Compiled => fitting.compile(new Map(opened.drafts.map(({ target, text }) => [target, text])));
  const drafts = modules.flatMap(({ files }) => files.map(({ draft }) => draft));
  const commit = (): boolean => [...drafts, ...opened.drafts].filter((draft) => draft.commit()).length > 0;
  const firstRounds = new Map<string, number>();
  const origins = new Map(drafts.map((draft) => [draft, draft.checkpoint()]));
  const convertedBesideFailure = new Set<string>();
  let templatesAreOpen = false;
  let failuresAreKept = false;
  let typesAreRead = false;
  let inputsAreUnified = false;
  let opensGiven = true;

  for (let rounds = 0; rounds < MOST_ROUNDS; rounds++) {
    const compilation = compile();
    const { checked } = compilation;
    if (!checked) return compilation;
    // Copies of one piece of text have one origin, and each needs the same edit.
    const isFirst: Round["isFirst"] = (draft, offset, what) => {
      const key = `${what} ${origins.get(draft)?.(offset) ?? draft.origin(offset)} ${draft.target}`;
      if (!firstRounds.has(key)) firstRounds.set(key, rounds);
      return firstRounds.get(key) === rounds;
    };
    const read = readConverted(modules);
    const converted = [...read.values()];
    const blocks = converted.flatMap((module) => module.blocks);
    const templates = opened.read(blocks);
    const all = [...blocks, ...templates];
    const tree = new StackTree(read, templates);
    const source: Round["source"] = (file) => compilation.source(file);
    const round: Round = {
      checked,
      schemas,
      tree,
      settled: new Set(),
      source,
      convertsAny: false,
      opensGiven: false,
      convertedBesideFailure,
      given,
      isFirst,
    };
    // Each step relies on types that those before it may change, so the first that edits anything ends the round.
    if (rounds === 0) {
      for (const module of converted) unifyOpenInputs(module, "tuples", round);
      for (const { draft, block } of blocks) unwrapLoneTemplates(block, { draft, round });
    }
    if (commit()) continue;
    if (!templatesAreOpen) for (const { draft, block } of blocks) opened.open(block, { draft, round });
    templatesAreOpen = true;
    if (commit()) continue;
    if (!failuresAreKept) for (const { draft, block } of all) keepCaughtFailures(block, { draft, round });
    failuresAreKept = true;
    if (commit()) continue;
    if (!typesAreRead) readUnconvertedTypes(converted, templates, round);
    typesAreRead = true;
    if (commit()) continue;
    const demands = converted.map((module) => fitModule(module, round));
    fitTemplates(templates, round);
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
    loosenMistakes(all, round);
    if (commit()) continue;
    for (const draft of drafts) readFilesLate(checked.diagnostics, draft, schemas);
    if (commit()) continue;
    if (!inputsAreUnified) {
      for (const { draft, block } of all) noteDoubts(block, { draft, round });
      for (const { draft, block } of all) noteListsBesideSets(block, { draft, round }, true);
      noteComputedTemplates(read, round);
      for (const module of converted) unifyOpenInputs(module, "others", round);
    }
    inputsAreUnified = true;
    if (commit()) continue;
    for (const { draft, block } of all) unifyValues(block, { draft, round });
    if (commit()) continue;
    for (const module of converted) fitModule(module, { ...round, convertsAny: true, opensGiven });
    fitTemplates(templates, { ...round, convertsAny: true });
    opensGiven = false;
    if (commit()) continue;
    for (const module of converted) allowExtraAttributes(module, round);
    if (!commit()) return compilation;
  }
  return compile();
}

/** Compiles the stack, writes the conversions and changes of shape that its types call for, and repeats until none is left. It gives the last compilation. */
export function fitStack<Compiled extends Checked>(fitting: Fitting<Compiled>): Compiled {
  const templates = new TemplateDrafts();
  const compilation = fitInRounds(fitting, templates);
  if (templates.drafts.length === 0) return compilation;
  const blocks = [...readConverted(fitting.configuration.modules).values()].flatMap((module) => module.blocks);
  templates.close(blocks, fitting.keepTemplate);
  for (const { draft } of blocks) draft.commit();
  return fitting.compile(new Map());
}
