/** A block. A stack and a component of `.iac` files hold others. */
export interface GraphNode {
  /** Letters and digits, so every format can write it as it is. */
  readonly id: string;
  readonly kind: "stack" | "component" | "unit" | "data" | "provider" | "input" | "output" | "remote";
  /** Within what holds it: `unit.aws_ec2_vpc.main`. */
  readonly address: string;
  /** `file:line`, from the stack's directory. */
  readonly place?: string;
  /** Full addresses. Absent where they depend on an input that has no value. */
  readonly instances?: readonly string[];
  /** In dependency order. */
  readonly children: readonly GraphNode[];
}

/** `pending`: a value that exists only during apply. `resolved`: an input's value. `order`: `depends_on`, or a provider. */
export type EdgeKind = "pending" | "resolved" | "order";

/** `to` needs `from`. */
export interface Edge {
  readonly from: GraphNode;
  readonly to: GraphNode;
  readonly kind: EdgeKind;
}

export interface Graph {
  readonly title: string;
  readonly nodes: readonly GraphNode[];
  /** At most one for each pair of nodes. */
  readonly edges: readonly Edge[];
}

export function caption({ address, instances }: GraphNode): string {
  return instances === undefined || instances.length === 1 ? address : `${address} ×${instances.length}`;
}
