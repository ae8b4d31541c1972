import { plainDigits } from "../text.ts";

/** One `%` of a format. */
export interface Verb {
  readonly letter: string;
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
}

/** 0.`digits` times ten to the power of `point`. The digits have no trailing zero, so 0 has none at all. */
interface Decimal {
  readonly digits: string;
  readonly point: number;
}

/** `%b`, `%o`, `%d`, `%x` and `%X`. */
export function formatInteger(value: number, { letter, flags, width, precision }: Verb): string {
  if (value === 0 && precision === 0) return "";
  const [radix, prefix] =
    letter === "d" ? [10, ""] : letter === "b" ? [2, "0b"] : letter === "o" ? [8, "0"] : [16, "0x"];
  const lead = signOf(value, flags) + (flags.includes("#") ? prefix : "");
  const zeroFilled = flags.includes("0") && !flags.includes("-") ? width - lead.length : 0;
  const digits = BigInt(plainDigits(Math.abs(value))).toString(radix);
  const whole = lead + digits.padStart(precision ?? zeroFilled, "0");
  return align(letter === "X" ? whole.toUpperCase() : whole, width, flags);
}

/** `%e`, `%E`, `%f`, `%g` and `%G`. */
export function formatFloat(value: number, { letter, flags, width, precision }: Verb): string {
  const sign = signOf(value, flags);
  const digits = floatDigits(Math.abs(value), letter.toLowerCase(), precision);
  const whole = sign + digits.padStart(flags.includes("0") ? width - sign.length : 0, "0");
  return align(letter === "E" || letter === "G" ? whole.toUpperCase() : whole, width, flags);
}

export function shortestFloat(value: number): string {
  return signOf(value, "") + floatDigits(Math.abs(value), "g", undefined);
}

function signOf(value: number, flags: string): string {
  return value < 0 ? "-" : (["+", " "].find((flag) => flags.includes(flag)) ?? "");
}

function align(string: string, width: number, flags: string): string {
  return flags.includes("-") ? string.padEnd(width) : string.padStart(width);
}

function floatDigits(value: number, letter: string, precision: number | undefined): string {
  const [mantissa = "", power] = value.toExponential().split("e");
  const shortest = decimal(mantissa.replace(".", ""), Number(power) + 1);
  const places = precision ?? 6;
  if (letter === "f") return fixed(round(shortest, shortest.point + places), places);
  if (letter === "e") return scientific(round(shortest, 1 + places), places);

  const significant = Math.max(1, places);
  const shown = precision === undefined ? shortest : round(shortest, significant);
  const exponent = shown.point - 1;
  if (exponent < -4 || exponent >= significant) return scientific(shown, shown.digits.length - 1);
  return fixed(shown, Math.max(0, shown.digits.length - shown.point));
}

function decimal(digits: string, point: number): Decimal {
  const trimmed = digits.replace(/0+$/, "");
  return { digits: trimmed, point: trimmed === "" ? 1 : point };
}

function round(number: Decimal, keep: number): Decimal {
  const { digits, point } = number;
  if (keep >= digits.length) return number;
  if (keep < 0) return decimal("", 0);
  const kept = BigInt(digits.slice(0, keep));
  const dropped = digits.slice(keep);
  const lean = dropped === "5" ? binaryError(number) : dropped > "5" ? 1 : -1;
  const rounded = String(lean > 0 || (lean === 0 && kept % 2n === 1n) ? kept + 1n : kept);
  return decimal(rounded, point + rounded.length - keep);
}

/**
 * Terraform holds a number in 512 bits, so an apparent tie such as 2.675 lies a hair above or below, and that decides
 * its rounding. This is the sign of the hair.
 */
function binaryError({ digits, point }: Decimal): number {
  if (point >= digits.length) return 0;
  const divisor = 10n ** BigInt(digits.length - point);
  const bits = (integer: bigint) => integer.toString(2).length;
  const roomy = BigInt(digits) << 4096n;
  const scaled = roomy >> BigInt(bits(roomy / divisor) - 512);
  const remainder = scaled % divisor;
  return remainder === 0n ? 0 : 2n * remainder > divisor ? 1 : -1;
}

function fixed({ digits, point }: Decimal, places: number): string {
  const whole = point > 0 ? digits.slice(0, point).padEnd(point, "0") : "0";
  const fraction = point > 0 ? digits.slice(point) : "0".repeat(-point) + digits;
  return places > 0 ? `${whole}.${fraction.padEnd(places, "0")}` : whole;
}

function scientific({ digits, point }: Decimal, places: number): string {
  const exponent = String(Math.abs(point - 1)).padStart(2, "0");
  return `${fixed({ digits, point: 1 }, places)}e${point > 0 ? "+" : "-"}${exponent}`;
}
