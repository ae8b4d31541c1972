import { blockKeywords, blockKinds, hasTrait, type BlockTrait, type KeywordWith } from "@ubx/lexer";
import type { Block } from "./blocks.ts";

export type BlockWith<Trait extends BlockTrait> = Extract<
  Block,
  { kind: (typeof blockKinds)[KeywordWith<Trait>]["node"] }
>;

const keywords = new Map<Block["kind"], string>(blockKeywords.map((keyword) => [blockKinds[keyword].node, keyword]));

/** `unit` for a `UnitBlock`. For an invalid block, the word that was written. */
export const keywordOf = (block: Block): string =>
  block.kind === "InvalidBlock" ? block.keyword.name : (keywords.get(block.kind) ?? "");

export const isBlockWith = <Trait extends BlockTrait>(block: Block, trait: Trait): block is BlockWith<Trait> =>
  hasTrait(keywords.get(block.kind), trait);
