// What `ubx_command` means on every engine. Pulumi's provider bundles this, so it needs nothing but Node.
export { Scrubber } from "../secrets/scrubber.ts";
export { checkCommand, COMMAND_ARGUMENTS, NOT_IMPORTABLE, NOT_YET_KNOWN, replacingArguments } from "./arguments.ts";
export type { CommandArguments } from "./arguments.ts";
export { labelled } from "./lines.ts";
export { runCommand, type CommandSetting } from "./run.ts";
export { SecretParts } from "./secret-parts.ts";
