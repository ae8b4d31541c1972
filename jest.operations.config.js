import common from "./jest.config.js";

export default {
  ...common,
  roots: ["e2e/operations"],
  testPathIgnorePatterns: ["/node_modules/"],
  testTimeout: 600_000,
};
