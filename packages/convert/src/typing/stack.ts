import {
  parse,
  type Block,
  type Body,
  type BodyItem,
  type ComponentBlock,
  type Expression,
  type InputBlock,
} from "@ubx/parser";
import type { Draft } from "../editing/draft.ts";
import { inputName } from "../rewriting/context.ts";
import type { Module } from "../terraform/configuration.ts";
import { attributeOf } from "../terraform/syntax.ts";

export interface Placed<Kind extends Block = Block> {
  readonly draft: Draft;
  readonly block: Kind;
}

/** A module as its drafts read now. */
export interface ConvertedModule {
  readonly module: Module;
  readonly blocks: readonly Placed[];
  readonly inputs: readonly Placed<InputBlock>[];
  /** The blocks that call it. */
  readonly callers: Placed<ComponentBlock>[];
}

export function readConverted(modules: readonly Module[]): Map<Module, ConvertedModule> {
  const all = new Map<Module, ConvertedModule>();
  for (const module of modules) {
    const blocks = module.files.flatMap(({ draft }) =>
      parse(draft.text, draft.target).file.blocks.map((block) => ({ draft, block })),
    );
    const inputs = blocks.flatMap(({ draft, block }) => (block.kind === "InputBlock" ? [{ draft, block }] : []));
    all.set(module, { module, blocks, inputs, callers: [] });
  }
  for (const { module, blocks } of all.values()) {
    for (const { draft, block } of blocks) {
      const called = calledBy(block, module);
      if (called && block.kind === "ComponentBlock") all.get(called)?.callers.push({ draft, block });
    }
  }
  return all;
}

export const calledBy = (block: Block, module: Module): Module | undefined =>
  block.kind === "ComponentBlock" ? module.calls.get(`module.${block.name.value}`) : undefined;

export const META: ReadonlySet<string> = new Set([
  "when",
  "count",
  "for_each",
  "depends_on",
  "provider",
  "lifecycle",
  "timeouts",
]);

/** What a block gives to its provider or its component: all but the meta-arguments. */
export function ownItems(body: Body): BodyItem[] {
  return body.items.flatMap((item) =>
    item.kind === "NestedBlock" && item.name.name === "_" ? item.body.items : META.has(item.name.name) ? [] : [item],
  );
}

/** Terraform's own text of the variable that an input was. */
export function variableOf({ module }: ConvertedModule, { name }: InputBlock): Body | undefined {
  const renamed = name.value === inputName(module, "env") && module.declared.has("var.env");
  return module.declared.get(`var.${renamed ? "env" : name.value}`)?.block.body;
}

export function argumentFor({ name }: InputBlock, { block }: Placed<ComponentBlock>): Expression | undefined {
  return attributeOf({ ...block.body, items: ownItems(block.body) }, name.value)?.value;
}

/** The default and the arguments, but for those that are null. */
export function suppliedTo(input: InputBlock, callers: ConvertedModule["callers"]): Expression[] {
  const nodes = [attributeOf(input.body, "default")?.value, ...callers.map((caller) => argumentFor(input, caller))];
  return nodes.flatMap((node) => (node && node.kind !== "NullLiteral" ? [node] : []));
}
