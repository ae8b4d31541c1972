import type { Fix, Span } from "@ubx/diagnostics";
import { awaited } from "@ubx/ir";
import { cursorAt } from "../cursor/cursor.ts";
import { expectedAt, findIn, type Field } from "../cursor/fields.ts";
import { TokenTree } from "../cursor/token-tree.ts";
import type { Project } from "../project/project.ts";
import { lineEndOf } from "../project/texts.ts";
import type { Placed } from "./diagnostics.ts";

function blankFor({ type, holds }: Field): string {
  const kind = type ? awaited(type).kind : holds;
  if (kind === "number" || kind === "int") return "0";
  if (kind === "bool") return "false";
  if (kind === "list" || kind === "set") return "[]";
  return kind === "map" || kind === "object" || kind === "named" ? "{}" : '""';
}

/** Adds a missing attribute, with a blank value of its type, to the block or object that the diagnostic heads. */
function addAttribute(project: Project, span: Span, name: string): Fix | undefined {
  const text = project.texts.text(span.file);
  const tree = new TokenTree(text);
  const opener = tree.tokens.kinds.indexOf("{", tree.before(span.start) + 1);
  const [open, close] = [tree.start(opener) + 1, tree.end(opener) - 1];
  if (opener < 0 || text[close] !== "}" || text.slice(span.start, open).includes("\n")) return undefined;
  const cursor = cursorAt(project, span.file, open);
  const field = cursor && !cursor.frame.others.has(name) ? findIn(expectedAt(cursor).fields, name) : undefined;
  if (!cursor || !field) return undefined;

  const statement = `${name} = ${blankFor(field)}`;
  const inside = text.slice(open, close);
  const indent = /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", open - 1) + 1, open))?.[0] ?? "";
  const lineEnd = lineEndOf(text);
  const edit = (start: number, end: number, added: string): Fix => ({
    title: `Add "${name}"`,
    span: { file: span.file, start, end },
    text: added,
  });
  if (inside.trim() === "") return edit(open, close, `${lineEnd}${indent}  ${statement}${lineEnd}${indent}`);
  const lastLine = /\n[ \t]*$/.exec(inside);
  if (lastLine) return edit(open + lastLine.index + 1, open + lastLine.index + 1, `${indent}  ${statement}${lineEnd}`);
  return edit(open, open, ` ${statement}${cursor.frame.kind === "block" ? ";" : ","}`);
}

export function fixFor(project: Project, { fix, span, data }: Placed): Fix | undefined {
  return fix ?? (data?.kind === "missing-attribute" ? addAttribute(project, span, data.name) : undefined);
}
