import { createHash } from "node:crypto";
import { escapeMarkup } from "../terminal/markup.ts";
import { printable } from "../terminal/printable.ts";
import { COLUMN_GAP, layOut, ROW_GAP, type Box, type Size } from "./layout.ts";
import { caption, type Edge, type Graph, type GraphNode } from "./model.ts";
import { SCRIPT, STYLE } from "./page-assets.ts";

/** Of the page's monospace font. */
const LETTER_WIDTH = 7.3;
const BOX_HEIGHT = 42;
const MARGIN = 24;

const text = (value: string): string => escapeMarkup(printable(value));

/** A box shows the block's name over the rest of its address. */
function lines(node: GraphNode): [name: string, rest: string] {
  const whole = caption(node);
  const dot = whole.lastIndexOf(".");
  return [whole.slice(dot + 1), whole.slice(0, dot).replace(/^unit\./, "")];
}

function measure(node: GraphNode): Size {
  const shown = node.children.length > 0 ? [caption(node)] : lines(node);
  return {
    width: Math.ceil(Math.max(10, ...shown.map(({ length }) => length)) * LETTER_WIDTH) + 24,
    height: BOX_HEIGHT,
  };
}

function drawNode(node: GraphNode, { x, y, width, height }: Box, parent: GraphNode | undefined): string {
  const isGroup = node.children.length > 0;
  const [name, rest] = lines(node);
  const words = isGroup
    ? `<text x="12" y="22" class="name">${text(caption(node))}</text>`
    : `<text x="12" y="18" class="name">${text(name)}</text><text x="12" y="33" class="type">${text(rest)}</text>`;
  const classes = [isGroup ? "group" : "block", node.kind, ...(node.instances?.length === 0 ? ["off"] : [])];
  const data = {
    address: node.address,
    parent: parent?.id ?? "",
    place: node.place ?? "",
    instances: JSON.stringify(node.instances ?? []),
  };
  const attributes = Object.entries(data).map(([key, value]) => `data-${key}="${text(value)}"`);
  return (
    `<g id="${node.id}" class="${classes.join(" ")}" transform="translate(${x} ${y})" tabindex="0" ${attributes.join(" ")}>` +
    `<rect width="${width}" height="${height}" rx="6"/>${words}</g>`
  );
}

const curve = (x1: number, y1: number, x2: number, y2: number): string =>
  `C${(x1 + x2) / 2} ${y1} ${(x1 + x2) / 2} ${y2} ${x2} ${y2}`;

function drawEdge({ from, to, kind }: Edge, boxes: ReadonlyMap<GraphNode, Box>): string {
  const [a, b] = [boxes.get(from), boxes.get(to)];
  if (!a || !b) throw new Error(`an edge from ${from.address} to ${to.address} leaves the graph`);
  const [x1, y1, x2, y2] = [a.x + a.width, a.y + BOX_HEIGHT / 2, b.x, b.y + BOX_HEIGHT / 2];
  // A long edge runs between two rows. Behind a row's boxes it would seem to join them.
  const lane = a.y > b.y ? b.y + BOX_HEIGHT + ROW_GAP / 2 : b.y - ROW_GAP / 2;
  const [enter, leave] = [x1 + COLUMN_GAP - 8, x2 - COLUMN_GAP + 8];
  const course =
    x2 - x1 > 3 * COLUMN_GAP
      ? `${curve(x1, y1, enter, lane)}H${leave}${curve(leave, lane, x2 - 8, y2)}`
      : curve(x1, y1, x2 - 8, y2);
  const path = `M${x1} ${y1}${course}H${x2}`;
  return `<path class="edge ${kind}" data-from="${from.id}" data-to="${to.id}" d="${path}"/>`;
}

function drawGraph(graph: Graph): string {
  const { boxes, width, height } = layOut(graph, measure);
  const parents = new Map([...boxes.keys()].flatMap((node) => node.children.map((child) => [child, node] as const)));
  const nodes = (groups: boolean): string[] =>
    [...boxes]
      .filter(([node]) => node.children.length > 0 === groups)
      .map(([node, box]) => drawNode(node, box, parents.get(node)));
  const [w, h] = [width + 2 * MARGIN, height + 2 * MARGIN];
  return [
    `<svg id="graph" width="${w}" height="${h}" viewBox="${-MARGIN} ${-MARGIN} ${w} ${h}">`,
    '<marker id="head" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="8" markerHeight="8" markerUnits="userSpaceOnUse">',
    '<path d="M0 0L8 4L0 8z"/></marker>',
    ...nodes(true),
    ...graph.edges.map((edge) => drawEdge(edge, boxes)),
    ...nodes(false),
    "</svg>",
  ].join("\n");
}

const allow = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

const key = (kind: string, meaning: string): string =>
  `<span><svg width="28" height="8"><path class="${kind}" d="M0 4H28"/></svg> ${meaning}</span>`;

/** One page that loads nothing, and may run only its own script. */
export function formatHtml(graph: Graph): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${allow(SCRIPT)}; style-src ${allow(STYLE)}">
<title>${text(graph.title)}</title>
<style>${STYLE}</style>
<header>
<h1>${text(graph.title)}</h1>
<input id="search" type="search" placeholder="Search by name, type or key" aria-label="Search">
<output id="count"></output>
<button id="out" aria-label="Zoom out">−</button><button id="in" aria-label="Zoom in">+</button><button id="fit">Fit</button>
${key("pending", "Pending value")}${key("resolved", "Resolved value")}${key("order", "depends_on or provider")}
</header>
<main>
${drawGraph(graph)}
</main>
<aside id="details" hidden></aside>
<script>${SCRIPT}</script>
</html>
`;
}
