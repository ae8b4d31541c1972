import { diagnostic, nearest, type Code, type Details, type Reporter, type Span } from "@ubx/diagnostics";
import type { EngineManifest, Expr, ExprOf, Input, Location, Module, ObjectLookup, SchemaType, Type } from "@ubx/ir";
import type { Host } from "./api.ts";
import type { ComponentLibrary } from "./resources/component-library.ts";
import type { Declarations } from "./scope/declarations.ts";

/** What one run of the checker shares. */
export interface CheckRun {
  readonly host: Host;
  readonly objects: ObjectLookup;
  readonly environment: string;
  readonly manifest: EngineManifest;
  readonly report: Reporter;
  /** Where each expression was written. The IR itself holds no spans. */
  readonly spans: Map<Expr, Span>;
  /** For a loop variable, the collection that it walks. */
  readonly sources: Map<Expr, Expr>;
  /** Conversions whose unknown fields are already reported. */
  readonly warned: Set<Expr>;
  /** How to lower a template whose path only the evaluator can tell. */
  readonly renderers: Map<ExprOf<"render">, (path: string) => Expr>;
  readonly usedTypes: Set<SchemaType>;
  readonly components: ComponentLibrary;
  /** In the order in which they were finished, so each comes after those that it uses. */
  readonly modules: Map<string, Module>;
  readonly moduleScopes: Map<string, Scope>;
  defaultTags: Type | undefined;
}

/** What a `read` finds in an instance. */
export type InstanceShape =
  | { readonly kind: "schema"; readonly type: SchemaType; readonly props: ReadonlyMap<string, Type> }
  | { readonly kind: "component"; readonly outputs: ReadonlyMap<string, Type> }
  | { readonly kind: "opaque"; readonly props: readonly Type[] };

export interface BlockBinding {
  /** An instance, or a list or map of them. */
  readonly type: Type;
  readonly shape: InstanceShape;
}

export interface InputBinding {
  readonly input: Input;
  /** The type of `input.NAME`. */
  readonly type: Type;
  readonly span: Span;
  /** In a module: what the first caller gave. */
  readonly argument?: Expr;
}

/** The names of a stack or a module. What is declared but absent from these maps has a mistake that is already reported. */
export interface Scope {
  readonly session: CheckRun;
  readonly directory: string;
  readonly declarations: Declarations;
  /** The scope of the component block that led here. The stack has none. */
  readonly caller: Scope | undefined;
  readonly inputs: Map<string, InputBinding>;
  readonly locals: Map<string, Expr>;
  readonly blocks: Map<string, BlockBinding>;
  /** Each other stack that is read, by the name after its `@`. */
  readonly stacks: Map<string, StackBinding>;
}

export interface StackBinding {
  readonly project: string;
  readonly environment: Expr;
  readonly outputs: ReadonlyMap<string, { readonly type: Type; readonly secret: boolean }> | undefined;
}

export interface Loop {
  readonly kind: "count" | "for_each";
  readonly value: Expr;
}

/** Gives what a bare name means, or nothing to let the usual names have their turn. */
export type Names = (
  name: string,
  span: Span,
  field: string | undefined,
) => { readonly expr: Expr; readonly consumed: 0 | 1 } | undefined;

/** Where an expression stands. */
export interface CheckContext {
  readonly scope: Scope;
  readonly report: Reporter;
  readonly loop?: Loop;
  /** Loop variables, and whatever else comes before the usual names. */
  readonly names?: Names;
  /** What a name that means nothing else may be. */
  readonly fallback?: Names;
  /** The only roots that may be read here, and why. */
  readonly only?: { readonly roots: readonly string[]; readonly reason: string };
  /** Inside `try` or `can`, where a missing field is no mistake. */
  readonly tolerant?: boolean;
}

export function contextOf(scope: Scope): CheckContext {
  return { scope, report: scope.session.report };
}

/** Stands for an expression with a reported mistake. Being `any` it fits everywhere, and it evaluates to unknown. */
export const INVALID: Expr = { kind: "variable", name: "(invalid)", type: { kind: "any" } };

export function fail(
  context: Pick<CheckContext, "report">,
  code: Code,
  span: Span | undefined,
  message: string,
  details?: Details,
): Expr {
  context.report(diagnostic(code, span, message, details));
  return INVALID;
}

/** Help that names the nearest candidate, with a fix when `span` holds just the word. */
export function didYouMean(word: string, candidates: Iterable<string>, span?: Span): Details {
  const meant = nearest(word, candidates);
  if (meant === undefined) return {};
  return { help: `did you mean "${meant}"?`, fix: span && { title: `Change to "${meant}"`, span, text: meant } };
}

export function locate({ host }: CheckRun, span: Span): Location {
  return { file: span.file, ...(host.source(span.file)?.position(span.start) ?? { line: 1, column: 1 }) };
}

/** The source text of a span, on one line. */
export function sourceText({ host }: CheckRun, span: Span): string {
  return (host.source(span.file)?.text.slice(span.start, span.end) ?? "").replace(/\s*\n\s*/g, " ");
}
