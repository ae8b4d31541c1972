// What `--format json` prints. The keys are promises, so each is spelled out here.
import type { AttributeChange, Change, Plan, StackOutput } from "@ubx/plugin-sdk/engine";
import type { Output } from "../context.ts";
import { SENSITIVE } from "./values.ts";

type Json = Readonly<Record<string, unknown>>;

function attributeJson({ path, old, new: next, forcesReplacement }: AttributeChange): Json {
  return { path, old, new: next, forces_replacement: forcesReplacement ?? false };
}

export function changeJson({ address, action, movedFrom, attributes = [] }: Change): Json {
  return { address, action, moved_from: movedFrom, attributes: attributes.map(attributeJson) };
}

export function planJson({ changes, outputChanges = [], summary }: Plan): Json {
  const outputs = outputChanges.map(({ path, old, new: next }) => ({ name: path, old, new: next }));
  return { changes: changes.map(changeJson), output_changes: outputs, summary };
}

function outputValue({ secret, value }: StackOutput): unknown {
  return value === undefined && secret ? SENSITIVE : (value ?? null);
}

export function outputsJson(outputs: readonly StackOutput[]): Json {
  return Object.fromEntries(outputs.map((output) => [output.name, outputValue(output)]));
}

export function printJson(stdout: Output, value: unknown): void {
  stdout.line(JSON.stringify(value, null, 2));
}
