// Which provider block a secret in a cloud is read with.
import type { Deferral, Evaluation, Expr, Instance, PartialValue, Program, Provider } from "@ubx/plugin-sdk";
import { Refusal } from "../refusal.ts";
import { lineage } from "./dependencies.ts";

export type Configured = Instance["providers"][number];

/** Whether `part` holds the expression, or reads a local that needs it. */
function needs(part: unknown, expr: Expr, locals: Program["locals"], seen = new Set<unknown>()): boolean {
  if (part === expr) return true;
  if (typeof part !== "object" || part === null || seen.size === seen.add(part).size) return false;
  const name = "kind" in part && part.kind === "local" && "name" in part ? part.name : undefined;
  const inner = name === undefined ? Object.values(part) : locals.filter((local) => local.name === name);
  return inner.some((one) => needs(one, expr, locals, seen));
}

/** A block that needs the secret itself cannot read it, so the provider's default settings do. */
function configure(
  provider: Provider,
  address: string,
  needsSecret: boolean,
  valueOf: (expr: Expr) => PartialValue,
): Configured {
  if (needsSecret) return { provider: { ...provider, props: [] }, address: `${address}[defaults]`, props: {} };
  return {
    provider,
    address,
    props: Object.fromEntries(provider.props.map(({ key, value }) => [key, valueOf(value)])),
  };
}

/** Inside a component it is the component's provider, and elsewhere the stack's block without an alias. */
export function secretProvider(
  packageName: string,
  call: Deferral,
  program: Program,
  evaluation: Evaluation,
): Configured | undefined {
  const plain = `provider.${packageName}`;
  const module = program.modules.find((candidate) => needs(candidate, call.expr, []));
  if (module) {
    const instance = evaluation.instances.find(({ address }) => address === call.address);
    const component = instance && lineage(instance).find(({ resource }) => resource.module === module.id);
    if (!component)
      throw new Refusal("it reads a secret in a component whose instance is not known", { unknown: true });
    const own = module.providers?.find(({ address }) => address === plain);
    if (own) {
      const within = evaluation.instances.find(({ parent }) => parent === component);
      // The call stands in the component too, so it can tell what the block's settings are where there is no unit.
      return configure(own, `${component.address}.${plain}`, needs(own, call.expr, module.locals), (expr) =>
        within ? evaluation.valueOf(expr, { within }) : call.valueOf(expr),
      );
    }
    const given = component.providers.find(({ provider }) => provider.package === packageName);
    if (given) return given;
  }
  const provider = program.providers.find(({ address }) => address === plain);
  return (
    provider &&
    configure(provider, plain, needs(provider, call.expr, program.locals), (expr) => evaluation.valueOf(expr))
  );
}
