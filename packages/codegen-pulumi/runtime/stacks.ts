// Reads the outputs of other stacks.
import * as pulumi from "@pulumi/pulumi";
import { convert, type Dynamic, EvaluationError, type Shape } from "@ubx/stdlib";

/** In a first plan of a workspace, ubx names the projects that have no state yet. Only a preview may go on without. */
export function isDeployed(project: string): boolean {
  const undeployed: unknown = JSON.parse(process.env["UBX_UNDEPLOYED_STACKS"] || "[]");
  return !(pulumi.runtime.isDryRun() && Array.isArray(undeployed) && undeployed.includes(project));
}

type Stack = pulumi.StackReference | undefined;

/**
 * An output of another stack. It is unknown while that stack is not deployed.
 * Pulumi stores no null, so `shape` and `nullable` say what is null when it is missing.
 */
export function stackOutput(
  stack: Stack,
  name: string,
  shape?: Shape,
  options?: { nullable: boolean },
): pulumi.Output<Dynamic> {
  return lazyStackOutput(stack, name, shape, options).apply((read) => read());
}

/** `stackOutput`, for a branch that may not be taken: a missing output fails only when the function is called. */
export function lazyStackOutput(
  stack: Stack,
  name: string,
  shape: Shape = "any",
  { nullable } = { nullable: false },
): pulumi.Output<() => Dynamic> {
  if (!stack) return pulumi.output(pulumi.unknown).apply(() => () => null);
  const names = pulumi.unsecret(stack.outputs.apply((outputs) => Object.keys(outputs)));
  return pulumi.all([stack.name, names, stack.secretOutputNames]).apply(([stackName, present, secrets]) => {
    const stored = present.includes(name) ? stack.requireOutput(name) : pulumi.output(null);
    return stored.apply((value: unknown) => () => {
      if (value != null) return convert(value, shape);
      if (secrets?.includes(name) && !present.includes(name)) {
        throw new pulumi.RunError(`the secret output "${name}" of stack ${stackName} cannot be read with this key`);
      }
      if (nullable) return null;
      throw new EvaluationError(`stack ${stackName} has no output "${name}": apply that stack first`);
    });
  });
}
