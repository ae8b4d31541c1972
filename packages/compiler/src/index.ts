export type * from "./api.ts";
export { compile } from "./compile.ts";
export { readLock, updateLock, type Lock, type LockResult } from "./lock/lock-file.ts";
export { listEnvironments } from "./project/list-environments.ts";
export { loadSettings } from "./project/open-stack.ts";
export { CompileCache } from "./reading/cache.ts";
export { disk, withTexts, type FileStatus, type FileSystem } from "./reading/file-system.ts";
export { lockProviderVersions, type LockedProgram } from "./versions/lock-versions.ts";
export { compileWorkspace, findWorkspace } from "./workspace/compile-workspace.ts";
