import type { Type, Value } from "@ubx/ir";
import { EvaluationError } from "@ubx/stdlib";
import type { Datum, Scalar } from "../data/datum.ts";
import { partType } from "../values/parts.ts";

const DECIMAL = /^[+-]?(\d+(\.\d+)?|\.\d+)(e[+-]?\d+)?$/i;
/** Where no type decides, only what JSON takes for a number is one: `007` and `+49` stay text. */
const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i;

/** The way to a part of a value, as `[0].port`. Keys may be as secret as values, so only detailed messages show it. */
type Place = string;

function refusal(datum: Datum, place: Place, problem: string): EvaluationError {
  const written = datum.kind === "scalar" ? `: ${JSON.stringify(datum.text.slice(0, 60))}` : "";
  return new EvaluationError(
    `${place ? "a part of the value" : "the value"} ${problem}`,
    `the value${place ? ` at ${place}` : ""} ${problem}${written}`,
  );
}

function readNumber(scalar: Scalar, place: Place): number {
  const { text } = scalar;
  if (!DECIMAL.test(text)) throw refusal(scalar, place, "is not a number");
  const number = Number(text);
  if (!Number.isFinite(number) || (/^[+-]?\d+$/.test(text) && BigInt(text) !== BigInt(number)))
    throw refusal(scalar, place, "is too large for a number to hold exactly");
  return number === 0 ? 0 : number;
}

function readBool({ text }: Scalar): boolean | undefined {
  if (/^(true|True|TRUE)$/.test(text)) return true;
  return /^(false|False|FALSE)$/.test(text) ? false : undefined;
}

function readScalar(scalar: Scalar, type: Type, place: Place): Value {
  switch (type.kind) {
    case "string":
      return scalar.text;
    case "number":
    case "int":
      return readNumber(scalar, place);
    case "bool": {
      const bool = readBool(scalar);
      if (bool === undefined) throw refusal(scalar, place, "is neither true nor false");
      return bool;
    }
    default:
      if (scalar.quoted) return scalar.text;
      return JSON_NUMBER.test(scalar.text) ? readNumber(scalar, place) : (readBool(scalar) ?? scalar.text);
  }
}

/** Gives each scalar the meaning that its declared type asks for. Whether the shape fits is for the checker to say. */
export function readTyped(datum: Datum, type: Type, place: Place = ""): Value {
  if (type.kind === "pending") return readTyped(datum, type.of, place);
  switch (datum.kind) {
    case "null":
      return null;
    case "scalar":
      return readScalar(datum, type, place);
    case "list":
      return datum.items.map((item, index) => readTyped(item, partType(type, index), `${place}[${index}]`));
    case "map":
      return Object.fromEntries(
        datum.entries.map(({ key, value }) => [
          key,
          readTyped(value, partType(type, key), place ? `${place}.${key}` : key),
        ]),
      );
  }
}
