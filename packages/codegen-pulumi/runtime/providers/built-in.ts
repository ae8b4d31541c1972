// The small providers are part of the provider that ships with ubx. This makes their classes and functions.
import * as pulumi from "@pulumi/pulumi";
import type { Dynamic } from "@ubx/stdlib";
import { mapLeaves } from "../outputs.ts";

/** The same arguments, where each part may be an Output. */
export type Inputs<Args> = {
  [Name in keyof Args]: pulumi.Input<PartsAsInputs<Args[Name]>>;
};
type PartsAsInputs<Value> = Value extends object ? Inputs<Value> : Value;

export type ResourceWith<State> = pulumi.CustomResource & { readonly [Name in keyof State]-?: OutputOf<State, Name> };
type OutputOf<State, Name extends keyof State> = pulumi.Output<State[Name]>;

export type ResourceClass<Args, Resource> = new (
  name: string,
  args: Inputs<Args>,
  opts?: pulumi.CustomResourceOptions,
) => Resource;

interface Attributes {
  readonly names: readonly string[];
  /** The arguments that are always secret. */
  readonly secret?: readonly string[];
  /** The attributes that may hold any value, and in which null therefore stays null. */
  readonly freeForm?: readonly string[];
}

export function resourceClass(token: string, { names, secret = [], freeForm = [] }: Attributes): Dynamic {
  return class extends pulumi.CustomResource {
    constructor(name: string, args: pulumi.Inputs, opts?: pulumi.CustomResourceOptions) {
      const given = (key: string) => (secret.includes(key) && args[key] != null ? concealed(args[key]) : args[key]);
      super(token, name, { ...args, ...Object.fromEntries([...names, "__id"].map((key) => [key, given(key)])) }, opts);
      const output = (key: string): pulumi.Output<unknown> => Reflect.get<object, string>(this, key);
      for (const key of names.filter((other) => !freeForm.includes(other)))
        Reflect.set(
          this,
          key,
          output(key).apply((value) => value ?? undefined),
        );
      // Pulumi's own id can be neither secret nor changed, so the provider gives the real one as an output.
      Reflect.set(
        this,
        "id",
        pulumi.all([this.id, output("__id")]).apply(([, id]) => id),
      );
    }
  };
}

/** An argument that turns out not to be set must not become a secret, which would make others secret with it. */
function concealed(value: pulumi.Input<string | undefined>): pulumi.Output<unknown> {
  return pulumi.output(value).apply((arrived) => (arrived == null ? undefined : pulumi.secret(arrived)));
}

export type Lookup<Args, Result> = (args: Args, opts?: pulumi.InvokeOptions) => Promise<Result>;
export type OutputLookup<Args, Result> = (
  args: Inputs<Args>,
  opts?: pulumi.InvokeOutputOptions,
) => pulumi.Output<Result>;

export function lookupFunction(token: string): Lookup<Dynamic, Dynamic> {
  return (args, opts) => pulumi.runtime.invoke(token, args, opts);
}

/** The provider is not told which arguments are secret. ubx hides from its errors what has passed through `pulumi.secret`. */
export function outputLookupFunction(token: string): OutputLookup<Dynamic, Dynamic> {
  const noticed = (leaf: unknown): unknown =>
    pulumi.Output.isInstance(leaf)
      ? pulumi.isSecret(leaf).then((isSecret) => (isSecret ? pulumi.secret(leaf) : leaf))
      : leaf;
  return (args, opts) => pulumi.runtime.invokeOutput(token, mapLeaves(args, noticed), opts);
}
