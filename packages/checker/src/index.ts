export type * from "./api.ts";
export { check } from "./check.ts";
export { formatCall, type Signature } from "./functions/signature.ts";
export { allSignatures, functionGroups } from "./functions/table.ts";
export { describeType } from "./types/describe.ts";
