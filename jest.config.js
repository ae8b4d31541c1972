export default {
  roots: ["packages", "e2e", "editors"],
  testMatch: ["**/*.test.ts"],
  modulePathIgnorePatterns: ["/dist/", "/\\.ubx/"],
  // These take minutes each, and have commands of their own.
  testPathIgnorePatterns: ["/node_modules/", "/e2e/operations/", "/e2e/services/", "/e2e/packaging/"],
  extensionsToTreatAsEsm: [".ts"],
  transform: {
    "\\.ts$": [
      "@swc/jest",
      { jsc: { parser: { syntax: "typescript" }, target: "es2022", experimental: { keepImportAttributes: true } } },
    ],
  },
  // Packages are tested from their source, so no build stands between an edit and its test.
  // Jest's clean-up of globals recurses without end on the emitter that signal-exit, under execa, keeps there.
  testEnvironmentOptions: { customExportConditions: ["ubx-source", "node"], globalsCleanup: "off" },
  maxWorkers: 2,
  testTimeout: 120_000,
};
