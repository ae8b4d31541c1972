// Which settings each provider block has, and which of them serve an instance.
import { EvaluationError, text } from "@ubx/stdlib";
import { formatKey } from "../address.ts";
import type { Provider, Resource, SchemaObject } from "../model.ts";
import { unknownOf, type EvaluationContext } from "./context.ts";
import type { ScopeFrame } from "./frame.ts";
import { iterations } from "./loop.ts";
import { evaluateProps, using } from "./props.ts";
import type { ConfiguredProvider } from "./results.ts";
import { Unknown } from "./unknown.ts";

type Choice = NonNullable<Resource["picks"]>[number];

export function configure(provider: Provider, schema: SchemaObject | undefined, frame: ScopeFrame): void {
  const { for_each: value, alias = "", props, slot } = provider;
  if (slot) return;
  const wanted = iterations(
    { when: null, for_clause: value ? { kind: "for_each", value } : null, name: alias },
    frame.context,
  );
  const configured = wanted?.map((loop): [string | undefined, ConfiguredProvider] => {
    const address = frame.addressOf(provider.address) + formatKey(loop?.key);
    const context = loop ? { ...frame.context, address, loop } : frame.context;
    return [loop && String(loop.key), { provider, address, props: evaluateProps(props, schema, context) }];
  });
  if (configured) frame.providers.set(provider.address, new Map(configured));
}

/** While it cannot be told which instance of a provider is meant, all its settings are unknown. */
export function chosen(
  { provider: address, key }: Choice,
  frame: ScopeFrame,
  context: EvaluationContext,
): ConfiguredProvider | undefined {
  const all = frame.providers.get(address);
  const one = key
    ? using(key, context, (value) => {
        const found = all?.get(text(value));
        if (all && !found) throw new EvaluationError(`${address} has no instance ${JSON.stringify(text(value))}`);
        return found;
      })
    : all?.get(undefined);
  if (one && !(one instanceof Unknown)) return one;
  const provider = frame.scope.providers?.find((candidate) => candidate.address === address);
  const props = Object.fromEntries(provider?.props.map(({ key: name, value }) => [name, unknownOf(value)]) ?? []);
  return provider && { provider, address: frame.addressOf(address), props };
}

export function providersOf(resource: Resource, frame: ScopeFrame, context: EvaluationContext): ConfiguredProvider[] {
  const own = resource.providers.flatMap((provider) => {
    const choice = resource.picks?.find((pick) => pick.provider === provider && pick.slot === undefined);
    return chosen(choice ?? { provider }, frame, context) ?? [];
  });
  const inherited = (frame.owner?.providers ?? []).filter(
    ({ provider }) => !own.some((other) => other.provider.package === provider.package),
  );
  return [...own, ...inherited].filter(
    ({ provider }) => resource.kind === "component" || provider.package === resource.type_path[0],
  );
}
