import type { CommandDefinition } from "./definition.ts";
import { formatOption } from "./shared-options.ts";

const source = { summary: "The executable, as a path or a file:// URL", required: true } as const;
const path = { summary: "The project's directory (default: .)" } as const;

export const pluginCommands = {
  "plugin install": {
    summary: "Copy an engine plugin under UBX_HOME, and record its hash in ubx.lock",
    positionals: { source, path },
    options: {
      name: {
        kind: "text",
        placeholder: "NAME",
        summary: "The engine's name (default: the file's name, without ubx-plugin-)",
      },
    },
    example: ["ubx plugin install ./ubx-plugin-files", "Make --engine files work in this project"],
  },
  "plugin list": {
    summary: "List the plugins that are shipped, locked or installed",
    positionals: { path },
    options: formatOption("text", "json"),
    example: ["ubx plugin list", "Show each plugin, and whether it matches ubx.lock"],
  },
  "plugin remove": {
    summary: "Delete a plugin from this machine and from ubx.lock",
    positionals: { name: { summary: "The engine's name", required: true }, path },
    options: {},
    example: ["ubx plugin remove files", "Remove one plugin"],
  },
  "plugin check": {
    summary: "Test that an executable follows the plugin protocol, using an empty program",
    positionals: { source },
    options: formatOption("text", "json"),
    example: ["ubx plugin check ./ubx-plugin-files", "Test the handshake, the four calls and the shutdown"],
  },
} as const satisfies Record<string, CommandDefinition>;
