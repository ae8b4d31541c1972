export type { Value } from "./value.ts";
