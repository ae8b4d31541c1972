export type * from "./api.ts";
export { ownBlocks, type BlockSpec, type FieldSpec } from "./blocks/block-table.ts";
export { check, checkEdit } from "./check.ts";
export { BACKENDS as secretBackends } from "./functions/secrecy.ts";
export { allSignatures, formatCall, functionGroups, type Signature } from "./functions/signature.ts";
export { describeType } from "./types/describe.ts";
export { typeAfterUnify } from "./types/unified.ts";
export { arrived } from "./types/basic.ts";
