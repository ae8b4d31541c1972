import { caption, type Edge, type EdgeKind, type Graph, type GraphNode } from "./model.ts";

const STYLES: Readonly<Record<EdgeKind, readonly string[]>> = {
  pending: ["style=dashed", 'label="Pending"'],
  resolved: [],
  order: ["style=bold"],
};

const quote = (text: string): string => `"${text.replace(/["\\]/g, "\\$&")}"`;
const isGroup = (node: GraphNode): boolean => node.children.length > 0;

function statements(node: GraphNode): string[] {
  const label = `label=${quote(caption(node))}`;
  if (isGroup(node)) {
    const inside = [`${label};`, ...node.children.flatMap(statements)];
    return [`subgraph cluster_${node.id} {`, ...inside.map((line) => `  ${line}`), "}"];
  }
  const isValue = node.kind === "input" || node.kind === "output" || node.kind === "remote";
  return [`${node.id} [${label}${isValue ? ", style=rounded" : ""}];`];
}

/** DOT has no edge to a cluster: it goes to a node inside, and is cut off at the border. */
function anchor(node: GraphNode): string {
  const [first] = node.children;
  return first ? anchor(first) : node.id;
}

function arrow({ from, to, kind }: Edge): string {
  const attributes = [
    ...STYLES[kind],
    ...(isGroup(from) ? [`ltail=cluster_${from.id}`] : []),
    ...(isGroup(to) ? [`lhead=cluster_${to.id}`] : []),
  ];
  return `${anchor(from)} -> ${anchor(to)}${attributes.length > 0 ? ` [${attributes.join(", ")}]` : ""};`;
}

export function formatDot({ title, nodes, edges }: Graph): string {
  const lines = [
    "rankdir=LR;",
    "compound=true;",
    "node [shape=box];",
    ...nodes.flatMap(statements),
    ...edges.map(arrow),
  ];
  return `digraph ${quote(title)} {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
}
