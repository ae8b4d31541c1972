import type { Program } from "@ubx/ir";

export const emptyProgram: Program = {
  stack_name: "test",
  env: "dev",
  engine: "test",
  runtime: "nodejs",
  backend: "file://.ubx/state",
  inputs: [],
  locals: [],
  resources: [],
  outputs: [],
  order: [],
  modules: [],
  providers: [],
  cross_stacks: [],
  default_tags: null,
  moves: [],
  removed: [],
  files: [],
  schema: { packages: [], types: [], objects: {} },
};
