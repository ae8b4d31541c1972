import path from "node:path";
import type { Findings } from "@ubx/compiler";
import type { Code, Severity, SourceFile, Span } from "@ubx/diagnostics";

/** The keys are those of the JSON format. `file` is relative to the working directory. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly end_line: number;
  readonly end_column: number;
}

/** A diagnostic with all that any format needs. */
export interface Located {
  readonly severity: Severity;
  readonly code: Code;
  readonly message: string;
  readonly help: string | undefined;
  readonly place: Place | undefined;
  readonly related: readonly { readonly place: Place; readonly message: string }[];
  /** Absent where the source must not be shown. */
  readonly quote: { readonly source: SourceFile; readonly span: Span } | undefined;
  /** Where several environments were checked, and not all of them have it. */
  readonly environments?: readonly string[];
}

export function shownPath(cwd: string, file: string): string {
  return path.relative(cwd, file).replaceAll(path.sep, "/") || ".";
}

export function placeOf(findings: Findings, span: Span, cwd: string): Place {
  const source = findings.source(span.file);
  const { line, column } = source?.position(span.start) ?? { line: 1, column: 1 };
  const end = source?.position(span.end) ?? { line, column };
  const file = shownPath(cwd, path.resolve(findings.directory, span.file));
  return { file, line, column, end_line: end.line, end_column: end.column };
}

export function locate(findings: Findings, cwd: string): Located[] {
  return findings.diagnostics.map(({ severity, code, message, help, span, related = [] }) => {
    const source = span && findings.mayQuote(span) ? findings.source(span.file) : undefined;
    return {
      severity,
      code,
      message,
      help,
      place: span && placeOf(findings, span, cwd),
      related: related.map((other) => ({ place: placeOf(findings, other.span, cwd), message: other.message })),
      quote: span && source && { source, span },
    };
  });
}

export function isValid(diagnostics: readonly Located[]): boolean {
  return diagnostics.every(({ severity }) => severity !== "error");
}

/** The message with all that follows it, for a format that has one field for text. */
export function fullMessage({ message, related, environments, help }: Located): string {
  return [
    message,
    ...related.map(({ place, message: note }) => `${place.file}:${place.line}:${place.column} ${note}`),
    ...(environments ? [`only in: ${environments.join(", ")}`] : []),
    ...(help === undefined ? [] : [`help: ${help}`]),
  ].join("\n");
}
