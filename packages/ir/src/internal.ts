// How a program's parts refer to each other. It serves ubx's own packages, and is no part of what a release promises.
export * from "./entries.ts";
export * from "./parts.ts";
export * from "./features.ts";
