import { diagnostic, isTerraformFile, type Code, type Diagnostic, type Reporter, type Span } from "@ubx/diagnostics";
import { childNodes, type Comment, type Node } from "@ubx/parser";
import type { ParsedFile } from "../reading/cache.ts";
import { canBeLowered, helpWithCode, isCode } from "./levels.ts";

/** A comment of the form `# ubx:ignore CODE: reason`. */
export interface Ignore {
  readonly code: Code;
  readonly span: Span;
  /** The block, attribute or element below it. */
  readonly target: Span | undefined;
}

const DIRECTIVE = /^(?:#|\/\/)\s*ubx:ignore\b\s*([^\s:]*)\s*(?::(.*))?/s;

/** The outermost node that starts at `offset` or later, inside whatever holds that place. */
function nodeAfter(node: Node, offset: number): Node | undefined {
  const next = childNodes(node).find((child) => child.kind !== "Comment" && child.span.end > offset);
  return next && next.span.start < offset ? nodeAfter(next, offset) : next;
}

function readIgnore({ text, span }: Comment, { source, file }: ParsedFile, report: Reporter): Ignore[] {
  const [directive, code = "", reason = ""] = DIRECTIVE.exec(text) ?? [];
  if (directive === undefined) return [];
  const refuse = (message: string, help?: string): [] => (
    report(diagnostic("invalid-ignore", span, message, { help })),
    []
  );
  if (!isCode(code))
    return refuse(code === "" ? "this names no code" : `there is no code "${code}"`, helpWithCode(code));
  if (!canBeLowered(code))
    return refuse(`"${code}" cannot be ignored, because a program with that mistake cannot be compiled`);
  if (reason.trim() === "")
    return refuse("this gives no reason, so it has no effect", `write # ubx:ignore ${code}: REASON`);
  // Counted from the start of its line, a comment that follows an attribute belongs to that attribute.
  const lineStart = source.text.lastIndexOf("\n", span.start) + 1;
  return [{ code, span, target: nodeAfter(file, lineStart)?.span }];
}

export function readIgnores(files: Iterable<ParsedFile>, report: Reporter): Ignore[] {
  return [...files].flatMap((parsed) => parsed.file.comments.flatMap((comment) => readIgnore(comment, parsed, report)));
}

/** Whether the comment is meant for the finding. A finding may be ignored at any of its places: where a value is written, or where it is used. */
export function silences({ code, target }: Ignore, found: Diagnostic): boolean {
  const isInside = ({ span }: { readonly span?: Span }): boolean =>
    span !== undefined && span.file === target?.file && span.start >= target.start && span.start < target.end;
  return found.code === code && [found, ...(found.related ?? [])].some(isInside);
}

/** Why a comment that is meant for a finding may not silence it. */
function obstacle({ span }: Ignore, { code, pack }: Diagnostic): string | undefined {
  if (pack?.allowsExceptions === false) return "the policy allows a stack no exceptions";
  if ((code === "policy-violation" || code === "policy-undecided") && isTerraformFile(span.file))
    return "a Terraform module cannot exempt itself: only a policy's `except` can spare its resources";
  return undefined;
}

/** A finding that its comments may not silence stays, and says why. */
export function withoutIgnored(diagnostics: readonly Diagnostic[], ignores: readonly Ignore[]): Diagnostic[] {
  return diagnostics.flatMap((found) => {
    const meant = ignores.filter((one) => silences(one, found));
    const [first] = meant;
    if (!first) return found;
    if (meant.some((one) => obstacle(one, found) === undefined)) return [];
    const note = { span: first.span, message: `this has no effect, because ${obstacle(first, found)}` };
    return { ...found, related: [...(found.related ?? []), note] };
  });
}
