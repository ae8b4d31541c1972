import common from "./jest.config.js";

export default {
  ...common,
  roots: ["e2e/services"],
  testPathIgnorePatterns: ["/node_modules/"],
  testTimeout: 600_000,
};
