export { checkPlugin, type CheckFinding, type CheckOptions } from "./check.ts";
export type { LaunchOptions } from "./launch.ts";
export type { Command } from "./process/plugin-process.ts";
export { defaultName, PluginStore, sourceFile, type LockedPlugin, type PluginStatus } from "./store.ts";
export { withPlugin } from "./with-plugin.ts";
