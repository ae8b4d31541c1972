import { caption, type EdgeKind, type Graph, type GraphNode } from "./model.ts";

const ARROWS: Readonly<Record<EdgeKind, string>> = { pending: "-.->|Pending|", resolved: "-->", order: "==>" };

function statements(node: GraphNode): string[] {
  // An address is made of identifiers, and holds nothing that Mermaid would read as markup.
  const label = `"${caption(node)}"`;
  if (node.children.length > 0)
    return [`subgraph ${node.id}[${label}]`, ...node.children.flatMap(statements).map((line) => `  ${line}`), "end"];
  const isValue = node.kind === "input" || node.kind === "output" || node.kind === "remote";
  return [isValue ? `${node.id}([${label}])` : `${node.id}[${label}]`];
}

export function formatMermaid({ nodes, edges }: Graph): string {
  const arrows = edges.map(({ from, to, kind }) => `${from.id} ${ARROWS[kind]} ${to.id}`);
  return `flowchart LR\n${[...nodes.flatMap(statements), ...arrows].map((line) => `  ${line}\n`).join("")}`;
}
