export type { Limits } from "./limits/limits.ts";
