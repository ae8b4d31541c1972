import { parse, type Block, type ComponentBlock, type InputBlock } from "@ubx/parser";
import type { Draft } from "../editing/draft.ts";
import type { Module } from "../terraform/configuration.ts";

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
