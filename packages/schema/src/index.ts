export { openRegistry, type RegistryOptions } from "./registry.ts";
