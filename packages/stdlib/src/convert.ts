import { recoverable } from "./attempt.ts";
import { EvaluationError, quote } from "./errors.ts";
import { sortedEntries } from "./order.ts";
import { describeShape, type FieldShape, type ObjectShape, type Shape } from "./shape.ts";
import { text } from "./text.ts";
import { sortedSet } from "./unique.ts";
import { type Dynamic, isList, isOpaque, isRecord, kindOf } from "./value.ts";

export interface ConvertHooks {
  /** Told of each field that is left out. The path, such as `rules[0].prot`, is made of the value's own keys. */
  readonly unknownField?: (path: string) => void;
  /** Gives what stands in for an opaque part. `finish` converts the part's value, once there is one. */
  readonly later?: (opaque: Dynamic, finish: (arrived: unknown) => Dynamic) => unknown;
}

/** Where in the whole value a part is, and how it is being converted. */
interface Place {
  readonly hooks: ConvertHooks;
  readonly sparse: boolean;
  readonly parent?: Place;
  readonly step?: { readonly field: string } | { readonly key: string | number };
}

/** Checks a value against a shape, and returns a copy that fits it. Null fits every shape. */
export function convert(value: unknown, shape: Shape, hooks: ConvertHooks = {}): Dynamic {
  return fit(value, shape, { hooks, sparse: false });
}

function fit(value: unknown, shape: Shape, place: Place): unknown {
  if (value == null || shape === "any") return value ?? null;
  if (typeof shape === "function") return fit(value, shape(), place);
  if (isOpaque(value)) return place.hooks.later?.(value, (arrived) => fit(arrived, shape, place)) ?? value;

  if (typeof shape === "string") {
    if (fitsScalar(value, shape)) return shape === "text" ? text(value) : value === 0 ? 0 : value;
  } else if ("oneOf" in shape) {
    return fit(value, bestOption(value, shape.oneOf, place), place);
  } else if ("values" in shape) {
    if (typeof value === "string" && shape.values.includes(value)) return value;
  } else if (isList(value)) {
    const fitItems = (shapeAt: (index: number) => Shape) =>
      value.map((item, key) => fit(item, shapeAt(key), inside(place, { key })));
    if ("list" in shape) return fitItems(() => shape.list);
    if ("set" in shape) return sortedSet(fitItems(() => shape.set));
    if ("tuple" in shape && shape.tuple.length === value.length) return fitItems((at) => shape.tuple[at] ?? "any");
  } else if (isRecord(value)) {
    if ("map" in shape) return fitMap(value, shape.map, place);
    if ("object" in shape) return fitObject(value, shape, place);
  }
  throw mismatch(value, shape, place);
}

function fitsScalar(value: unknown, shape: "string" | "text" | "number" | "int" | "bool"): boolean {
  switch (shape) {
    case "string":
      return typeof value === "string";
    case "text":
      return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
    case "number":
      return Number.isFinite(value);
    case "int":
      return Number.isInteger(value);
    case "bool":
      return typeof value === "boolean";
  }
}

function fitMap(map: Readonly<Record<string, unknown>>, element: Shape, place: Place): unknown {
  const kept = sortedEntries(map).filter(([, item]) => !(item === null && place.sparse && element === "text"));
  return Object.fromEntries(kept.map(([key, item]) => [key, fit(item, element, inside(place, { key }))]));
}

function fitObject(given: Readonly<Record<string, unknown>>, shape: ObjectShape, outer: Place): unknown {
  const sparse = shape.sparse === true;
  const place = sparse ? { ...outer, sparse } : outer;
  const unclaimed = new Set(Object.keys(given));
  const fields: [string, unknown][] = [];
  for (const [key, field] of Object.entries(shape.object)) {
    // Where one field's alias is another's key, the key wins.
    const names = field.alias === undefined || Object.hasOwn(shape.object, field.alias) ? [key] : [key, field.alias];
    const present = names.filter((name) => unclaimed.delete(name));
    const [name = key, twin] = present.filter((name) => given[name] != null);
    const at = inside(place, { field: name });
    if (twin !== undefined) throw failure(at, `is also set as ${twin}`);
    if (present.length === 0 && !field.optional) throw failure(at, "is required");
    const value = fitField(present.includes(name) ? given[name] : null, field, sparse, at);
    if (value !== null || !sparse) fields.push([field.as ?? key, value]);
  }
  for (const field of unclaimed) place.hooks.unknownField?.(pathOf(inside(place, { field }), true));
  return Object.fromEntries(fields);
}

function fitField(value: unknown, field: FieldShape, sparse: boolean, place: Place): unknown {
  if (isOpaque(value) && field.shape !== "any") {
    return place.hooks.later?.(value, (arrived) => fitField(arrived, field, sparse, place)) ?? value;
  }
  if (value == null && sparse && !field.optional) throw failure(place, "is required, but is null");
  return fit(value ?? (field.optional ? field.default : null), field.shape, place);
}

/** The first option that fits and loses the fewest fields. The caller's hooks hear nothing of the trials. */
function bestOption(value: unknown, options: readonly Shape[], place: Place): Shape {
  let best: { option: Shape; lost: number } | undefined;
  let innerFailure: EvaluationError | undefined;
  for (const option of options) {
    let lost = 0;
    try {
      fit(value, option, { ...place, hooks: { unknownField: () => lost++ } });
    } catch (error) {
      const failed = recoverable(error);
      if (failed.message !== mismatch(value, option, place).message) innerFailure ??= failed;
      continue;
    }
    if (lost === 0) return option;
    if (!best || lost < best.lost) best = { option, lost };
  }
  if (best) return best.option;
  throw innerFailure ?? mismatch(value, { oneOf: options }, place);
}

function inside(parent: Place, step: NonNullable<Place["step"]>): Place {
  return { hooks: parent.hooks, sparse: parent.sparse, parent, step };
}

function pathOf({ parent, step }: Place, withKeys: boolean): string {
  if (!parent || !step) return "";
  const before = pathOf(parent, withKeys);
  if ("field" in step) return before === "" ? step.field : `${before}.${step.field}`;
  return `${before}[${withKeys || typeof step.key === "number" ? quote(step.key) : "..."}]`;
}

function mismatch(value: unknown, shape: Shape, place: Place): EvaluationError {
  const expected = describeShape(shape);
  const kind = kindOf(value);
  const closed = typeof shape === "object" && "values" in shape && typeof value === "string";
  const found = closed ? "another string" : shape === "int" && typeof value === "number" ? "a fraction" : kind;
  const shown = isList(value) ? `a list of length ${value.length}` : quote(value);
  return failure(place, `must be ${expected}, but is ${found}`, `must be ${expected}, but is ${shown}`);
}

function failure(place: Place, problem: string, detailed = problem): EvaluationError {
  const subject = (withKeys: boolean) => (place.step ? `the value at ${pathOf(place, withKeys)}` : "the value");
  return new EvaluationError(`${subject(false)} ${problem}`, `${subject(true)} ${detailed}`);
}
