import {
  diagnostic,
  nearest,
  type Code,
  type Details,
  type Diagnostic,
  type Reporter,
  type Span,
} from "@ubx/diagnostics";
import type {
  EngineManifest,
  Expr,
  ExprOf,
  Input,
  Location,
  Module,
  ObjectLookup,
  Output,
  Prop,
  Provider,
  Resource,
  SchemaType,
  Type,
} from "@ubx/ir";
import type { Attribute } from "@ubx/parser";
import type { Host } from "./api.ts";
import type { DeclaredInput } from "./blocks/input.ts";
import { EarlyValues, type EarlyRun, type Mode } from "./early/state.ts";
import type { Hints } from "./hints.ts";
import type { ComponentLibrary } from "./resources/component-library.ts";
import type { Declarations } from "./scope/declarations.ts";

/** What one run of the checker shares. */
export interface CheckRun {
  readonly host: Host;
  readonly objects: ObjectLookup;
  readonly environment: string;
  readonly manifest: EngineManifest;
  readonly report: Reporter;
  /** What has been reported so far. */
  readonly diagnostics: readonly Diagnostic[];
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
  readonly early: EarlyRun;
  readonly hints: Hints;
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
  /** Absent until the whole block is checked. */
  readonly resource?: Resource;
  /** Checks the props of a unit or a lookup again, in an early scope. */
  propsIn?(mode: Mode): readonly Prop[] | undefined;
  /** The scope of a component's module. */
  readonly callee?: Scope;
}

export interface ProviderBinding {
  readonly provider: Provider;
  readonly context: CheckContext;
  checkProps(context: CheckContext): readonly Prop[];
}

/** What a block says of itself, whatever its kind. */
export interface BlockFacts extends Pick<Resource, "address" | "providers" | "picks"> {
  readonly dependsOn: readonly string[];
}

/** The component block for which a module was checked. */
export interface ComponentCall extends BlockFacts {
  readonly context: CheckContext;
  readonly inputs: ReadonlyMap<string, DeclaredInput>;
  readonly given: ReadonlyMap<string, Attribute>;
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
  readonly call: ComponentCall | undefined;
  /** `component.net.`, and empty for the stack. */
  readonly path: string;
  readonly inputs: Map<string, InputBinding>;
  readonly locals: Map<string, Expr>;
  readonly blocks: Map<string, BlockBinding>;
  /** Each other stack that is read, by the name after its `@`. */
  readonly stacks: Map<string, StackBinding>;
  readonly providers: Map<string, ProviderBinding>;
  readonly outputs: Map<string, Output>;
  readonly early: EarlyValues;
  /** For each component that is read ahead, the entries of `order` from its head to its own turn. */
  readonly ahead: Map<string, Set<string>>;
  /** These are set in an early scope, which shares all its tables with the plain one. */
  readonly mode?: Mode;
  readonly entry?: string;
  readonly plain?: Scope;
}

export function newScope(
  session: CheckRun,
  directory: string,
  declarations: Declarations,
  call?: ComponentCall,
): Scope {
  const caller = call?.context.scope;
  const path = call ? `${caller?.path}${call.address}.` : "";
  const tables = { inputs: new Map(), locals: new Map(), blocks: new Map(), stacks: new Map() };
  const more = { providers: new Map(), outputs: new Map(), ahead: new Map(), early: new EarlyValues() };
  return { session, directory, declarations, caller, call, path, ...tables, ...more };
}

export interface StackBinding {
  readonly project: string;
  readonly environment: Expr;
  readonly backend?: Expr;
  readonly outputs: ReadonlyMap<string, { readonly type: Type; readonly secret: boolean }> | undefined;
}

export interface Loop {
  readonly kind: "count" | "for_each";
  readonly value: Expr;
  /** Checks the collection again, in an early scope. */
  again?(mode: Mode): Expr | undefined;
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
  /** The entry of `order` that is being checked. An output has none. */
  readonly entry?: string;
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
