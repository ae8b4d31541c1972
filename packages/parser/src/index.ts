export { SourceFile, type Diagnostic, type Position, type Span } from "@ubx/diagnostics";
export { blockKinds, hasTrait, isIdentifier, keywordsWith } from "@ubx/lexer";
export type * from "./ast/blocks.ts";
export { childNodes, type Node } from "./ast/children.ts";
export type * from "./ast/expressions.ts";
export { isBlockWith, keywordOf, type BlockWith } from "./ast/keywords.ts";
export {
  parse,
  parseBody,
  parseExpression,
  parseTemplate,
  type ExpressionOptions,
  type ParsedBody,
  type ParsedExpression,
  type ParsedFile,
  type TemplateOptions,
} from "./parse.ts";
