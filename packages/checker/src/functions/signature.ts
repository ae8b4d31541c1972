import type { Expr, Type } from "@ubx/ir";

export interface Parameter {
  readonly name: string;
  readonly type: Type;
  /** `optional` may be left out. `rest` takes all further arguments, none too. */
  readonly arity?: "optional" | "rest";
}

/** An argument as its function's result needs it. One from a spread list of unknown length may be absent. */
export interface Argument {
  readonly type: Type;
  readonly expr?: Expr;
  readonly uncertain?: boolean;
}

export interface Signature {
  readonly parameters: readonly Parameter[];
  /** A function gets the arguments with their Pending parts only if the call does not wait for them. */
  readonly result: Type | ((args: readonly Argument[]) => Type);
  /** For the functions that only rearrange: whether they can do so with these arguments, before the Pending parts arrive. */
  readonly rearranges?: (args: readonly Type[]) => boolean;
  readonly summary: string;
}

export type Signatures = Readonly<Record<string, Signature>>;

/** Parameters are written as `{ text: STRING, "count?": NUMBER, "...more": ANY }`. */
export function signature(
  parameters: Readonly<Record<string, Type>>,
  result: Signature["result"],
  summary: string,
  rearranges?: Signature["rearranges"],
): Signature {
  const list = Object.entries(parameters).map(([name, type]): Parameter => {
    if (name.startsWith("...")) return { name: name.slice(3), type, arity: "rest" };
    return name.endsWith("?") ? { name: name.slice(0, -1), type, arity: "optional" } : { name, type };
  });
  return { parameters: list, result, summary, rearranges };
}

export function formatCall(name: string, { parameters }: Signature): string {
  return `${name}(${parameters.map(({ name: word, arity }) => word + (arity === "rest" ? "..." : arity ? "?" : "")).join(", ")})`;
}
