export { definitions, isFunction, type FunctionName, type Value } from "@ubx/stdlib";
export {
  covers,
  formatAddress,
  formatKey,
  logicalName,
  parseAddress,
  type Address,
  type AddressPart,
  type InstanceKey,
} from "./address.ts";
export { children } from "./children.ts";
export type * from "./evaluator/results.ts";
export { Unknown, type Origin, type PartialValue } from "./evaluator/unknown.ts";
export { holdsImpureCall, isImpureCall } from "./impure.ts";
export type * from "./model.ts";
export {
  awaited,
  findInstance,
  findNamed,
  findPending,
  findSecret,
  innerTypes,
  mayBeNull,
  typeSearch,
} from "./type-queries.ts";
export { instanceOf } from "./evaluator/context.ts";
export { evaluate, evaluateConstant, expand } from "./evaluator/evaluate.ts";
export { fileKey } from "./evaluator/files.ts";
export { containsUnknown, isList, isMap } from "./evaluator/unknown.ts";
export { findField } from "./schema-fields.ts";
export { IR_SCHEMA_VERSION, serializeProgram } from "./serialize.ts";
export { shapeOf, type ObjectLookup } from "./shape.ts";
export type { EngineCheck, EngineManifest, EngineRefusal } from "./engine-check.ts";
