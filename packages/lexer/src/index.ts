export {
  blockKeywords,
  blockKinds,
  hasTrait,
  isBlockKeyword,
  keywordsWith,
  type BlockKeyword,
  type BlockTrait,
  type KeywordWith,
} from "./block-kinds.ts";
export { isIdentifier } from "./names.ts";
export { tokenize } from "./tokenize.ts";
export { isName, joinsLines, Kind, startsLoop, type LexOptions, type Range, type Tokens } from "./tokens.ts";
