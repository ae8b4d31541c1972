import { children, type Expr } from "@ubx/ir";
import type { EdgeKind, GraphNode } from "./model.ts";

/** The nodes that a value comes from. */
export type Sources = ReadonlyMap<GraphNode, EdgeKind>;

/** What the names of one stack or component stand for. Locals and a component's boundary are no nodes: values pass through. */
export interface Names {
  /** By `input.NAME`, `local.NAME`, and the address of each block that is drawn as one box. */
  readonly values: Map<string, Sources>;
  /** The outputs of each component that is drawn with its contents, by its address. */
  readonly outputs: Map<string, ReadonlyMap<string, Sources>>;
  stackOutput(stack: string, name: string): GraphNode;
}

function named(expr: Expr, names: Names): Iterable<Sources | undefined> {
  switch (expr.kind) {
    case "input":
    case "local":
      return [names.values.get(`${expr.kind}.${expr.name}`)];
    case "instances":
      return [names.values.get(expr.block)];
    case "stack_output":
      return [new Map([[names.stackOutput(expr.stack, expr.name), "pending"]])];
    case "read": {
      const { type } = expr.instance;
      const outputs = type.kind === "instance" ? names.outputs.get(type.block) : undefined;
      return expr.attribute === undefined ? (outputs?.values() ?? []) : [outputs?.get(expr.attribute)];
    }
    default:
      return [];
  }
}

export function sourcesOf(exprs: readonly (Expr | null | undefined)[], names: Names): Sources {
  const found = new Map<GraphNode, EdgeKind>();
  const queue = exprs.filter((expr) => expr != null);
  for (const expr of queue) {
    for (const sources of named(expr, names)) for (const [node, kind] of sources ?? []) found.set(node, kind);
    for (const child of children(expr)) queue.push(child);
  }
  return found;
}
