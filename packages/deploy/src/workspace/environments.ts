// What `ubx env list` shows: the environments that are declared, and those that have state.
import { listEnvironments, loadSettings, type SettingsOptions, type StackSettings } from "@ubx/compiler";
import { declaredEnvironments, exampleOf, fits } from "@ubx/compiler/internal";
import type { EngineError } from "@ubx/plugin-sdk/engine";
import { withDefaults, type DeployContext } from "../context.ts";
import { environmentsApplied, writtenBackend } from "../stack/last-applied.ts";
import { probeEach, type Probe } from "../stack/probe.ts";

/** One stack's state in one environment. */
export interface FoundState {
  readonly environment: string;
  readonly stack: string;
  /** As the user writes it. */
  readonly backend: string;
  /** It lies in a backend that the settings do not lead to. */
  readonly isAstray: boolean;
  /** Present if the backend could not be read, so that the state may not exist. */
  readonly problem?: string;
}

export interface EnvironmentEntry {
  /** A name, or a pattern. */
  readonly name: string;
  /** The name or pattern that declares it. */
  readonly declaredAs: string | undefined;
  /** Absent for an environment that cannot be used, because others are declared and it is not. */
  readonly backend: string | undefined;
  readonly states: readonly FoundState[];
}

const settingsIn = (stack: SettingsOptions, environment: string): StackSettings | undefined =>
  loadSettings({ ...stack, environment }).settings;

/** Every backend that the stack's settings mention is asked what it holds, since a pattern's names are written nowhere. */
async function statesOf(stack: SettingsOptions, known: readonly StackSettings[], probe: Probe): Promise<FoundState[]> {
  const places = new Map<string, StackSettings>();
  for (const one of known) places.set(one.backend, one);
  for (const one of known)
    for (const backend of one.otherBackends ?? [])
      if (!places.has(backend)) places.set(backend, { ...one, backend, secretsProvider: undefined });
  const named = known.flatMap((one) => [one.environment, ...environmentsApplied(one)]);

  const found: FoundState[] = [];
  for (const [backend, place] of places) {
    const listed = await probe.environments(place);
    for (const environment of new Set([...named, ...listed])) {
      const own = settingsIn(stack, environment);
      const isHere = own?.backend === backend;
      if (!isHere && !listed.includes(environment)) continue;
      const answer: boolean | EngineError = await probe.isDeployed(isHere ? own : { ...place, environment });
      if (answer === false) continue;
      found.push({
        environment,
        stack: place.project,
        backend: writtenBackend(backend, place),
        isAstray: own !== undefined && !isHere,
        problem: answer === true ? undefined : answer.message.split("\n")[0],
      });
    }
  }
  return found;
}

/** `stacks` are one lone stack, or stacks of one workspace. The declared environments come first, as they are written. */
export async function findEnvironments(
  stacks: readonly SettingsOptions[],
  context: DeployContext,
): Promise<EnvironmentEntry[]> {
  const [first] = stacks;
  if (!first) return [];
  const items = stacks.flatMap((stack) => {
    const known = listEnvironments(stack).flatMap((environment) => settingsIn(stack, environment) ?? []);
    return known[0] ? { stack, known, settings: known[0] } : [];
  });
  const states = (
    await probeEach(items, withDefaults(context), (probe, { stack, known }) => statesOf(stack, known, probe))
  ).flat();

  const declared = declaredEnvironments(first);
  const others = states.map(({ environment }) => environment).sort();
  return [...new Set([...declared, ...others])].map((name) => {
    const settings = settingsIn(first, exampleOf(name));
    return {
      name,
      declaredAs: declared.includes(name) ? name : declared.find((pattern) => fits(name, pattern)),
      backend: settings && writtenBackend(settings.backend, settings),
      states: states.filter(({ environment }) => environment === name),
    };
  });
}
