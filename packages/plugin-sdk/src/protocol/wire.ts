export * from "../generated/ubx/plugin/v1/plugin.ts";
