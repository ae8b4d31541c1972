export * from "./engine.ts";
export * from "./ir.ts";
