import { findPending, type Expr, type Type } from "@ubx/ir";
import { definitionsBySubject, needAt, type FunctionDefinition, type Need } from "@ubx/stdlib";
import { canFlatten, parameterType, resultType } from "./result-types.ts";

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

/** Whether enough of a value of some type is known, before its Pending parts arrive. */
const MEETS: Readonly<Record<Need, (type: Type) => boolean>> = {
  nothing: () => true,
  kind: (type) => MEETS.top(type),
  top: (type) => type.kind !== "pending",
  lists: (type) => MEETS.top(type) && canFlatten(type),
  all: (type) => !findPending(type),
};

function signatureOf(definition: FunctionDefinition): Signature {
  return {
    parameters: definition.parameters.map((parameter) => ({ ...parameter, type: parameterType(parameter.type) })),
    result: resultType(definition.result),
    summary: definition.summary,
    rearranges: definition.needs && ((args) => args.every((type, index) => MEETS[needAt(definition, index)](type))),
  };
}

/** The signature of every function of the language, by subject. The reference page is made from this. */
export const functionGroups: Readonly<Record<string, () => Readonly<Record<string, Signature>>>> = Object.fromEntries(
  Object.entries(definitionsBySubject).map(([subject, group]) => [
    subject,
    () => Object.fromEntries(Object.entries(group).map(([name, definition]) => [name, signatureOf(definition)])),
  ]),
);

let signatures: ReadonlyMap<string, Signature> | undefined;

export function allSignatures(): ReadonlyMap<string, Signature> {
  return (signatures ??= new Map(Object.values(functionGroups).flatMap((group) => Object.entries(group()))));
}

export function formatCall(name: string, { parameters }: Signature): string {
  return `${name}(${parameters.map(({ name: word, arity }) => word + (arity === "rest" ? "..." : arity ? "?" : "")).join(", ")})`;
}
