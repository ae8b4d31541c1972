import { SourceFile, type Span } from "@ubx/diagnostics";
import { parse } from "@ubx/parser";
import type { ParsedFile } from "../reading/cache.ts";
import type { ConvertedFile } from "./support.ts";

/** Where a span of the converted text stands in Terraform's. */
function spanMapper({ path: file, text, stretches }: ConvertedFile): (span: Span) => Span {
  const character = (offset: number): readonly [start: number, end: number] => {
    let [low, high] = [0, stretches.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((stretches[middle]?.[0] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    const [first, start, end] = stretches[low] ?? [0, 0, 0];
    const isCopy = (stretches[low + 1]?.[0] ?? text.length) - first === end - start;
    return isCopy ? [start + offset - first, start + offset - first + 1] : [start, end];
  };
  return (span) => {
    const [start] = character(span.start);
    return { file, start, end: span.end > span.start ? Math.max(start, character(span.end - 1)[1]) : start };
  };
}

const isSpan = (value: object): value is Span => "file" in value && "start" in value;

function withSpans<Tree>(tree: Tree, place: (span: Span) => Span): Tree {
  const copy = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map(copy);
    if (isSpan(value)) return place(value);
    const node: Record<string, unknown> = { ...value };
    for (const key in node) node[key] = copy(node[key]);
    return node;
  };
  return copy(tree) as Tree;
}

/** The converted file's tree, with spans in Terraform's text. All that is said of it later is then said of the original. */
export function parseAsOriginal(converted: ConvertedFile): ParsedFile {
  const { file, diagnostics } = parse(converted.text, converted.path);
  const source = new SourceFile(converted.path, converted.original);
  return { source, ...withSpans({ file, diagnostics }, spanMapper(converted)) };
}
