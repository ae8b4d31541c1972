import type { Span } from "@ubx/diagnostics";
import type { Search, Word } from "./search.ts";
import { addressLength, type Occurrence } from "./symbol.ts";

/** An instance's key, or a name. */
const PIECE = /\[(?:\\?"(?:[^"\\]|\\[^"])*\\?"|[^\]])*\]|[\p{ID_Start}_][\p{ID_Continue}-]*/gu;

/**
 * Finds the names in a full address, bare or in quotes: `component.net["eu"].unit.aws_vpc.main`, or a test's `TYPE.NAME`.
 * It gives the components on the way, the last one too if the address ends in it.
 */
export function searchAddress(search: Search, span: Span, role: Occurrence["role"]): string[] | undefined {
  const words = [...search.text.slice(span.start, span.end).matchAll(PIECE)].flatMap(({ 0: name, index }): Word[] => {
    const start = span.start + index;
    return name.startsWith("[") ? [] : [{ name, span: { ...span, start, end: start + name.length } }];
  });
  if (addressLength(words[0]?.name ?? "") === 0) words.unshift({ name: "unit", span });

  const components: string[] = [];
  while (words.length > 0) {
    const part = words.splice(0, addressLength(words[0]?.name ?? "") || words.length);
    const labels = part.map(({ name }) => name);
    const way = [...components];
    search.add(part.at(-1), role, () => search.block(labels, search.through(way)));
    if (labels[0] !== "component") return undefined;
    components.push(labels[1] ?? "");
  }
  return components;
}
