import { compareText } from "@ubx/stdlib";
import type { SettingsOptions } from "../api.ts";
import { exampleOf, fits, isAllowed, isPattern } from "./declared-environments.ts";
import { namedEnvironments } from "./named-environments.ts";
import { openStack } from "./open-stack.ts";

/**
 * The environments that a stack knows of, sorted: its default, those that are declared, the folders under `envs/`, and those
 * that an `extend` names. A pattern that fits none of these adds a name of its own.
 */
export function listEnvironments(options: SettingsOptions): readonly string[] {
  const { reader, settings, environments } = openStack(options);
  const declared = environments.map(({ name }) => name);
  const names = [
    settings.environment,
    ...declared.filter((name) => !isPattern(name)),
    ...namedEnvironments(reader).map(({ value }) => value),
  ].filter((name) => isAllowed(name, environments));
  const examples = declared.filter((pattern) => !names.some((name) => fits(name, pattern))).map(exampleOf);
  return [...new Set([...names, ...examples])].sort(compareText);
}

/** The names and patterns that are declared for a stack, as they are written. */
export function declaredEnvironments(options: SettingsOptions): readonly string[] {
  return openStack(options).environments.map(({ name }) => name);
}
