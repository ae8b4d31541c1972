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

/** What a tool may need to know of a diagnostic. A message is for people, and no code reads its words. */
export type DiagnosticData =
  /** A required attribute is not set. */
  | { readonly kind: "missing-attribute"; readonly name: string }
  /** An attribute or an element is read from a value that has no such part. */
  | { readonly kind: "no-such-part" }
  /** A value from elsewhere has more attributes than its type asks for, and none of them looks misspelt. */
  | { readonly kind: "wider-value" }
  /** A file that looks like one of settings, by its path from the stack. */
  | { readonly kind: "lookalike"; readonly file: string }
  /** A rule of a policy, as it is written, cannot be decided for these instances. */
  | {
      readonly kind: "undecided-rule";
      readonly policy: string;
      readonly rule: string;
      readonly addresses: readonly string[];
    }
  /** A policy applies to a block whose instances only a plan knows. Nothing in the source could settle it. */
  | { readonly kind: "decided-at-plan" }
  /** `found` is the kind of the value's type. */
  | { readonly kind: "wrong-type"; readonly found: string }
  /** The message is `problem`, followed by the address of the instance in which it was found. */
  | { readonly kind: "in-instance"; readonly address: string; readonly problem: string };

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
  readonly data?: DiagnosticData;
  /** Set on what a pack's policy finds. No setting lowers it, and `ubx:ignore` silences it only if exceptions are allowed. */
  readonly pack?: { readonly allowsExceptions: boolean };
}

export type Details = Partial<Pick<Diagnostic, "severity" | "help" | "related" | "fix" | "data" | "pack">>;

export type Reporter = (diagnostic: Diagnostic) => void;

/** A diagnostic at its code's usual severity. */
export function diagnostic(code: Code, span: Span | undefined, message: string, details: Details = {}): Diagnostic {
  return { code, message, span, ...details, severity: details.severity ?? catalogue[code].severity };
}

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(({ severity }) => severity === "error");
}

/** Two diagnostics with the same key report one mistake, although perhaps in different instances of its block. */
export function mistakeKey({ code, span, message, data }: Diagnostic): string {
  return JSON.stringify([
    code,
    span?.file,
    span?.start,
    span?.end,
    data?.kind === "in-instance" ? data.problem : message,
  ]);
}

/** `owner` names the block or the object that lacks the attribute. */
export function missingAttribute(name: string, owner: string, span: Span, details: Details = {}): Diagnostic {
  const message = `required attribute "${name}" is missing from ${owner}`;
  return diagnostic("missing-attribute", span, message, { ...details, data: { kind: "missing-attribute", name } });
}
