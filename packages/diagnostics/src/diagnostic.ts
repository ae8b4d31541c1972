import { catalogue, type Code, type Severity } from "./catalogue.ts";
import type { Span } from "./source.ts";

/** Another place that helps to understand a diagnostic. */
export interface Related {
  readonly span: Span;
  readonly message: string;
}

/** An edit that mends the mistake, and that an editor may apply without asking more. */
export interface Fix {
  readonly title: string;
  readonly span: Span;
  readonly text: string;
}

export interface Diagnostic {
  readonly severity: Severity;
  readonly code: Code;
  /** What is wrong: one line, starting in lower case, with no full stop. */
  readonly message: string;
  /** Absent where no file holds the mistake, as for a value given on the command line. */
  readonly span?: Span;
  /** What to do about it. */
  readonly help?: string;
  readonly related?: readonly Related[];
  readonly fix?: Fix;
}

export type Details = Partial<Pick<Diagnostic, "severity" | "help" | "related" | "fix">>;

export type Reporter = (diagnostic: Diagnostic) => void;

/** A diagnostic at its code's usual severity. */
export function diagnostic(code: Code, span: Span | undefined, message: string, details: Details = {}): Diagnostic {
  return { code, message, span, ...details, severity: details.severity ?? catalogue[code].severity };
}

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(({ severity }) => severity === "error");
}
