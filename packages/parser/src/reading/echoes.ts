import type { Diagnostic } from "@ubx/diagnostics";

/**
 * Diagnostics in the order of the text. A second syntax error on a line is nearly always an echo, so only the one that
 * was found first stays: the lexer's finding is the cause of the parser's.
 */
export function withoutEchoes(diagnostics: readonly Diagnostic[], text: string, offset: number): Diagnostic[] {
  const placed = diagnostics.map((diagnostic, order) => ({
    diagnostic,
    order,
    at: (diagnostic.span?.start ?? 0) - offset,
  }));
  placed.sort((a, b) => a.at - b.at);
  const echoes = new Set<Diagnostic>();
  let first: (typeof placed)[number] | undefined;
  let lineEnd = -1;
  for (const next of placed) {
    if (next.diagnostic.code !== "syntax" && next.diagnostic.code !== "limit-exceeded") continue;
    if (!first || next.at > lineEnd) {
      first = next;
      lineEnd = text.includes("\n", next.at) ? text.indexOf("\n", next.at) : Infinity;
    } else if (next.order < first.order) {
      echoes.add(first.diagnostic);
      first = next;
    } else echoes.add(next.diagnostic);
  }
  return placed.map(({ diagnostic }) => diagnostic).filter((diagnostic) => !echoes.has(diagnostic));
}
