// Components that feed each other. One of them is read ahead of its turn, and their parts are then put in order.
import type { Span } from "@ubx/diagnostics";
import type { Program, Type } from "@ubx/ir";
import { aheadEntry, componentAhead, orderParts, readsAhead, type Part } from "@ubx/ir/internal";
import type { Block, BodyItem } from "@ubx/parser";
import type { CheckContext, Scope } from "../context.ts";
import { writtenName } from "../early/state.ts";
import { checkHead, type Head } from "../resources/resource.ts";
import { ANY } from "../types/basic.ts";
import type { Declaration } from "./declarations.ts";
import type { Edge, Graph } from "./dependencies.ts";
import { dependencyOrder, describeCycle, type Cycle } from "./order.ts";

const HEAD = ["when", "count", "for_each"];

function liesIn(names: readonly string[], block: Declaration | undefined, { span }: Edge): boolean {
  const holds = (item: BodyItem): boolean =>
    item.span.file === span.file && item.span.start <= span.start && span.end <= item.span.end;
  return block?.body.items.some((item) => names.includes(item.name.name) && holds(item)) ?? false;
}

/** A value may be read ahead. A whole component cannot be waited for ahead, and cannot decide which instances exist. */
function canReadAhead({ address, edge: { to } }: Cycle[number], graph: Graph, scope: Scope): boolean {
  const { byAddress } = scope.declarations;
  const [reader, block] = [byAddress.get(address), byAddress.get(to)];
  if (!reader || block?.kind !== "ComponentBlock") return false;
  if (scope.session.components.load(block, scope.directory)?.kind !== "local") return false;
  return !graph
    .get(address)
    ?.some((edge) => edge.to === to && liesIn([...HEAD, "depends_on", "lifecycle"], reader, edge));
}

/** Leads one edge of the cycle to a component's head, if it can. */
function cut(cycle: Cycle, graph: Map<string, readonly Edge[]>, scope: Scope): boolean {
  const { hints } = scope.session;
  const possible = cycle.filter((step) => canReadAhead(step, graph, scope));
  const { address, edge } =
    possible.findLast((step) => !hints.isKeptInOrder(scope.path + step.edge.to)) ?? possible.at(-1) ?? {};
  if (address === undefined || !edge) return false;
  const [component, head] = [edge.to, aheadEntry(edge.to)];
  if (!graph.has(head)) {
    const edges = graph.get(component) ?? [];
    graph.set(
      head,
      edges.filter((one) => liesIn(HEAD, scope.declarations.byAddress.get(component), one)),
    );
    graph.set(component, [{ to: head, span: edge.span }, ...edges]);
  }
  graph.set(
    address,
    (graph.get(address) ?? []).map((one) => (one.to === component ? { ...one, to: head } : one)),
  );
  hints.ownModules();
  return true;
}

/** The scope's `order`, with the graph that it follows. The cycles that are left are reported. */
export function untangled(given: Graph, scope: Scope): { readonly graph: Graph; readonly order: readonly string[] } {
  for (let graph = given; ;) {
    const cycles: Cycle[] = [];
    const order = dependencyOrder(graph, (cycle) => cycles.push(cycle));
    if (cycles.length === 0) return { graph, order };
    const changed = new Map(graph);
    if (!cycles.some((cycle) => cut(cycle, changed, scope))) {
      const written = (entry: string): string => componentAhead(entry) ?? entry;
      for (const cycle of cycles) {
        const steps = cycle.map(({ address, edge }) => ({
          address: written(address),
          edge: { ...edge, to: written(edge.to) },
        }));
        scope.session.report(
          describeCycle(steps.filter(({ address, edge }) => address !== edge.to || steps.length === 1)),
        );
      }
      return { graph, order };
    }
    graph = changed;
  }
}

/** Makes a component's name known before its arguments are checked. Its outputs have the types that an earlier pass found. */
export function checkAhead(address: string, context: CheckContext): Head | undefined {
  const { scope } = context;
  const block = scope.declarations.byAddress.get(address);
  const component =
    block?.kind === "ComponentBlock" ? scope.session.components.load(block, scope.directory) : undefined;
  if (block?.kind !== "ComponentBlock" || component?.kind !== "local") return undefined;
  const head = checkHead(block, address, context);
  const declared = [...component.declarations.byAddress.values()].filter(({ kind }) => kind === "OutputBlock");
  const outputs =
    scope.session.hints.outputsOf(scope.path + address) ??
    new Map<string, Type>(declared.map(({ name }) => [name.value, ANY]));
  scope.blocks.set(address, { type: head.type, shape: { kind: "component", outputs } });
  scope.ahead.set(address, new Set());
  return head;
}

function blockOf({ site, entry }: Part, root: Scope): Block | undefined {
  const scope = "id" in site.scope ? root.session.moduleScopes.get(String(site.scope.id)) : root;
  return scope?.declarations.byAddress.get(writtenName(entry).replace(/^early\./, "output."));
}

const nameOf = ({ site, entry }: Part): string => site.prefix + writtenName(entry).replace(/^early\./, "output.");

/** Reports a resource or a value that waits for itself by way of components, and tells whether there is one. */
export function reportTrueCycle(program: Program, root: Scope): boolean {
  const { cycle } = readsAhead(program) ? orderParts(program) : { cycle: undefined };
  const steps = cycle?.flatMap((part, at): Cycle => {
    const next = cycle[(at + 1) % cycle.length] ?? part;
    const argument =
      part.entry.startsWith("input.") && part.site.caller?.block.props.find(({ key }) => part.entry === `input.${key}`);
    const span: Span | undefined =
      (argument ? root.session.spans.get(argument.value) : undefined) ?? blockOf(part, root)?.header;
    const implied = next.entry.startsWith("provider.") ? true : undefined;
    return span ? [{ address: nameOf(part), edge: { to: nameOf(next), span, implied } }] : [];
  });
  if (steps) root.session.report(describeCycle(steps));
  return steps !== undefined;
}
