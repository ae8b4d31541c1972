import type { Span } from "@ubx/diagnostics";
import { childNodes, type Node, type PendingRef, type ResolvedRef } from "@ubx/parser";
import type { Scope } from "../context.ts";
import { packagesOf } from "../resources/packages.ts";
import { choicesOf } from "../resources/provider-choices.ts";
import { blockReference, fieldName } from "./block-references.ts";
import { isResourceBlock, type Declaration } from "./declarations.ts";

export interface Edge {
  readonly to: string;
  readonly span: Span;
  /** A provider that serves the block without being named in it. */
  readonly implied?: true;
  /** A provider that is handed to a slot of the component. */
  readonly fillsSlot?: boolean;
}

/** What each local, resource, provider and remote needs before it, by address and in the order written. */
export type Graph = ReadonlyMap<string, readonly Edge[]>;

function targetOf(node: ResolvedRef | PendingRef, { session }: Scope): string | undefined {
  if (node.stack) return `remote.${node.root.name}`;
  return node.root.name === "local"
    ? `local.${fieldName(node.steps[0])}`
    : blockReference(node, session.host.schemas)?.address;
}

/** The declarations that a piece of source refers to. */
export function edgesIn(start: Node, scope: Scope, edges: Edge[] = []): Edge[] {
  if (start.kind === "ResolvedRef" || start.kind === "PendingRef") {
    const to = targetOf(start, scope);
    if (to !== undefined && scope.declarations.byAddress.has(to)) edges.push({ to, span: start.span });
  }
  for (const child of childNodes(start)) edgesIn(child, scope, edges);
  return edges;
}

/** Whether `from` needs something that passes the test, however indirectly. */
export function reaches(graph: Graph, from: string, test: (address: string) => boolean): boolean {
  const found = new Set([from]);
  for (const address of found) {
    if (test(address)) return true;
    for (const { to } of graph.get(address) ?? []) found.add(to);
  }
  return false;
}

export function buildGraph(scope: Scope): Graph {
  const { byAddress } = scope.declarations;
  const graph = new Map<string, Edge[]>();
  const resources: [string, Declaration, Edge[]][] = [];
  for (const [address, block] of byAddress) {
    if (
      !isResourceBlock(block) &&
      block.kind !== "LocalBlock" &&
      block.kind !== "ProviderBlock" &&
      block.kind !== "RemoteBlock"
    )
      continue;
    const edges = edgesIn(block.body, scope);
    const adoption = block.kind === "UnitBlock" && byAddress.get(`import${address.slice("unit".length)}`);
    if (adoption) edgesIn(adoption.body, scope, edges);
    graph.set(address, edges);
    resources.push([address, block, edges]);
  }

  const defaults = [...graph.keys()].filter((address) => /^provider\.[^.]+$/.test(address));
  const opaque: [string, Edge[], Edge][] = [];
  for (const [address, block, edges] of resources) {
    if (!isResourceBlock(block)) continue;
    const choices = choicesOf(block, scope);
    for (const { node, named, target } of choices)
      if (named && graph.has(named.address))
        edges.push({ to: named.address, span: node.span, fillsSlot: target?.isSlot });
    const packages = defaults.length > 0 ? packagesOf(block, scope) : undefined;
    for (const to of defaults) {
      const name = to.slice("provider.".length);
      const edge = { to, span: block.header, implied: true } as const;
      if (choices.some(({ named, target }) => named?.package === name && !target?.isSlot)) continue;
      if (packages?.known.has(name)) edges.push(edge);
      else if (packages?.opaque) opaque.push([address, edges, edge]);
    }
  }
  // What an npm component makes cannot be seen, so it gets every provider that is not itself made from it.
  for (const [address, edges, edge] of opaque)
    if (!reaches(graph, edge.to, (other) => other === address)) edges.push(edge);
  return graph;
}
