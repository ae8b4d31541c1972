// Puts what decisions have used of the early scopes into the IR.
import type { Module, Prop, Resource, Scope as ScopeIr } from "@ubx/ir";
import type { Scope } from "../context.ts";
import type { BlockAdditions } from "./state.ts";

const propsOf = (values: ReadonlyMap<string, Prop["value"]>): Prop[] =>
  [...values].map(([key, value]) => ({ key, value }));

function withAdditions(resource: Resource, { props, early, dependsOn, asked }: BlockAdditions): Resource {
  return {
    ...resource,
    props: propsOf(new Map([...resource.props.map(({ key, value }) => [key, value] as const), ...props])),
    depends_on: [...new Set([...resource.depends_on, ...dependsOn])],
    ...(early.size > 0 && { early: propsOf(early) }),
    ...(asked && { known_at_plan: [...asked].sort() }),
  };
}

function orderWith(order: readonly string[], { early }: Scope): string[] {
  const around = new Map<string, string[]>();
  for (const [name, { before, after }] of early.locals) {
    const place = after === undefined ? `before ${before ?? ""}` : `after ${after}`;
    // A revealed value may be computed from one that was revealed, and so numbered, before it.
    around.set(
      place,
      [...(around.get(place) ?? []), `local.${name}`].sort(new Intl.Collator("en", { numeric: true }).compare),
    );
  }
  const at = (place: string): string[] => around.get(place) ?? [];
  return [...order.flatMap((entry) => [...at(`before ${entry}`), entry, ...at(`after ${entry}`)]), ...at("before ")];
}

/** `renamed` gives the module that stands for each one that has been dropped. */
export function assembled<Ir extends ScopeIr>(ir: Ir, scope: Scope, renamed: ReadonlyMap<string, string>): Ir {
  const { locals, inputs, outputs, providers, blocks } = scope.early;
  const resources = ir.resources.map((resource) => {
    const [additions, module] = [blocks.get(resource.address), renamed.get(resource.module ?? "")];
    const added = additions ? withAdditions(resource, additions) : resource;
    return module === undefined ? added : { ...added, module };
  });
  return {
    ...ir,
    inputs: [...ir.inputs, ...inputs.values()],
    locals: [...ir.locals, ...[...locals.values()].map(({ local }) => local)],
    resources,
    order: locals.size > 0 ? orderWith(ir.order, scope) : ir.order,
    ...(ir.providers && {
      providers: ir.providers.map((one) => ({ ...one, props: providers.get(one.address) ?? one.props })),
    }),
    ...(outputs.size > 0 && { early_outputs: propsOf(outputs) }),
  };
}

/** Where each component block has had a module of its own, those that have come out alike are made one again. */
export function assembledModules({ session }: Scope): { modules: Module[]; renamed: ReadonlyMap<string, string> } {
  const renamed = new Map<string, string>();
  const byText = new Map<string, Module>();
  for (const [id, module] of session.modules) {
    const scope = session.moduleScopes.get(id);
    const whole = scope ? assembled(module, scope, renamed) : module;
    const text = session.hints.hasOwnModules ? JSON.stringify({ ...whole, id: undefined }) : id;
    const same = byText.get(text);
    if (same) renamed.set(id, same.id);
    else byText.set(text, whole);
  }
  return { modules: [...byText.values()], renamed };
}
