export { openRegistry, type RegistryOptions } from "./registry.ts";
export { syncedFolder } from "./synced-folder.ts";
