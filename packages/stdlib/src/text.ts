import { finite } from "./arguments.ts";
import { wrongKind } from "./errors.ts";

/** A string, number or bool as it reads inside `${}`. */
export function text(value: unknown): string {
  return asText(value, "an interpolated value");
}

export function asText(value: unknown, subject: string): string {
  if (typeof value === "string") return value;
  if (typeof value === "number") return plainDigits(finite(value, subject));
  if (typeof value === "boolean") return String(value);
  throw wrongKind(subject, "a string, a number or a bool", value);
}

/** The shortest digits that read back as the number, without an exponent. */
export function plainDigits(number: number): string {
  const shortest = String(number);
  if (!shortest.includes("e")) return shortest;
  const [mantissa = "", power] = shortest.split("e");
  const exponent = Number(power);
  const digits = mantissa.replace(/[-.]/g, "");
  const sign = number < 0 ? "-" : "";
  return sign + (exponent < 0 ? `0.${"0".repeat(-exponent - 1)}${digits}` : digits.padEnd(exponent + 1, "0"));
}
