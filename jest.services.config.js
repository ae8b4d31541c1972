import common from "./jest.config.js";

export default {
  ...common,
  roots: ["e2e/services"],
  testPathIgnorePatterns: ["/node_modules/"],
  // Two files that each want a tool would both install it.
  maxWorkers: 1,
  testTimeout: 600_000,
};
