// One line of the program may make many instances. The one that failed is the one whose input holds the error.
import { setImmediate } from "node:timers/promises";
import * as pulumi from "@pulumi/pulumi";
import { declarationKey, type Thrown } from "./protocol.ts";

type Waiting = NonNullable<Thrown["waiting"]>[number];

const given: { readonly key: string; readonly props: pulumi.Inputs }[] = [];

export function rememberInputs(): void {
  pulumi.runtime.registerStackTransformation(({ type, name, props }) => {
    given.push({ key: declarationKey(type, name), props: { ...props } });
    return undefined;
  });
}

/** In the order in which the program made the resources. */
export async function inputsWaitingFor(error: unknown): Promise<Waiting[]> {
  const inputs = given.flatMap(({ key, props }) => Object.keys(props).map((property) => ({ key, property, props })));
  const failed = new Set<Waiting>();
  for (const input of inputs) {
    // An Output has no public way to catch its failure.
    const output: object = pulumi.output(input.props[input.property]);
    if ("promise" in output && typeof output.promise === "function")
      Promise.resolve(output.promise()).catch((found: unknown) => found === error && failed.add(input));
  }
  await setImmediate();
  return inputs.filter((input) => failed.has(input)).map(({ key, property }) => ({ key, property }));
}
