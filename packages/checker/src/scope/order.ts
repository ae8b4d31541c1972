import { diagnostic, type Diagnostic } from "@ubx/diagnostics";
import type { Edge, Graph } from "./dependencies.ts";

/** Of a very long cycle, this many steps are shown. */
const SHOWN_STEPS = 30;

interface Visit {
  readonly address: string;
  readonly edges: readonly Edge[];
  next: number;
}

/** Each declaration of a cycle, with the edge that leads to the next. */
export type Cycle = readonly { readonly address: string; readonly edge: Edge }[];

export function describeCycle(visits: Cycle): Diagnostic {
  const steps = visits.slice(0, SHOWN_STEPS);
  const related = steps.map(({ address, edge }) => ({
    span: edge.span,
    message: `${address} ${edge.implied ? "is served by" : "needs"} ${edge.to}`,
  }));
  const names = [
    ...steps.map(({ address }) => address),
    ...(visits.length > steps.length ? ["..."] : []),
    visits[0]?.address,
  ];
  const help = steps.some(({ edge }) => edge.implied)
    ? "a provider's settings cannot depend on a block that uses that provider: give that block another provider, with an alias"
    : "remove one of these references; where two resources need each other, one side is often a resource of its own, such as a rule or an attachment";
  const message =
    visits.length === 1 ? `${names[0]} depends on itself` : `these depend on each other: ${names.join(" -> ")}`;
  return diagnostic("dependency-cycle", related[0]?.span, message, { related, help });
}

/**
 * Every address after all that it needs, and otherwise as written. A tangle of cycles is reported once.
 * The walk keeps its own stack, because a chain of references may be far longer than the call stack is deep.
 */
export function dependencyOrder(graph: Graph, report: (cycle: Cycle) => void): string[] {
  const order: string[] = [];
  const stack: Visit[] = [];
  /** Its place on the stack, or -1 once it is done. */
  const places = new Map<string, number>();
  /** The stack is part of a reported cycle up to here. */
  let reported = -1;
  const enter = (address: string): void => {
    places.set(address, stack.length);
    stack.push({ address, edges: graph.get(address) ?? [], next: 0 });
  };

  for (const start of graph.keys()) {
    if (!places.has(start)) enter(start);
    for (let visit; (visit = stack.at(-1));) {
      const edge = visit.edges[visit.next++];
      const place = edge && places.get(edge.to);
      if (!edge) {
        places.set(visit.address, -1);
        order.push(visit.address);
        stack.pop();
        reported = Math.min(reported, stack.length - 1);
      } else if (place === undefined) enter(edge.to);
      else if (place > reported) {
        report(
          stack
            .slice(place)
            .flatMap(({ address, edges, next }) => edges.slice(next - 1, next).map((one) => ({ address, edge: one }))),
        );
        reported = stack.length - 1;
      }
    }
  }
  return order;
}
