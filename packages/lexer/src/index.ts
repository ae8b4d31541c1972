export { blockKeywords, isBlockKeyword, isIdentifier, type BlockKeyword } from "./names.ts";
export { tokenize } from "./tokenize.ts";
export { isName, joinsLines, Kind, startsLoop, type LexOptions, type Range, type Tokens } from "./tokens.ts";
