import type { Diagnostic } from "@ubx/diagnostics";
import { compareText } from "@ubx/stdlib";

/** By file and position, each once. Those without a place come first. */
export function inOrder(diagnostics: readonly Diagnostic[]): readonly Diagnostic[] {
  const distinct = new Map<string, Diagnostic>();
  for (const found of diagnostics) {
    const key = [found.span?.file, found.span?.start, found.code, found.message].join("\0");
    if (!distinct.has(key)) distinct.set(key, found);
  }
  return [...distinct.values()].sort(
    ({ span: a }, { span: b }) => compareText(a?.file ?? "", b?.file ?? "") || (a?.start ?? 0) - (b?.start ?? 0),
  );
}
