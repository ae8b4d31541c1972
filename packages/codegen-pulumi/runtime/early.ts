// Values that decide which resources exist, and that the program therefore needs as they are, and not as Outputs.
import * as pulumi from "@pulumi/pulumi";
import { convert, type Dynamic, EvaluationError, type Shape } from "@ubx/stdlib";

/** When the program started, unless ubx gives the time of the plan that it applies. */
export const planTime: string = process.env.UBX_PLAN_TIME ?? new Date().toISOString().replace(/\.\d+/, "");

/** The value of an Output that waits for no resource. */
export function known(value: unknown): Promise<Dynamic> {
  return new Promise((resolve, reject) => {
    const isKnown: Promise<boolean> = Reflect.get(
      pulumi.all([value]).apply(([arrived]) => resolve(arrived)),
      "isKnown",
    );
    isKnown.then(() => reject(new pulumi.RunError("a value that decides what exists is not known yet")), reject);
  });
}

export function tooLate(): Dynamic {
  throw new pulumi.RunError("a value that decides what exists is known only during apply");
}

/** Keeps some of a resource's arguments with it, for `asWritten`. */
export function keepWritten<T extends object>(resource: T, written: Record<string, unknown>): T {
  return Object.assign(resource, { writtenArguments: written });
}

export function asWritten(resource: object | null | undefined): Dynamic {
  return resource && Reflect.get(resource, "writtenArguments");
}

export interface KnownOutputs {
  readonly stack: string;
  readonly values: Record<string, unknown>;
  /** The names of the outputs that `values` leaves out. */
  readonly secrets: string[];
}

/** Reads another stack's outputs now. */
export async function knownOutputs(
  stack: Pick<pulumi.StackReference, "name" | "outputs" | "secretOutputNames"> | undefined,
): Promise<KnownOutputs> {
  const [name, outputs = {}, secrets = []] = await known([stack?.name, stack?.outputs, stack?.secretOutputNames]);
  const values = Object.fromEntries(Object.entries(outputs).filter(([output]) => !secrets.includes(output)));
  return { stack: name, values, secrets };
}

/** Pulumi stores no null, so `shape` and `nullable` say what is null when it is missing. */
export function knownOutput(
  { stack, values, secrets }: KnownOutputs,
  name: string,
  shape: Shape = "any",
  { nullable } = { nullable: false },
): Dynamic {
  if (secrets.includes(name))
    throw new pulumi.RunError(`the output "${name}" of stack ${stack} is secret, so it cannot decide what exists`);
  if (Object.hasOwn(values, name) && values[name] != null) return convert(values[name], shape);
  if (nullable) return null;
  throw new EvaluationError(`stack ${stack} has no output "${name}": apply that stack first`);
}
