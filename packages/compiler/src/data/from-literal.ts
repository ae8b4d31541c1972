import type { SourceFile } from "@ubx/diagnostics";
import type { Expression, ObjectEntry } from "@ubx/parser";
import { DataError, mapOf, type Datum, type Entry } from "./datum.ts";

function entryOf({ key, value }: ObjectEntry, source: SourceFile): Entry {
  const name = key.kind === "Identifier" ? key.name : fromLiteral(key, source);
  if (typeof name !== "string" && name.kind !== "scalar") throw new DataError(key.span, "a key must be text");
  return { key: typeof name === "string" ? name : name.text, keySpan: key.span, value: fromLiteral(value, source) };
}

/** Reads an expression that computes nothing. For any other it throws a `DataError`. */
export function fromLiteral(expression: Expression, source: SourceFile): Datum {
  const { span } = expression;
  const written = (): string => source.text.slice(span.start, span.end);
  const bare = (): Datum => ({ kind: "scalar", text: written(), quoted: false, span });
  switch (expression.kind) {
    case "NullLiteral":
      return { kind: "null", span };
    case "StringLiteral":
      return { kind: "scalar", text: expression.value, quoted: true, span };
    case "BoolLiteral":
    case "NumberLiteral":
      return bare();
    case "ListExpr":
      return { kind: "list", items: expression.items.map((item) => fromLiteral(item, source)), span };
    case "ObjectExpr":
      return mapOf(
        expression.entries.map((entry) => entryOf(entry, source)),
        span,
      );
    default:
      // A negative number, or a whole one that is too large for the parser and may yet be meant as text.
      if (/^-?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(written())) return bare();
      throw new DataError(span, "only a literal value is allowed here, without references, calls or operators");
  }
}
