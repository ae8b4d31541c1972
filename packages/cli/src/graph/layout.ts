// Places nodes in columns, with what is needed to the left. Each group is laid out alone, and is one box to its parent.
// It crosses more edges than a general layout would, but takes linear time, and lets an edge end at a group.
// dagre throws on such an edge and overflows the stack on a chain of 3,000. It and ELK take seconds for 1,000 nodes.
import type { Graph, GraphNode } from "./model.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

export interface Layout extends Size {
  /** A group comes before what it holds. */
  readonly boxes: ReadonlyMap<GraphNode, Box>;
}

export const COLUMN_GAP = 64;
export const ROW_GAP = 20;
const PADDING = 16;
const HEADING = 44;
const LOOSE_COLUMNS = 4;

/** A node among its siblings. */
interface Item {
  readonly node: GraphNode;
  readonly size: Size;
  readonly inner: Layout | undefined;
  readonly needs: Item[];
  readonly users: Item[];
  column: number;
  y?: number;
}

type Needs = ReadonlyMap<GraphNode, ReadonlySet<GraphNode>>;

/** Each edge, raised to the two siblings that hold its ends. */
function siblingNeeds({ nodes, edges }: Graph): Needs {
  const ways = new Map<GraphNode, readonly GraphNode[]>();
  const note = (node: GraphNode, above: readonly GraphNode[]): void => {
    ways.set(node, [...above, node]);
    for (const child of node.children) note(child, [...above, node]);
  };
  for (const node of nodes) note(node, []);
  const needs = new Map<GraphNode, Set<GraphNode>>();
  for (const { from, to } of edges) {
    const [fromWay = [], toWay = []] = [ways.get(from), ways.get(to)];
    const fork = fromWay.findIndex((node, depth) => node !== toWay[depth]);
    const [needed, user] = [fromWay[fork], toWay[fork]];
    if (needed && user) needs.set(user, (needs.get(user) ?? new Set<GraphNode>()).add(needed));
  }
  return needs;
}

const most = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b), 0);

/** The parts that no edge joins. Items without any edge make up the last. */
function islands(items: readonly Item[]): Item[][] {
  const islandOf = new Map<Item, Item[]>();
  const loose: Item[] = [];
  for (const item of items) {
    if (!islandOf.has(item)) {
      const joined = new Set([item]);
      for (const { needs, users } of joined) for (const other of [...needs, ...users]) joined.add(other);
      const island = joined.size > 1 ? [] : loose;
      for (const member of joined) islandOf.set(member, island);
    }
    islandOf.get(item)?.push(item);
  }
  return [...new Set(islandOf.values())].sort((a, b) => Number(a === loose) - Number(b === loose));
}

function assignColumns(items: readonly Item[]): void {
  for (const item of items) item.column = most(item.needs.map(({ column }) => column + 1));
  // What needs nothing moves up to its first user.
  for (const item of items)
    if (item.needs.length === 0 && item.users.length > 0)
      item.column = item.users.reduce((first, { column }) => Math.min(first, column), Infinity) - 1;
  const loose = items.filter(({ needs, users }) => needs.length + users.length === 0);
  for (const [index, item] of loose.entries()) item.column = index % LOOSE_COLUMNS;
}

/** Each last item takes a band of rows, with all that it needs and that has no place yet. So a chain reads along one row. */
function assignRows(items: readonly Item[]): void {
  const free: number[] = [];
  for (const end of items.filter(({ users }) => users.length === 0)) {
    const band = new Set([end]);
    for (const item of band) for (const needed of item.needs) if (needed.y === undefined) band.add(needed);
    const top = most([...band].map(({ column }) => free[column] ?? 0));
    for (const item of band) {
      item.y = Math.max(top, free[item.column] ?? 0);
      free[item.column] = item.y + item.size.height + ROW_GAP;
    }
  }
}

function columnLefts(items: readonly Item[]): number[] {
  const widths: number[] = [];
  for (const { column, size } of items) widths[column] = Math.max(widths[column] ?? 0, size.width);
  const lefts = [0];
  for (const width of widths) lefts.push((lefts.at(-1) ?? 0) + width + COLUMN_GAP);
  return lefts;
}

function arrange(nodes: readonly GraphNode[], needs: Needs, measure: (node: GraphNode) => Size): Layout {
  const byNode = new Map<GraphNode, Item>();
  for (const node of nodes) {
    const inner = node.children.length > 0 ? arrange(node.children, needs, measure) : undefined;
    const own = measure(node);
    const size = inner
      ? { width: Math.max(own.width, inner.width + 2 * PADDING), height: HEADING + inner.height + PADDING }
      : own;
    const before = [...(needs.get(node) ?? [])].flatMap((needed) => byNode.get(needed) ?? []);
    const item: Item = { node, size, inner, needs: before, users: [], column: 0 };
    for (const needed of before) needed.users.push(item);
    byNode.set(node, item);
  }

  const boxes = new Map<GraphNode, Box>();
  let top = 0;
  for (const island of islands([...byNode.values()])) {
    assignColumns(island);
    assignRows(island);
    const lefts = columnLefts(island);
    for (const { node, size, inner, column, y: row = 0 } of island) {
      const [x, y] = [lefts[column] ?? 0, top + row];
      boxes.set(node, { ...size, x, y });
      for (const [child, box] of inner?.boxes ?? [])
        boxes.set(child, { ...box, x: x + PADDING + box.x, y: y + HEADING + box.y });
    }
    top += most(island.map(({ y = 0, size }) => y + size.height)) + ROW_GAP;
  }
  const all = [...boxes.values()];
  return {
    boxes,
    width: most(all.map((box) => box.x + box.width)),
    height: most(all.map((box) => box.y + box.height)),
  };
}

/** `measure` gives the size of a node's own text. */
export function layOut(graph: Graph, measure: (node: GraphNode) => Size): Layout {
  return arrange(graph.nodes, siblingNeeds(graph), measure);
}
