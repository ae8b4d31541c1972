import { isList, isMap, Unknown, type PartialValue } from "@ubx/ir";

/** Marks where an unknown part stands in JSON text. These characters are for private use, so no real text has them. */
const HOLE = /\uE000(\d+)\uE001/;

function parse(text: string): PartialValue | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function fillHoles(value: PartialValue, parts: readonly (string | Unknown)[]): PartialValue {
  if (isList(value)) return value.map((item) => fillHoles(item, parts));
  if (isMap(value)) {
    if (Object.keys(value).some((key) => HOLE.test(key))) return new Unknown({ kind: "any" });
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, fillHoles(item, parts)]));
  }
  if (typeof value !== "string" || !HOLE.test(value)) return value;
  const pieces = value
    .split(HOLE)
    .map((piece, index) => (index % 2 === 0 ? piece : (parts[Number(piece)] ?? "")))
    .filter((piece) => piece !== "");
  const [only] = pieces;
  return only && pieces.length === 1
    ? only
    : new Unknown({ kind: "string" }, true, { kind: "template", parts: pieces });
}

/** What JSON text holds, with unknowns where a `jsonencode` or a template has Pending parts. */
export function decodeJson(value: PartialValue | undefined): PartialValue | undefined {
  if (typeof value === "string") return parse(value);
  const origin = value instanceof Unknown ? value.origin : undefined;
  if (origin?.kind === "call" && origin.function === "jsonencode") return origin.arguments[0];
  if (origin?.kind !== "template") return undefined;
  const parsed = parse(
    origin.parts.map((part, index) => (typeof part === "string" ? part : `\uE000${index}\uE001`)).join(""),
  );
  return parsed === undefined ? undefined : fillHoles(parsed, origin.parts);
}
