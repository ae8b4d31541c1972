export { get, single, splat } from "./access.ts";
export { attempt, succeeds } from "./attempt.ts";
export { convert, type ConvertHooks } from "./convert.ts";
export { equals } from "./equals.ts";
export { EvaluationError, LimitError } from "./errors.ts";
export { checkSize, valueLimits } from "./limits.ts";
export { countIndexes, eachEntries, entries, groupPairs, toObject } from "./loops.ts";
export {
  add,
  condition,
  divide,
  greaterOrEqual,
  greaterThan,
  lessOrEqual,
  lessThan,
  modulo,
  multiply,
  negate,
  subtract,
} from "./operators.ts";
export { compareText } from "./order.ts";
export type { FieldShape, Shape } from "./shape.ts";
export { functions } from "./table.ts";
export { text } from "./text.ts";
export { type Dynamic, isOpaque, isRecord, type Value } from "./value.ts";
