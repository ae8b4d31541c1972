import type { Expr, Resource, Type } from "@ubx/ir";
import { isEarly, nodesOf } from "@ubx/ir/internal";
import type { FileState } from "../program/file-state.ts";
import type { Names } from "../typescript/names.ts";
import type { Code, Fact } from "./code.ts";

export interface Block {
  readonly resource: Resource;
  /** Absent when nothing refers to the block. */
  readonly name: string | undefined;
}

/** What a stack, or a component's class, has declared so far. */
export interface Declared {
  readonly inComponent: boolean;
  readonly inputs: Map<string, Code>;
  readonly locals: Map<string, Code>;
  readonly blocks: Map<string, Block>;
  /** The identifiers of providers, by address, and of other stacks, by `remote.NAME`. Their awaited outputs are `known.NAME`. */
  readonly others: Map<string, string>;
}

/** A value that the callback of an `apply` waits for. */
export interface Wait {
  readonly code: Code;
  readonly type: Type;
  readonly parameter: string;
  readonly lifted: boolean;
}

/** The body of one `apply`. All that is Pending in it has arrived, so its code is plain. */
export interface Callback {
  /** Where its waits are evaluated. */
  readonly outer: EmitContext;
  readonly waits: Map<string, Wait>;
  /** The properties that it reads of instances that it was handed whole, by block. Null stands for all of them. */
  readonly attributes: Map<string, Set<string | null>>;
  /** It makes a secret of its own, rather than only waiting for one. */
  conceals: boolean;
  /** The name of the function with which it reads secrets. */
  secretReader?: string;
  /** It calls a function whose result is unknown in a preview. */
  impure?: boolean;
}

export interface Variable {
  readonly code: Code;
  /** It is bound inside the current callback, so nothing that reads it can be moved out. */
  readonly inner: boolean;
}

export interface EmitContext {
  readonly file: FileState;
  readonly declared: Declared;
  readonly names: Names;
  readonly variables: ReadonlyMap<string, Variable>;
  /** In a postcondition. */
  readonly self?: Code;
  readonly loop?: { readonly key: Code; readonly value: Code };
  /**
   * The evaluator may not have run this code, or a failure in it is caught. It must check for itself, and nothing that
   * can fail may be moved out of it.
   */
  readonly guarded: boolean;
  readonly callback?: Callback;
  /** Inside `nonsensitive`, in a callback. */
  readonly lifted?: boolean;
  readonly facts: ReadonlyMap<string, Fact[1]>;
}

export function newContext(file: FileState, names: Names, inComponent: boolean): EmitContext {
  const declared = { inComponent, inputs: new Map(), locals: new Map(), blocks: new Map(), others: new Map() };
  return { file, declared, names, variables: new Map(), guarded: false, facts: new Map() };
}

/** Plain Pulumi may get other answers than the evaluator has seen, so code that reads them checks for itself. */
export function guardedFor(exprs: readonly Expr[], context: EmitContext): EmitContext {
  return context.file.program.answers && [...nodesOf(exprs)].some(isEarly) ? { ...context, guarded: true } : context;
}

export function knowing(context: EmitContext, facts: readonly Fact[] = []): EmitContext {
  if (facts.length === 0) return context;
  const known = new Map(context.facts);
  for (const [path, state] of facts) if (known.get(path) !== "narrowed") known.set(path, state);
  return { ...context, facts: known };
}

/** Inside a function, TypeScript still knows that a name is not null, but no longer that a property is not. */
export function insideFunction(context: EmitContext): EmitContext {
  const kept = [...context.facts].filter(([path, state]) => state === "narrowed" || !path.includes("."));
  return { ...context, facts: new Map(kept) };
}

export function found<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`the IR refers to ${what}, which it does not declare before`);
  return value;
}
