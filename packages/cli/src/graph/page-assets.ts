// The page's style and behaviour. Users' text reaches the script only through the document, and goes back only as text nodes.

export const STYLE: string = `
:root { color-scheme: light dark; --ink: light-dark(#1f2430, #e3e6ec); --faint: light-dark(#667085, #98a2b3);
  --paper: light-dark(#fff, #15181e); --line: light-dark(#c5cbd6, #434b5a); --pending: light-dark(#c2570c, #f5a35c);
  --accent: light-dark(#1d5fd6, #7fb0ff); }
body { margin: 0; height: 100vh; display: grid; grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto;
  font: 14px system-ui, sans-serif; color: var(--ink); background: var(--paper); }
header { grid-column: 1 / -1; display: flex; flex-wrap: wrap; gap: 8px; align-items: center; padding: 10px 16px;
  border-bottom: 1px solid var(--line); }
header span { margin-left: 8px; color: var(--faint); }
h1 { margin: 0 8px 0 0; font-size: 16px; }
input { width: 240px; padding: 4px 8px; font: inherit; }
output { flex: 1; color: var(--faint); white-space: nowrap; }
main { overflow: auto; }
aside { width: 360px; padding: 0 16px; overflow: auto; border-left: 1px solid var(--line); overflow-wrap: anywhere; }
aside h2, aside li, text { font: 12px ui-monospace, Menlo, Consolas, monospace; }
aside h2 { margin-top: 16px; font-weight: bold; }
aside h3 { font-size: 14px; margin-bottom: 4px; }
aside ul { margin: 0; padding: 0; list-style: none; }
aside li { margin: 4px 0; }
aside a { color: var(--accent); }
g { cursor: pointer; outline: none; }
rect { fill: var(--paper); stroke: var(--faint); }
text { fill: var(--ink); }
.name { font-weight: bold; }
.type, marker { fill: var(--faint); }
.group rect { fill: var(--faint); fill-opacity: .07; stroke: var(--line); }
.block.data rect { fill: light-dark(#eef7f0, #1a2a20); }
.block.provider rect { fill: light-dark(#f4effc, #261f36); }
.block.input rect, .block.output rect, .block.remote rect { fill: light-dark(#edf3fe, #18233a); stroke: var(--line); }
.off rect { stroke-dasharray: 3 3; }
.off text { fill: var(--faint); }
.pending, .resolved, .order { fill: none; stroke-width: 1.2; }
.pending { stroke: var(--pending); stroke-dasharray: 5 3; }
.resolved { stroke: var(--line); }
.order { stroke: var(--faint); stroke-width: 2; }
.edge { marker-end: url(#head); opacity: .65; }
.filtered .edge:not(.lit) { opacity: .06; }
.filtered .block:not(.lit) text, .filtered .block:not(.lit) rect { stroke-opacity: .2; fill-opacity: .25; }
.edge.lit { opacity: 1; }
g.chosen rect, g:focus-visible rect { stroke: var(--accent); stroke-width: 2.5; }
`;

export const SCRIPT: string = `
const byId = (id) => document.getElementById(id);
const [graph, search, count, details] = ["graph", "search", "count", "details"].map(byId);
const nodes = [...graph.querySelectorAll("g")];
const edges = [...graph.querySelectorAll(".edge")];
const addressOf = ({ dataset }) => (dataset.parent ? addressOf(byId(dataset.parent)) + "." : "") + dataset.address;
const instancesOf = (node) => JSON.parse(node.dataset.instances);
const words = new Map(nodes.map((node) => [node, [addressOf(node), ...instancesOf(node)].join("\\n").toLowerCase()]));
const reveal = (node) => node.querySelector("text").scrollIntoView({ block: "center", inline: "center" });

function element(tag, ...children) {
  const made = document.createElement(tag);
  for (const child of children) made.append(child);
  return made;
}

function light(lit, chosen) {
  graph.classList.toggle("filtered", lit !== undefined);
  for (const part of [...nodes, ...edges]) {
    part.classList.toggle("lit", lit?.has(part) ?? false);
    part.classList.toggle("chosen", part === chosen);
  }
  details.hidden = chosen === undefined;
}

function link(node, note = "") {
  const anchor = element("a", addressOf(node));
  anchor.href = "#";
  anchor.onclick = (event) => {
    event.preventDefault();
    choose(node);
    reveal(node);
  };
  return element("li", anchor, note);
}

function section(title, items) {
  if (items.length > 0) details.append(element("h3", title + " (" + items.length + ")"), element("ul", ...items));
}

function choose(node) {
  const needs = edges.filter((edge) => edge.dataset.to === node.id);
  const users = edges.filter((edge) => edge.dataset.from === node.id);
  const ends = (edge) => [edge, byId(edge.dataset.from), byId(edge.dataset.to)];
  const inside = nodes.filter((other) => addressOf(other).startsWith(addressOf(node) + "."));
  light(new Set([node, ...inside, ...needs.flatMap(ends), ...users.flatMap(ends)]), node);
  const note = (edge) => (edge.classList.contains("pending") ? " Pending" : "");
  details.replaceChildren(element("h2", addressOf(node)), element("p", node.dataset.place));
  section("Needs", needs.map((edge) => link(byId(edge.dataset.from), note(edge))));
  section("Needed by", users.map((edge) => link(byId(edge.dataset.to), note(edge))));
  section("Instances", instancesOf(node).map((address) => element("li", address)));
}

function find() {
  const wanted = search.value.trim().toLowerCase();
  const found = wanted === "" ? [] : nodes.filter((node) => words.get(node).includes(wanted));
  light(wanted === "" ? undefined : new Set(found));
  count.value = wanted === "" ? graph.querySelectorAll(".block").length + " blocks" : found.length + " found";
  if (found.length === 0) return;
  details.hidden = false;
  details.replaceChildren();
  section("Found", found.map((node) => link(node)));
  reveal(found[0]);
}

const { width, height } = graph.viewBox.baseVal;
const view = graph.parentElement;
let scale = 1;
function zoom(to) {
  const [left, top] = [view.scrollLeft / scale, view.scrollTop / scale];
  scale = Math.min(2, Math.max(0.02, to));
  graph.setAttribute("width", width * scale);
  graph.setAttribute("height", height * scale);
  view.scrollTo(left * scale, top * scale);
}

search.oninput = find;
byId("in").onclick = () => zoom(scale * 1.25);
byId("out").onclick = () => zoom(scale / 1.25);
byId("fit").onclick = () => zoom(Math.min(1, view.clientWidth / width, (view.clientHeight - 4) / height));
view.onclick = ({ target }) => (target.closest("g") ? choose(target.closest("g")) : find());
document.onkeydown = ({ key, target }) => {
  if (key === "Enter" && target.matches("g")) choose(target);
  if (key === "Escape") find();
};
find();
zoom(Math.min(1, Math.max(0.7, (view.clientWidth - 20) / width)));
`;
