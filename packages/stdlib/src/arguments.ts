import { badValue, EvaluationError, wrongKind } from "./errors.ts";
import { isList, isOpaque, isRecord, kindOf } from "./value.ts";

// Each check returns its value or throws. `subject` names the function and the argument, as in "join: the separator".

export function asString(value: unknown, subject: string): string {
  if (typeof value !== "string") throw wrongKind(subject, "a string", value);
  return value;
}

export function asNumber(value: unknown, subject: string): number {
  if (typeof value !== "number") throw wrongKind(subject, "a number", value);
  return finite(value, subject);
}

export function asInteger(value: unknown, subject: string): number {
  const number = asNumber(value, subject);
  if (!Number.isInteger(number)) throw badValue(`${subject} must be a whole number`, number);
  return number;
}

export function asCount(value: unknown, subject: string): number {
  const count = asInteger(value, subject);
  if (count < 0) throw badValue(`${subject} must not be negative`, count);
  return count;
}

export function asBool(value: unknown, subject: string): boolean {
  if (typeof value !== "boolean") throw wrongKind(subject, "a bool", value);
  return value;
}

export function asList(value: unknown, subject: string): readonly unknown[] {
  if (!isList(value)) throw wrongKind(subject, "a list", value);
  return value;
}

export function asMap(value: unknown, subject: string): Readonly<Record<string, unknown>> {
  if (!isRecord(value)) throw wrongKind(subject, "a map", value);
  return value;
}

/** Terraform would make strings of `[1, "a"]`. ubx converts nothing by itself, so it refuses the mixture. */
export function asSameKind(items: readonly unknown[], subject: string): readonly unknown[] {
  const [kind, other] = new Set(items.filter((item) => item != null && !isOpaque(item)).map(kindOf));
  if (other) throw new EvaluationError(`${subject} must have one type, but there is ${kind} and ${other}`);
  return items;
}

/** ubx has no infinity, no NaN and no negative zero. */
export function finite(number: number, subject: string): number {
  if (!Number.isFinite(number)) throw badValue(`${subject} is not a finite number`, number);
  return number === 0 ? 0 : number;
}
