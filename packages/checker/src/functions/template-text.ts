// The template of `templatestring` is a value, and so has no place in a file. All of it is given the place of the argument.
import { hasErrors, type Reporter, type Span } from "@ubx/diagnostics";
import { parseTemplate, type Expression } from "@ubx/parser";

function isSpan(part: object): boolean {
  return "file" in part && "start" in part && "end" in part;
}

function placedAt<Part>(part: Part, span: Span): Part {
  if (typeof part !== "object" || part === null) return part;
  if (isSpan(part)) return span as Part;
  if (Array.isArray(part)) return part.map((item) => placedAt(item, span)) as Part;
  return Object.fromEntries(Object.entries(part).map(([key, item]) => [key, placedAt(item, span)])) as Part;
}

/** The fix and the data are dropped, because an edit that is made from them would change the whole argument. */
export function reporterFor(span: Span, report: Reporter): Reporter {
  return ({ fix: _fix, data: _data, ...found }) =>
    report({ ...placedAt(found, span), message: `in the template: ${found.message}` });
}

/** It reports a syntax error, and then gives nothing. */
export function parseTemplateText(text: string, span: Span, report: Reporter): Expression | undefined {
  const { expression, diagnostics } = parseTemplate(text, { path: span.file });
  diagnostics.forEach(report);
  return hasErrors(diagnostics) ? undefined : placedAt(expression, span);
}
