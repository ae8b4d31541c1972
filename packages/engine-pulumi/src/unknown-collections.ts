// The SDK of most Terraform providers takes an unknown collection for one that is not set. If the provider may also fill it
// in, as it does a VPC endpoint's route tables, it reports no change and keeps the old value. The apply, which knows the
// value, would then take a step that the plan lacked. So a preview's steps and outputs are corrected here.
import type { EngineEvent, StepEventMetadata } from "@pulumi/pulumi/automation/index.js";
import { holds, isRecord, isSecret, isSpecial, revealed, secret, UNKNOWN, type Properties } from "./properties.ts";

const holdsUnknown = (value: unknown): boolean => holds(value, (part) => part === UNKNOWN);

/** The inputs that hold an unknown part, except those that the outputs show to be scalars, which a provider compares rightly. */
export function unknownCollections(inputs: Properties, outputs: Properties): string[] {
  return Object.keys(inputs).filter((key) => holdsUnknown(inputs[key]) && typeof (outputs[key] ?? {}) === "object");
}

function withoutStale(output: unknown, input: unknown): unknown {
  if (!holdsUnknown(input)) return output;
  if (isRecord(output) && isSecret(output)) return secret(withoutStale(output.value, input));
  if (isRecord(output) && isRecord(input) && !isSpecial(output))
    return withoutStaleOutputs(output, input, Object.keys(input));
  // A set's elements may be in another order than the input's, so they are not paired.
  return input !== UNKNOWN && holdsUnknown(output) ? output : UNKNOWN;
}

/** The outputs, in which those of these `keys` are unknown where the inputs of the same names are. */
export function withoutStaleOutputs(outputs: Properties, inputs: Properties, keys: readonly string[]): Properties {
  const open = keys.filter((key) => holdsUnknown(inputs[key]));
  const corrected = open.map((key) => [key, withoutStale(outputs[key], revealed(inputs[key]))]);
  return { ...outputs, ...Object.fromEntries(corrected) };
}

/** Pulumi has already put the old value back in an input that is ignored, and in every input of a unit that is no target. */
function withHiddenUpdate(step: StepEventMetadata): StepEventMetadata {
  const { op, old, new: next } = step;
  if ((op !== "same" && op !== "update") || !old || !next?.custom) return step;
  const keys = unknownCollections(next.inputs ?? {}, old.outputs ?? {});
  if (keys.length === 0) return step;
  // An update that names no attribute is shown with all that differ.
  const namesNone = op === "update" && !step.diffs?.length && Object.keys(step.detailedDiff ?? {}).length === 0;
  return {
    ...step,
    op: "update",
    diffs: namesNone ? step.diffs : [...new Set([...(step.diffs ?? []), ...keys])],
    new: { ...next, outputs: withoutStaleOutputs(next.outputs ?? {}, next.inputs, keys) },
  };
}

/** An event of a preview, in which a step that is given an unknown collection updates it. */
export function withHiddenUpdates(event: EngineEvent): EngineEvent {
  const { resourcePreEvent: started, resOutputsEvent: ended } = event;
  if (started) return { ...event, resourcePreEvent: { ...started, metadata: withHiddenUpdate(started.metadata) } };
  if (ended) return { ...event, resOutputsEvent: { ...ended, metadata: withHiddenUpdate(ended.metadata) } };
  return event;
}
