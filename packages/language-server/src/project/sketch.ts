import { compile, type Compilation, type CompileOptions } from "@ubx/compiler";
import type { Diagnostic, Span } from "@ubx/diagnostics";

/** A stack with fewer blocks is checked whole in about the time that a sketch takes. */
const LEAST_BLOCKS = 200;

/** How many characters two texts share at their start, and how many more at their end. */
function sharedEnds(before: string, now: string): readonly [number, number] {
  const most = Math.min(before.length, now.length);
  let [head, tail] = [0, 0];
  while (head < most && before.charCodeAt(head) === now.charCodeAt(head)) head++;
  while (head + tail < most && before.charCodeAt(before.length - 1 - tail) === now.charCodeAt(now.length - 1 - tail))
    tail++;
  return [head, tail];
}

function relocated(found: Diagnostic, move: (span: Span) => Span): Diagnostic {
  return {
    ...found,
    span: found.span && move(found.span),
    related: found.related?.map((other) => ({ ...other, span: move(other.span) })),
    fix: found.fix && { ...found.fix, span: move(found.fix.span) },
  };
}

/**
 * The diagnostics of a large stack after an edit within one block of `file`: fresh for that block and those that read it,
 * and for the rest as `last` had them. It misses what needs all blocks at once, so a whole compile has to follow.
 */
export function sketch(
  last: Compilation,
  file: string,
  now: string,
  options: CompileOptions,
): readonly Diagnostic[] | undefined {
  const before = last.source(file)?.text;
  const blocks = [...(last.checked?.view.declarations.values() ?? [])];
  if (before === undefined || blocks.length < LEAST_BLOCKS) return undefined;
  const [head, tail] = sharedEnds(before, now);
  const growth = now.length - before.length;
  const old = blocks.find(
    ({ span }) => span.file === file && span.start < head && before.length - tail < span.end,
  )?.span;
  if (!old) return undefined;

  const { checked, diagnostics } = compile({ ...options, focus: { file, start: head, end: now.length - tail } });
  const judged = checked?.judged ?? [];
  // An edit may open a comment or close a brace, and so change the blocks around it.
  if (judged[0]?.start !== old.start || judged[0].end !== old.end + growth) return undefined;

  const isJudged = ({ span }: Diagnostic): boolean =>
    judged.some((block) => block.file === span?.file && block.start <= span.start && span.start < block.end);
  const shift = (offset: number): number => (offset >= before.length - tail ? offset + growth : Math.min(offset, head));
  const move = (span: Span): Span =>
    span.file === file ? { file, start: shift(span.start), end: shift(span.end) } : span;
  const kept = last.diagnostics.map((found) => relocated(found, move)).filter((found) => !isJudged(found));
  return [...kept, ...diagnostics.filter(isJudged)];
}
