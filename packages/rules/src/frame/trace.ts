// Follows a value back from a unit's argument to the expression that gave it. This runs only for a finding.
import type { Inspection } from "@ubx/checker";
import type { Span } from "@ubx/diagnostics";
import {
  children,
  instanceOf,
  isList,
  isMap,
  Unknown,
  type Attributes,
  type Expr,
  type ExprOf,
  type Instance,
  type PartialValue,
} from "@ubx/ir";
import { EvaluationError } from "@ubx/stdlib";
import type { Step } from "./attribute.ts";

/** The part at `path` of the value of `expr`, which stands in the block of `within`. */
interface Position {
  readonly expr: Expr;
  readonly path: readonly Step[];
  readonly within: Instance | undefined;
  /** For each variable of a `for`: its value, and for an element, where that is in the collection. */
  readonly variables?: Attributes;
  readonly elements?: Readonly<Record<string, Position>>;
}

export interface Trail {
  /** Where the unit's own block sets the attribute. */
  readonly use: Span | undefined;
  /** The last expression on the way back that gives just this value. */
  readonly origin: Span | undefined;
  readonly originIsLiteral: boolean;
  /** The stack's input that the value came from. */
  readonly input?: string;
}

/** These name a value that is written somewhere else. */
const REFERENCES: readonly Expr["kind"][] = ["local", "input", "loop_value", "variable", "get", "read", "default_tags"];

function partAt(value: PartialValue | undefined, path: readonly Step[]): PartialValue | undefined {
  return path.reduce((whole: PartialValue | undefined, step) => {
    const isCollection = whole !== undefined && (isList(whole) || isMap(whole));
    return isCollection ? Object.entries(whole).find(([key]) => key === String(step))?.[1] : undefined;
  }, value);
}

/** A conversion may turn a number into text, and each evaluation makes its unknowns anew. */
function isSame(a: PartialValue | undefined, b: PartialValue | undefined): boolean {
  if (a === undefined || b === undefined) return false;
  if (typeof a !== "object" && typeof b !== "object") return String(a) === String(b);
  const describe = (value: PartialValue): string =>
    JSON.stringify(value, (key, part) =>
      key === "instance" && part?.address ? part.address : part instanceof Unknown ? (part.origin ?? "?") : part,
    );
  return describe(a) === describe(b);
}

function pathsTo(wanted: PartialValue, value: PartialValue): Step[][] {
  if (isSame(value, wanted)) return [[]];
  const parts: [Step, PartialValue][] = isList(value)
    ? [...value.entries()]
    : isMap(value)
      ? Object.entries(value)
      : [];
  return parts.flatMap(([step, part]) => pathsTo(wanted, part).map((rest) => [step, ...rest]));
}

class Tracer {
  readonly #inspection: Inspection;
  readonly #wanted: PartialValue;

  constructor(inspection: Inspection, wanted: PartialValue) {
    this.#inspection = inspection;
    this.#wanted = wanted;
  }

  /** One step nearer to where the value is written. */
  back(from: Position): Position | undefined {
    const { expr, path, within } = from;
    const [step, ...rest] = path;
    const to = (next: Expr | null | undefined, way = path): Position | undefined =>
      next ? { ...from, expr: next, path: way } : undefined;
    const { program } = this.#inspection;
    const moduleOf = (component: Instance | undefined) =>
      program.modules.find(({ id }) => id === component?.resource.module);
    switch (expr.kind) {
      case "object":
        return to(
          expr.entries.findLast(({ key }) => step !== undefined && isSame(this.#valueOf(key, from), step))?.value,
          rest,
        );
      case "list":
        return typeof step === "number" ? to(expr.items[step], rest) : undefined;
      case "local":
        return to((moduleOf(within?.parent) ?? program).locals.find(({ name }) => name === expr.name)?.value);
      case "input": {
        const argument = within?.parent?.resource.props.find(({ key }) => key === expr.name);
        return argument && { expr: argument.value, path, within: within?.parent };
      }
      case "default_tags":
        return program.default_tags ? { expr: program.default_tags, path, within: undefined } : undefined;
      case "loop_value": {
        const [loop, key] = [within?.resource.for_clause?.value, within?.path.at(-1)?.key];
        const collection = loop && this.#valueOf(loop, from);
        if (key === undefined || collection === undefined) return undefined;
        return to(loop, [isList(collection) ? collection.indexOf(key) : key, ...path]);
      }
      case "variable": {
        const element = from.elements?.[expr.name];
        return element && { ...element, path: [...element.path, ...path] };
      }
      case "get": {
        const key = this.#valueOf(expr.key, from);
        return typeof key === "string" || typeof key === "number" ? to(expr.target, [key, ...path]) : undefined;
      }
      case "read":
        return this.#intoComponent(expr, from);
      case "conditional": {
        const choice = this.#valueOf(expr.condition, from);
        return typeof choice === "boolean" ? to(choice ? expr.when_true : expr.when_false) : undefined;
      }
      case "for":
        return this.#intoLoop(expr, from);
      case "call":
        return expr.function === "jsonencode" && step !== undefined ? to(expr.arguments[0]) : this.#intoOperand(from);
      case "convert":
        return this.#intoOperand(from);
      case "operation":
        return expr.operators.includes("??") ? this.#intoOperand(from) : undefined;
      default:
        return undefined;
    }
  }

  #valueOf(expr: Expr, { within, variables }: Position): PartialValue | undefined {
    try {
      return this.#inspection.evaluation.valueOf(expr, { within, variables });
    } catch (error) {
      if (error instanceof EvaluationError) return undefined;
      throw error;
    }
  }

  /** Into the operand that has the value at the same path, or else to the only place in any operand that has it. */
  #intoOperand(from: Position): Position | undefined {
    const operands = children(from.expr).map((expr) => ({ expr, value: this.#valueOf(expr, from) ?? null }));
    const same = operands.findLast(({ value }) => isSame(partAt(value, from.path), this.#wanted));
    if (same) return { ...from, expr: same.expr };
    const [found, other] = operands.flatMap(({ expr, value }) =>
      pathsTo(this.#wanted, value).map((path) => ({ ...from, expr, path })),
    );
    if (found && !other) return found;
    // The path may lead into JSON text, or to an attribute that is not set. A conversion leaves the rest of it as it is.
    const keepsShape = from.expr.kind === "convert" || (from.expr.kind === "call" && from.expr.function === "nonempty");
    return keepsShape && !found && operands[0] ? { ...from, expr: operands[0].expr } : undefined;
  }

  #intoLoop(expr: ExprOf<"for">, from: Position): Position | undefined {
    const [step, ...path] = from.path;
    const collection = this.#valueOf(expr.collection, from) ?? null;
    if (step === undefined || expr.group || !(isList(collection) || isMap(collection))) return undefined;
    const keys: Step[] = isList(collection) ? [...collection.keys()] : Object.keys(collection).sort();
    const turns = keys
      .map((key): Position => {
        const value = isList(collection) ? collection[Number(key)] : collection[key];
        const variables = { ...from.variables, [expr.key_variable ?? ""]: key, [expr.value_variable]: value ?? null };
        const elements = { ...from.elements, [expr.value_variable]: { ...from, expr: expr.collection, path: [key] } };
        return { ...from, expr: expr.value, path, variables, elements };
      })
      .filter((turn) => !expr.condition || this.#valueOf(expr.condition, turn) === true);
    const { key } = expr;
    return key ? turns.find((turn) => isSame(this.#valueOf(key, turn), step)) : turns[Number(step)];
  }

  #intoComponent({ instance, attribute }: ExprOf<"read">, from: Position): Position | undefined {
    const { program, evaluation } = this.#inspection;
    const component = instanceOf(this.#valueOf(instance, from) ?? null);
    const module = program.modules.find(({ id }) => id === component?.resource.module);
    const output = module?.outputs.find(({ name }) => name === attribute);
    const within = output && evaluation.instances.find(({ parent }) => parent === component);
    return output && within && { expr: output.value, path: from.path, within };
  }
}

/** `wanted` is the part at `path` of the value of `expr`. */
export function trace(inspection: Inspection, start: Position, wanted: PartialValue): Trail {
  const tracer = new Tracer(inspection, wanted);
  let trail: Trail = { use: undefined, origin: undefined, originIsLiteral: false };
  let hasLeftBlock = false;
  for (let at: Position | undefined = start; at; at = tracer.back(at)) {
    const { expr, path, within }: Position = at;
    const span = inspection.spanOf(expr);
    if (span && !hasLeftBlock && (path.length === 0 || !trail.origin)) trail = { ...trail, use: span };
    if (span && path.length === 0) trail = { ...trail, origin: span, originIsLiteral: expr.kind === "literal" };
    if (expr.kind === "input" && !within?.parent) trail = { ...trail, input: expr.name };
    hasLeftBlock ||= REFERENCES.includes(expr.kind);
  }
  return trail;
}
