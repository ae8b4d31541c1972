/** These take minutes each. Each is a folder of e2e/, and has a command of its own: `npm run test:NAME`. */
const LONG_SUITES = ["operations", "services", "packaging"];

const common = {
  testMatch: ["**/*.test.ts"],
  modulePathIgnorePatterns: ["/dist/", "/\\.ubx/"],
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
};

export default {
  maxWorkers: 2,
  testTimeout: 120_000,
  projects: [
    {
      ...common,
      displayName: "main",
      roots: ["packages", "e2e", "editors"],
      testPathIgnorePatterns: ["/node_modules/", ...LONG_SUITES.map((name) => `/e2e/${name}/`)],
    },
    ...LONG_SUITES.map((name) => ({
      ...common,
      displayName: name,
      roots: [`e2e/${name}`],
      setupFilesAfterEnv: ["<rootDir>/e2e/support/long-timeout.ts"],
    })),
  ],
};
