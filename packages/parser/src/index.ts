export type * from "./ast/blocks.ts";
export type * from "./ast/expressions.ts";
