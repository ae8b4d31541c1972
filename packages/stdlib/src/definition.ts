// How a function is defined. Each file of functions ends with their definitions, which a generated project's copy leaves out.
import type { Value } from "./value.ts";

type Collection<Element extends string> = `${"list" | "set" | "map"}(${Element})`;
type Written<Name extends string> = Name | Collection<Name> | Collection<Collection<Name>>;

/** A "scalar" is a string, a number or a bool. The checker takes any number as an "int", and the function refuses a fraction. */
type Plain = "string" | "number" | "int" | "bool" | "scalar" | "any";

export type ParameterType = Written<Plain> | "string|number" | "list(any)|map(any)|string";

/** Types that depend on the arguments. The checker's `functions/result-types.ts` works them out. */
type Derived =
  | ("firstArgument" | "firstElement" | "allElements" | "firstNonNull" | "leaves")
  | ("merged" | "lookedUp" | "picked" | "zipped" | "product" | "matched" | "unified");

type Result = Written<Plain | Derived> | "asset" | "archive";

/** `keepingNull` is null where the first argument is. `ordered` is a list in which each position keeps its own type. */
export type ResultType =
  (Result | `${"nullable" | "keepingNull"}(${Result})`) | `ordered(${"concatenated" | "values" | "sliced"})`;

/**
 * How much of an argument must be known before a call can be computed: nothing, whether it is a list, its top level
 * (its length or its keys), every list nested in it, or all of it.
 */
export type Need = "nothing" | "kind" | "top" | "lists" | "all";

interface Facts {
  /** Its line in the manual and in the editor. */
  readonly summary: string;
  /**
   * For a function that only moves values about, and so keeps its result's shape known while parts are Pending: what it
   * needs of each argument. The last entry repeats. Any other function waits for all that is Pending in its arguments.
   */
  readonly needs?: readonly Need[];
  /** For the budget of steps, where a call does less than read all that it needs. "count" is free only for a list. */
  readonly cost?: "none" | "count" | "compare";
  /** The result has the shape of the arguments, so the editor completes them as it would the result. */
  readonly passesThrough?: true;
  /**
   * Each call gives another result, so the result is Pending and is computed only during apply. `check` throws what the
   * function would, so that arguments which are known to be wrong are refused before then.
   */
  readonly impure?: { readonly check?: Direct };
}

/** What the compiler lets a file function do with the path that it was given. */
export interface FileAccess {
  /** The path as it was written, and from the stack's directory. */
  readonly written: string;
  readonly path: string;
  /** These two are absolute, and have `/` between their parts. */
  stackDirectory(): string;
  homeDirectory(): string;
  /** Undefined if nothing is there. */
  kind(): string | undefined;
  text(): string;
  bytes(): Uint8Array;
  digest(algorithm: string, encoding: "hex" | "base64"): string;
  glob(pattern: string): Iterable<string>;
  /** An error to throw. `problem` goes on from the file's name: "does not exist". */
  failure(problem: string): Error;
}

interface Signature extends Facts {
  readonly parameters: readonly {
    readonly name: string;
    readonly type: ParameterType;
    readonly arity?: "optional" | "rest";
  }[];
  readonly result: ResultType;
}

/** The arguments come as a list, because a long one would not fit on the stack. */
export type Compute = (args: readonly unknown[]) => unknown;
type Direct = (...args: unknown[]) => unknown;
type Read = (file: FileAccess, ...args: string[]) => Value;

export interface Computed extends Signature {
  readonly kind: "computed";
  readonly compute: Compute;
}

/** It is read at compile time, and the IR holds its result. */
export interface FromFile extends Signature {
  readonly kind: "file";
  readonly read: Read;
}

/** Its result depends on more than its arguments' values, so the checker and each engine have code for it. */
export interface Special extends Signature {
  readonly kind: "special";
}

export type FunctionDefinition = Computed | FromFile | Special;

/** They are written as `{ text: "string", "count?": "int", "...more": "any" }`. */
type Parameters = Readonly<Record<string, ParameterType>>;

function signature(written: Parameters, result: ResultType, facts: Facts): Signature {
  const parameters = Object.entries(written).map(([name, type]): Signature["parameters"][number] => {
    if (name.startsWith("...")) return { name: name.slice(3), type, arity: "rest" };
    return name.endsWith("?") ? { name: name.slice(0, -1), type, arity: "optional" } : { name, type };
  });
  return { ...facts, parameters, result };
}

/** A generated program calls `compute` by the function's name, so the file must export it under that name. */
export function define(compute: Direct, takes: Parameters, gives: ResultType, facts: Facts): Computed {
  return variadic((args) => compute(...args), takes, gives, facts);
}

/** The file also exports a form with a rest parameter, under the function's name, for generated programs to call. */
export function variadic(compute: Compute, takes: Parameters, gives: ResultType, facts: Facts): Computed {
  return { kind: "computed", compute, ...signature(takes, gives, facts) };
}

/** For a variadic function whose first argument is unlike the others. */
export function withFirst(compute: (first: unknown, others: readonly unknown[]) => unknown): Compute {
  return (args) => compute(args[0], args.slice(1));
}

export function fromFile(read: Read, takes: Parameters, gives: ResultType, facts: Facts): FromFile {
  return { kind: "file", read, ...signature(takes, gives, facts) };
}

export function special(takes: Parameters, gives: ResultType, facts: Facts): Special {
  return { kind: "special", ...signature(takes, gives, facts) };
}
