import type { StackOutput } from "@ubx/plugin-sdk/engine";
import type { Output } from "../context.ts";
import { SENSITIVE } from "./values.ts";

function outputValue({ secret, value }: StackOutput): unknown {
  return value === undefined && secret ? SENSITIVE : (value ?? null);
}

export function outputsJson(outputs: readonly StackOutput[]): Record<string, unknown> {
  return Object.fromEntries(outputs.map((output) => [output.name, outputValue(output)]));
}

export function printJson(stdout: Output, value: unknown): void {
  stdout.line(JSON.stringify(value, null, 2));
}
