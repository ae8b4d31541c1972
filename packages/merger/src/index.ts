export { OVERLAY } from "./apply.ts";
export { merge, type MergeOptions, type MergeResult } from "./merge.ts";
export type { FieldsView, FieldView, SchemaView } from "./schema-view.ts";
