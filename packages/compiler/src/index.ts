export type * from "./api.ts";
export { readLock, updateLock, type Lock, type LockResult } from "./lock/lock-file.ts";
