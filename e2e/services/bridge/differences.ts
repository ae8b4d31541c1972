// What Terraform's core and Pulumi's providers work out around a provider's plan.
import { isDeepStrictEqual } from "node:util";
import { isRecord, isSecret, type Properties } from "../../../packages/engine-pulumi/src/properties.ts";
import type { Shape } from "./schema.ts";
import { isUnknown, mapValues } from "./values.ts";

/** The configuration, with what the provider had computed kept from the prior state. A set's elements have no prior. */
export function proposedState(shape: Shape, prior: unknown, config: unknown): unknown {
  if ((shape.kind === "list" || shape.kind === "single") && Array.isArray(prior) && Array.isArray(config))
    return config.map((element, index) => proposedState(shape.element, prior[index], element));
  if (shape.kind !== "object" || !isRecord(prior) || !isRecord(config) || isUnknown(config)) return config;
  return Object.fromEntries(
    shape.fields.map(({ terraform: name, shape: inner, computed }) => [
      name,
      computed && config[name] === null ? prior[name] : proposedState(inner, prior[name], config[name]),
    ]),
  );
}

const isPlain = (value: unknown): value is Properties => isRecord(value) && !isSecret(value);

/** Pulumi's paths to what differs. Objects and maps are opened, and a list differs as a whole. */
export function differingPaths(old: unknown, next: unknown, path: string): string[] {
  if (isDeepStrictEqual(old, next)) return [];
  if (!isPlain(old) || !isPlain(next)) return [path];
  return Object.keys({ ...old, ...next }).flatMap((key) =>
    differingPaths(old[key], next[key], /^\w+$/.test(key) ? `${path}.${key}` : `${path}[${JSON.stringify(key)}]`),
  );
}

function keeping(steps: readonly string[], state: unknown, inputs: unknown): unknown {
  const [step, ...rest] = steps;
  if (step === undefined) return state;
  const covers = (key: string | number): boolean => step === "*" || step === String(key);
  if (Array.isArray(inputs) && Array.isArray(state))
    return inputs.map((element, index) => (covers(index) ? keeping(rest, state[index], element) : element));
  if (!isRecord(inputs) || !isRecord(state)) return inputs;
  const entries = Object.keys({ ...state, ...inputs }).map((key) => [
    key,
    covers(key) ? keeping(rest, state[key], inputs[key]) : inputs[key],
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** The inputs, with the real object's value at each of the paths. The engine only puts back the former input. */
export function ignoring(paths: readonly string[], state: Properties, inputs: Properties): unknown {
  const stepsOf = (path: string): string[] =>
    [...path.matchAll(/"([^"]*)"|[^.[\]"]+/g)].map(([bare, quoted]) => quoted ?? bare);
  return paths.reduce<unknown>((result, path) => keeping(stepsOf(path), state, result), inputs);
}

/** After a refresh, each input has the value that was found. What the program never set does not become an input. */
export function refreshedInputs(inputs: unknown, state: unknown): unknown {
  if (!isPlain(inputs) || !isPlain(state)) return state;
  const remaining = Object.fromEntries(Object.entries(inputs).filter(([key]) => key in state));
  return mapValues(remaining, (value, key) => refreshedInputs(value, state[key]));
}
