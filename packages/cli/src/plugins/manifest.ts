import { existsSync, readFileSync } from "node:fs";
import { parseManifest, type PluginManifest } from "@ubx/compiler";
import { UserError } from "../exit.ts";

/** A plugin's manifest is optional. It has the name of the plugin's file, followed by `.manifest.json`. */
export function manifestBeside(plugin: string): PluginManifest | undefined {
  const file = `${plugin}.manifest.json`;
  if (!existsSync(file)) return undefined;
  const { manifest, problem } = parseManifest(readFileSync(file, "utf8"));
  if (!manifest) throw new UserError(`${file} ${problem}`, "docs/writing-an-engine.md describes a plugin's manifest");
  return manifest;
}
