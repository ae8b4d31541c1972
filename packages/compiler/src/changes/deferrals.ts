// Gives a symbol for each expression that the evaluator cannot compute.
import {
  children,
  findSecret,
  instanceOf,
  isImpureCall,
  isMap,
  Unknown,
  type Deferral,
  type Expr,
  type ExprOf,
  type Instance,
  type PartialValue,
} from "@ubx/ir";
import { EvaluationError, text } from "@ubx/stdlib";
import { ANY } from "../values/parts.ts";
import {
  bounded,
  combined,
  hashed,
  jsonSketch,
  meaningOf,
  NO_SKETCH,
  sketchOf,
  Symbolic,
  traitsOf,
  type Description,
  type Trait,
} from "./symbols.ts";

/** Where the values come from that no expression computes. */
export interface Sources {
  attribute(instance: Instance, name: string): PartialValue;
  stackOutput(expr: ExprOf<"stack_output">): PartialValue;
  /** A block whose instances are not known. `within` is the instance or the component that reads it. */
  unexpanded(block: string, within: string | undefined): Description;
  /** A digest of the file that `secret("file", ...)` reads. */
  secretFile(path: string): string | undefined;
}

const FAILS = new Symbolic(ANY, () => ({ ...combined("fails", []), sketch: NO_SKETCH }));
const LONGEST_KEY = 2000;

/** A branch that may not be taken is allowed to fail. */
function attempt({ valueOf }: Deferral, expr: Expr, variables?: Record<string, PartialValue>): PartialValue {
  try {
    return valueOf(expr, variables);
  } catch (error) {
    if (error instanceof EvaluationError) return FAILS;
    throw error;
  }
}

/** The body of a loop is evaluated once, for an element that stands for all. */
function operandsOf(deferral: Deferral): PartialValue[] {
  const { expr } = deferral;
  if (expr.kind !== "for") return children(expr).map((child) => attempt(deferral, child));
  const collection = attempt(deferral, expr.collection);
  const element = (role: string): Symbolic =>
    new Symbolic(ANY, () => ({ ...combined(role, [meaningOf(collection)]), sketch: NO_SKETCH }));
  const variables = {
    ...(expr.key_variable !== undefined && { [expr.key_variable]: element("key") }),
    [expr.value_variable]: element("value"),
  };
  const body = [expr.condition, expr.key, expr.value].map((part) => (part ? attempt(deferral, part, variables) : null));
  return [collection, ...body];
}

/** All that an expression says besides its operands. */
function labelOf(expr: Expr): readonly unknown[] {
  switch (expr.kind) {
    case "call":
      return [expr.function, expr.spread];
    case "file":
      return [expr.function, expr.directory];
    case "operation":
      return expr.operators;
    case "unary":
      return [expr.operator];
    case "read":
      return [expr.attribute];
    case "for":
      return [expr.group];
    default:
      return [];
  }
}

function template(parts: readonly PartialValue[], own: readonly Trait[]): Description {
  const pieces = parts.map((part) => (typeof part === "number" || typeof part === "boolean" ? text(part) : part));
  const meanings = pieces.map(meaningOf);
  const key = meanings.map((meaning) => meaning.key).join("");
  const sketches = pieces.map((piece) => (piece instanceof Unknown ? sketchOf(piece) : String(piece)));
  return {
    key: key.length > LONGEST_KEY ? hashed(key) : key,
    traits: traitsOf(meanings, ...own),
    sketch: bounded(sketches.join("")),
  };
}

function describe(deferral: Deferral, sources: Sources): Description {
  const { expr, address } = deferral;
  if (expr.kind === "instances") return sources.unexpanded(expr.block, address);
  const operands = operandsOf(deferral);
  const [first = null, second] = operands;
  // Even under `nonsensitive`, the sketch would show the secret that goes in.
  const own: Trait[] = [expr, ...children(expr)].some(({ type }) => findSecret(type)) ? ["secret"] : [];
  if (expr.kind === "template") return template(operands, own);

  const called = expr.kind === "call" ? expr.function : undefined;
  const label = [expr.kind, ...labelOf(expr)];
  if (expr.kind === "plan_time" || isImpureCall(expr)) own.push("volatile");
  if (called === "secret") own.push("secret", "external");
  if (called === "secret" && first === "file" && typeof second === "string") label.push(sources.secretFile(second));
  const sketch = called === "jsonencode" ? jsonSketch(first) : called ? `\${${called}(...)}` : NO_SKETCH;
  return { ...combined(label, operands.map(meaningOf), ...own), sketch };
}

function read(deferral: Deferral, expr: ExprOf<"read">, sources: Sources): PartialValue | undefined {
  const instance = instanceOf(attempt(deferral, expr.instance));
  const { partial } = deferral;
  if (!instance) return undefined;
  if (expr.attribute !== undefined) return sources.attribute(instance, expr.attribute);
  if (!isMap(partial)) return undefined;
  const isMissing = (value: PartialValue): boolean => value instanceof Unknown && !(value instanceof Symbolic);
  return Object.fromEntries(
    Object.entries(partial).map(([name, value]) => [
      name,
      isMissing(value) ? sources.attribute(instance, name) : value,
    ]),
  );
}

/** Each step of `a.b.c` evaluates those before it again, so only the first few are followed into an attribute. */
const LONGEST_PATH = 6;

const lengthOf = (expr: Expr): number =>
  children(expr).reduce((most, child) => Math.max(most, lengthOf(child)), 0) + Number(expr.kind === "get");

function partOf(deferral: Deferral, expr: ExprOf<"get">): PartialValue | undefined {
  const [target, step] = [attempt(deferral, expr.target), attempt(deferral, expr.key)];
  const isStep = typeof step === "string" || typeof step === "number";
  return isStep && target instanceof Symbolic ? target.part?.(step) : undefined;
}

/** The result of an expression that only hands on a value, or a part of one. */
function handedOn(deferral: Deferral, sources: Sources): PartialValue | undefined {
  const { expr, partial } = deferral;
  if (expr.kind === "convert") return partial;
  if (expr.kind === "stack_output") return sources.stackOutput(expr);
  if (expr.kind === "read") return read(deferral, expr, sources);
  // Modules write `try(unit.T.N[0].id, null)`. Once the instance exists, that is the attribute itself.
  const [tried] = expr.kind === "call" && expr.function === "try" ? expr.arguments : [];
  const value = tried?.kind === "read" ? attempt(deferral, tried) : FAILS;
  if (value !== FAILS) return value;
  return expr.kind === "get" && lengthOf(expr) <= LONGEST_PATH ? partOf(deferral, expr) : undefined;
}

/** What `World.defer` is, for one evaluation. */
export function deferring(sources: Sources): (deferral: Deferral) => PartialValue {
  // A description evaluates the operands again. If each of those were described at once too, the work would double
  // with each level. An outermost symbol is described at once, so that a long chain of locals causes no deep recursion.
  let depth = 0;
  const inner = <Result>(work: () => Result): Result => {
    depth++;
    try {
      return work();
    } finally {
      depth--;
    }
  };
  return (deferral) => {
    const given = inner(() => handedOn(deferral, sources));
    if (given !== undefined) return given;
    const symbol = new Symbolic(deferral.expr.type, () => inner(() => describe(deferral, sources)));
    if (depth === 0) meaningOf(symbol);
    return symbol;
  };
}
