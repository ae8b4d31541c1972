import type { Span } from "@ubx/diagnostics";
import type { Scope } from "../context.ts";
import { isResourceBlock, type Declaration } from "./declarations.ts";
import { edgesIn, type Graph } from "./dependencies.ts";

/** The part of a stack that an edit can affect. */
export interface Focus {
  /** The edited blocks, then all that read them, however indirectly. */
  readonly judged: readonly Span[];
  /** The addresses of those blocks, and of all that they read. */
  readonly needed: ReadonlySet<string>;
}

/** Other blocks, such as inputs and policies, reach further than the graph shows. */
const canBeFocused = (block: Declaration): boolean =>
  isResourceBlock(block) || block.kind === "LocalBlock" || block.kind === "OutputBlock";

function closure(starts: Iterable<string>, next: (address: string) => readonly string[] | undefined): Set<string> {
  const found = new Set(starts);
  for (const address of found) for (const other of next(address) ?? []) found.add(other);
  return found;
}

/** Nothing if `edit` touches a block that cannot be focused. An edit between blocks affects none. */
export function focusOn(edit: Span, graph: Graph, scope: Scope): Focus | undefined {
  const { byAddress } = scope.declarations;
  const edited = new Map(
    [...byAddress].filter(
      ([, { span }]) => span.file === edit.file && span.start <= edit.end && edit.start <= span.end,
    ),
  );
  if (![...edited.values()].every(canBeFocused)) return undefined;

  const reads = new Map<string, readonly string[]>();
  const readers = new Map<string, string[]>();
  for (const [address, block] of byAddress) {
    const edges = block.kind === "OutputBlock" ? edgesIn(block.body, scope) : (graph.get(address) ?? []);
    const targets = edges.map(({ to }) => to);
    reads.set(address, targets);
    for (const target of targets) if (!readers.get(target)?.push(address)) readers.set(target, [address]);
  }
  const judged = closure(edited.keys(), (address) => readers.get(address));
  return {
    judged: [...judged].flatMap((address) => byAddress.get(address)?.span ?? []),
    needed: closure(judged, (address) => reads.get(address)),
  };
}
