// Reads the outputs of other stacks.
import * as pulumi from "@pulumi/pulumi";
import { convert, type Dynamic, EvaluationError, type Shape } from "@ubx/stdlib";

/** In the plan of a workspace, ubx lists what earlier stacks are still to deploy. Only a preview may go on without. */
function isStillToCome(variable: string, name: string): boolean {
  const listed: unknown = JSON.parse(process.env[variable] || "[]");
  return pulumi.runtime.isDryRun() && Array.isArray(listed) && listed.includes(name);
}

export function isDeployed(project: string): boolean {
  return !isStillToCome("UBX_UNDEPLOYED_STACKS", project);
}

function unknownOutput(): pulumi.Output<() => Dynamic> {
  return pulumi.output(pulumi.unknown).apply(() => () => null);
}

type Stack = Pick<pulumi.StackReference, "name" | "outputs" | "secretOutputNames" | "requireOutput"> | undefined;

/** A stack whose outputs are in the configuration: `ubx-outputs:NAME` has the plain ones, and `ubx-secrets:NAME` the secrets. */
function configured(name: string, fullName: string): Stack {
  const plain = new pulumi.Config("ubx-outputs").getObject<Record<string, unknown>>(name);
  if (!plain) return undefined;
  const secrets = Object.entries(new pulumi.Config("ubx-secrets").getObject<Record<string, unknown>>(name) ?? {});
  const outputs: Record<string, Dynamic> = {
    ...plain,
    ...Object.fromEntries(secrets.map(([key, value]) => [key, pulumi.secret(value)])),
  };
  return {
    name: pulumi.output(fullName),
    outputs: pulumi.output(outputs),
    secretOutputNames: pulumi.output(secrets.map(([key]) => key)),
    requireOutput: (key) => pulumi.output(key).apply((known) => outputs[known]),
  };
}

/** A stack in this backend. A reference needs its key, so without that, ubx puts its plain outputs in the configuration. */
export function stackReference(name: string, fullName: string): Stack {
  const given = configured(name, fullName);
  if (!given) return new pulumi.StackReference(name, { name: fullName });
  // Like a reference, this records in state which stack is read.
  new pulumi.ComponentResource("pulumi:ubx:StackOutputs", `${fullName}/${name}`);
  return given;
}

/** A stack in another backend, which no reference can reach. */
export function stackElsewhere(name: string): Stack {
  const given = configured(name, `@${name}`);
  if (given) return given;
  throw new pulumi.RunError(
    `set ubx-outputs:${name} in the configuration to the outputs of the remote "${name}", as JSON`,
  );
}

/**
 * An output of another stack. It is unknown while that stack is still to deploy or change it.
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
  if (!stack) return unknownOutput();
  const names = pulumi.unsecret(stack.outputs.apply((outputs) => Object.keys(outputs)));
  return pulumi.all([stack.name, names, stack.secretOutputNames]).apply(([stackName, present, secrets]) => {
    const projectAndEnvironment = stackName.slice(stackName.indexOf("/") + 1);
    if (isStillToCome("UBX_CHANGING_OUTPUTS", `${projectAndEnvironment}/${name}`)) return unknownOutput();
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
