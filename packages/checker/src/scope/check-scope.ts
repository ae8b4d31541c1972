import type { Input, Local, Output, Provider, Resource, Scope as ScopeIr } from "@ubx/ir";
import { componentAhead } from "@ubx/ir/internal";
import { checkValidations } from "../blocks/input.ts";
import { checkLocal } from "../blocks/local.ts";
import { checkOutput } from "../blocks/output.ts";
import { checkRemote } from "../blocks/remote.ts";
import { contextOf, type Scope } from "../context.ts";
import { checkImportTargets } from "../resources/import.ts";
import { checkProvider } from "../resources/providers.ts";
import { checkResource, type Head } from "../resources/resource.ts";
import { isResourceBlock } from "./declarations.ts";
import { buildGraph, type Edge, type Graph } from "./dependencies.ts";
import { checkAhead, untangled } from "./tangles.ts";

export interface CheckedScope extends ScopeIr {
  readonly providers: readonly Provider[];
}

/** Checks all that a stack or a module declares, or of its resources those in `only`. Its inputs are already bound. */
export function checkScope(scope: Scope, given: Graph = buildGraph(scope), only?: ReadonlySet<string>): CheckedScope {
  const { byAddress } = scope.declarations;
  const outer = contextOf(scope);
  const locals: Local[] = [];
  const resources: Resource[] = [];
  const providers: Provider[] = [];
  const order: string[] = [];

  /** For a resource, itself. For anything else, the resources that it needs. */
  const behind = new Map<string, readonly string[]>();
  const needs = (edges: readonly Edge[]): readonly string[] => {
    const lists = [...new Set(edges.map(({ to }) => behind.get(to) ?? []))].filter((list) => list.length > 0);
    return lists.length <= 1 ? (lists[0] ?? []) : [...new Set(lists.flat())];
  };

  const { graph, order: sorted } = untangled(given, scope);
  const heads = new Map<string, Head | undefined>();
  for (const address of sorted) {
    const block = byAddress.get(address);
    const edges = graph.get(address) ?? [];
    const context = { ...outer, entry: address };
    const component = componentAhead(address);
    if (component !== undefined && (!only || only.has(component))) {
      heads.set(component, checkAhead(component, context));
      order.push(address);
      behind.set(address, [component]);
    }
    for (const [other, readers] of scope.ahead) if (!behind.has(other)) readers.add(address);
    if (!block) continue;
    if (isResourceBlock(block)) {
      if (only && !only.has(address)) continue;
      const dependencies = heads.has(address) ? needs(edges).filter((other) => other !== address) : needs(edges);
      const made = checkResource(block, { address, edges, dependencies, head: heads.get(address) }, context);
      const shape = heads.has(address) ? scope.blocks.get(address)?.shape : undefined;
      if (shape?.kind === "component") scope.session.hints.learnOutputs(scope.path + address, shape.outputs);
      resources.push(...made);
      order.push(...made.map((resource) => resource.address));
      behind.set(address, [address]);
      continue;
    }
    if (block.kind === "LocalBlock") locals.push(checkLocal(block, context));
    else if (block.kind === "ProviderBlock") providers.push(...checkProvider(block, address, context));
    else if (block.kind === "RemoteBlock") checkRemote(block, context);
    order.push(address);
    behind.set(address, needs(edges));
  }

  const inputs: Input[] = [];
  const outputs: Output[] = [];
  for (const block of byAddress.values()) {
    const input = block.kind === "InputBlock" && scope.inputs.get(block.name.value)?.input;
    if (input) inputs.push({ ...input, validations: checkValidations(block, graph, outer) });
    else if (block.kind === "OutputBlock") outputs.push(checkOutput(block, outer));
  }
  for (const output of outputs) scope.outputs.set(output.name, output);
  checkImportTargets(outer);
  return { inputs, locals, resources, outputs, order, providers };
}
