export type * from "./api.ts";
export { compile, compileEdit } from "./compile.ts";
export {
  parseManifest,
  readLock,
  updateLock,
  type Lock,
  type LockResult,
  type PluginManifest,
} from "./lock/lock-file.ts";
export type * from "./modules/support.ts";
export { NEW_STACK_SETTINGS } from "./project/config.ts";
export { homeOfFile, type FileHome } from "./project/file-home.ts";
export { listEnvironments } from "./project/list-environments.ts";
export { loadSettings } from "./project/open-stack.ts";
export { loadSchemas } from "./project/schemas.ts";
export { CompileCache } from "./reading/cache.ts";
export { disk, withTexts, type FileStatus, type FileSystem } from "./reading/file-system.ts";
export { checkTests, runTests, type TestOptions, type TestResult, type TestRun } from "./testing/run-tests.ts";
export { evaluateText, type Answer } from "./values/evaluate-expression.ts";
export { lockProviderVersions, type LockedProgram } from "./versions/lock-versions.ts";
export { compileWorkspace, findWorkspace } from "./workspace/compile-workspace.ts";
export { projectNameFor } from "./project/names.ts";
export { wantedSchemas, type WantedProvider, type WantedSchemas } from "./versions/wanted-schemas.ts";
export { satisfiesConstraint } from "./versions/chosen-providers.ts";
