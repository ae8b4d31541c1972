import type { Expression, ObjectEntry, ObjectExpr } from "@ubx/parser";
import { parseTemplate } from "@ubx/parser";
import type { Entry, Scalar } from "../data/datum.ts";
import type { Reader } from "../reading/reader.ts";

function tagValue(reader: Reader, { text, span }: Scalar): Expression {
  if (!/[$%]\{/.test(text)) return { kind: "StringLiteral", value: text, style: "quoted", span };
  // With escapes or folded lines the text is not in the file as it is, and spans inside it are only near.
  const written = reader.source(span.file)?.text.slice(span.start, span.end) ?? "";
  const offset = span.start + Math.max(0, written.indexOf(text));
  const { expression, diagnostics } = parseTemplate(text, { path: span.file, offset });
  diagnostics.forEach(reader.report);
  return expression;
}

/** `default_tags` as if they were written in ubx. A tag that is null is left out. */
export function defaultTags(reader: Reader, tags: readonly Entry[]): ObjectExpr | undefined {
  const entries = tags.flatMap(({ key, keySpan: span, value }): ObjectEntry[] => {
    if (value.kind !== "scalar") return [];
    const name = { kind: "StringLiteral", value: key, style: "quoted", span } as const;
    return [
      {
        kind: "ObjectEntry",
        span: { ...span, end: Math.max(span.end, value.span.end) },
        key: name,
        value: tagValue(reader, value),
      },
    ];
  });
  return entries[0] && { kind: "ObjectExpr", span: entries[0].span, entries };
}
