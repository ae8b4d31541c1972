import { compileEdit, type Compilation, type CompileCache, type CompileOptions } from "@ubx/compiler";
import type { Diagnostic, Span } from "@ubx/diagnostics";
import type { Block } from "@ubx/parser";

/** A stack with fewer blocks is checked whole in about the time that a sketch takes. */
const LEAST_BLOCKS = 200;

type Parsed = CompileCache["parsed"];

/** A whole compile, and its files as it parsed them. */
export interface Basis {
  readonly compilation: Compilation;
  readonly parsed: Parsed;
}

const blocksIn = (parsed: Parsed | undefined, file: string, text: string): readonly Block[] =>
  [...(parsed?.values() ?? [])].find(({ source }) => source.path === file && source.text === text)?.file.blocks ?? [];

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
 * The diagnostics of a large stack after an edit of `file`: fresh for the blocks that it touches and those that read them,
 * and for the rest as `last` had them. It misses what needs all blocks at once, so a whole compile has to follow.
 */
export function sketch(
  { compilation: last, parsed: lastParsed }: Basis,
  file: string,
  now: string,
  options: CompileOptions,
): readonly Diagnostic[] | undefined {
  const before = last.source(file)?.text;
  const declared = [...(last.checked?.view.declarations ?? [])];
  if (before === undefined || declared.length < LEAST_BLOCKS) return undefined;
  const [head, tail] = sharedEnds(before, now);
  const focus = { file, start: head, end: now.length - tail };
  const isEdited = (span: Span): boolean => span.file === file && span.start <= focus.end && focus.start <= span.end;
  const growth = now.length - before.length;
  const shift = (offset: number): number => (offset >= before.length - tail ? offset + growth : Math.min(offset, head));
  const move = (span: Span): Span =>
    span.file === file ? { file, start: shift(span.start), end: shift(span.end) } : span;

  const checked = compileEdit(options, focus);
  if (!checked) return undefined;

  // An edit may rename a block, open a comment or close a brace, and so change blocks that it does not touch.
  const stillStands = ([address, { span }]: (typeof declared)[number]): boolean => {
    const [expected, found] = [move(span), checked.declarations.get(address)?.span];
    if (found?.file !== span.file) return false;
    return isEdited(found) ? isEdited(expected) : found.start === expected.start && found.end === expected.end;
  };
  if (!declared.every(stillStands)) return undefined;

  const edited = blocksIn(options.cache?.parsed, file, now).filter(({ span }) => isEdited(span));
  const broken = edited.flatMap(({ kind, span }) => (kind === "InvalidBlock" ? span : []));
  const judged = [...checked.judged, ...broken];
  const isJudged = (span: Span): boolean =>
    judged.some((block) => block.file === span.file && block.start <= span.start && span.start < block.end);
  // What declares nothing, such as `extend` or `moved`, affects blocks that do not read it, and so does its removal.
  if (!edited.every(({ span }) => isJudged(span))) return undefined;
  const starts = new Set(declared.map(([, { span }]) => span.start));
  const undeclared = blocksIn(lastParsed, file, before).filter(
    ({ kind, span }) => kind !== "InvalidBlock" && !starts.has(span.start),
  );
  if (undeclared.some(({ span }) => isEdited(move(span)))) return undefined;

  const isFresh = ({ code, span }: Diagnostic): boolean =>
    code === "syntax" || (span !== undefined && (isJudged(span) || isEdited(span)));
  const kept = last.diagnostics.map((found) => relocated(found, move)).filter((found) => !isFresh(found));
  return [...kept, ...checked.diagnostics.filter(isFresh)];
}
