// Which provider block a secret in a cloud is read with.
import type { Deferral, Evaluation, Expr, Instance, Program } from "@ubx/plugin-sdk";
import { Refusal } from "../refusal.ts";
import { lineage } from "./dependencies.ts";

export type Configured = Instance["providers"][number];

function holds(part: unknown, expr: Expr): boolean {
  return (
    part === expr ||
    (typeof part === "object" && part !== null && Object.values(part).some((inner) => holds(inner, expr)))
  );
}

/** Inside a component it is the component's provider, and elsewhere the stack's block without an alias. */
export function secretProvider(
  packageName: string,
  call: Deferral,
  program: Program,
  evaluation: Evaluation,
): Configured | undefined {
  const plain = `provider.${packageName}`;
  const module = program.modules.find((candidate) => holds(candidate, call.expr));
  if (module) {
    const instance = evaluation.instances.find(({ address }) => address === call.address);
    const component = instance && lineage(instance).find(({ resource }) => resource.module === module.id);
    if (!component)
      throw new Refusal("it reads a secret in a component whose instance is not known", { unknown: true });
    const own = module.providers?.find(({ address }) => address === plain);
    if (own) {
      const within = evaluation.instances.find(({ parent }) => parent === component);
      if (!within) throw new Refusal(`it reads a secret with the ${plain} of a component that has no unit or lookup`);
      const props = own.props.map(({ key, value }) => [key, evaluation.valueOf(value, { within })]);
      return { provider: own, address: `${component.address}.${plain}`, props: Object.fromEntries(props) };
    }
    const given = component.providers.find(({ provider }) => provider.package === packageName);
    if (given) return given;
  }
  const provider = program.providers.find(({ address }) => address === plain);
  const props = provider?.props.map(({ key, value }) => [key, evaluation.valueOf(value)]) ?? [];
  return provider && { provider, address: plain, props: Object.fromEntries(props) };
}
