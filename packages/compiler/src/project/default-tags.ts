import { diagnostic, type Span } from "@ubx/diagnostics";
import type { Expression, ObjectEntry, ObjectExpr } from "@ubx/parser";
import { parseTemplate } from "@ubx/parser";
import type { Entry, Scalar } from "../data/datum.ts";
import type { Reader } from "../reading/reader.ts";

/** One of a workspace's tags, which is written in ubx, or one of a `ubx.yaml`. */
export type Tag = Entry | { readonly key: string; readonly keySpan: Span; readonly expression: Expression };

function tagValue(reader: Reader, { text, span }: Scalar): Expression {
  if (!/[$%]\{/.test(text)) return { kind: "StringLiteral", value: text, style: "quoted", span };
  // With escapes or folded lines the text is not in the file as it is, and spans inside it are only near.
  const written = reader.source(span.file)?.text.slice(span.start, span.end) ?? "";
  const offset = span.start + Math.max(0, written.indexOf(text));
  const { expression, diagnostics } = parseTemplate(text, { path: span.file, offset });
  diagnostics.forEach(reader.report);
  return expression;
}

/** As in `ubx.yaml`, a number or a bool is the text that was typed. */
function asText(reader: Reader, value: Expression): Expression {
  if (value.kind !== "NumberLiteral" && value.kind !== "BoolLiteral") return value;
  const { span } = value;
  const text = reader.source(span.file)?.text.slice(span.start, span.end) ?? "";
  return { kind: "StringLiteral", value: text, style: "quoted", span };
}

/** The tags of a workspace's `default_tags`. Each stack checks their values, with its own inputs. */
export function tagsIn(reader: Reader, written: Expression | undefined): Tag[] {
  if (!written || written.kind === "InvalidExpr") return [];
  if (written.kind !== "ObjectExpr") {
    reader.report(diagnostic("type-mismatch", written.span, '"default_tags" must be written out as an object'));
    return [];
  }
  const seen = new Set<string>();
  return written.entries.flatMap(({ key, value }): Tag[] => {
    const name = key.kind === "Identifier" ? key.name : key.kind === "StringLiteral" ? key.value : undefined;
    if (name === undefined || seen.has(name)) {
      const problem = name === undefined ? "a tag's name must be written out" : "this key is set twice";
      reader.report(diagnostic("invalid-block", key.span, `in "default_tags", ${problem}`));
      return [];
    }
    seen.add(name);
    return value.kind === "NullLiteral" ? [] : [{ key: name, keySpan: key.span, expression: asText(reader, value) }];
  });
}

function valueOf(reader: Reader, tag: Tag): Expression | undefined {
  if ("expression" in tag) return tag.expression;
  return tag.value.kind === "scalar" ? tagValue(reader, tag.value) : undefined;
}

/** `default_tags` as if they were written in ubx. Of two with one key the later counts, and one that is null is left out. */
export function defaultTags(reader: Reader, tags: readonly Tag[]): ObjectExpr | undefined {
  const entries = [...new Map(tags.map((tag) => [tag.key, tag])).values()].flatMap((tag): ObjectEntry[] => {
    const value = valueOf(reader, tag);
    if (!value) return [];
    const { keySpan: span } = tag;
    const key = { kind: "StringLiteral", value: tag.key, style: "quoted", span } as const;
    return [{ kind: "ObjectEntry", span: { ...span, end: Math.max(span.end, value.span.end) }, key, value }];
  });
  return entries[0] && { kind: "ObjectExpr", span: entries[0].span, entries };
}
