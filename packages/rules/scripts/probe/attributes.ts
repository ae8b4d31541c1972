// Infers the limits of one attribute: those of its value or its items, of its keys, and of its count.
import type { Limits, ValueLimits } from "../../src/limits/limits.ts";
import { Evidence } from "./evidence.ts";
import type { Interview } from "./interview.ts";
import { inferNumber } from "./numbers.ts";
import type { Place } from "./places.ts";
import { inferString } from "./strings.ts";
import type { Tally } from "./tally.ts";

const MANY = 101;
const TOO_MANY = /supports (\d+) item maximum|must contain .*at most (\d+) elements/;
const TOO_FEW = /requires (\d+) item minimum|must contain at least (\d+) elements/;

/** The attribute's value, when it holds these items. */
export function holding({ collection }: Place, items: readonly (string | number)[]): unknown {
  if (collection === "map") return Object.fromEntries(items.map((item, index) => [`a${index || ""}`, item]));
  return collection ? items : items[0];
}

async function inferCount(interview: Interview, place: Place, tally: Tally): Promise<Limits> {
  if (place.block && !place.block.isAttribute) {
    const { minItems, maxItems } = place.block;
    return { ...(minItems > 0 && { minItems }), ...(maxItems > 0 && { maxItems }) };
  }
  if (!place.scalar || place.scalar === "bool") return {};

  async function claimed(wording: RegExp, count: number): Promise<number | undefined> {
    const items = Array.from({ length: count }, (_, index) => (place.scalar === "number" ? index + 1 : `a${index}`));
    const [, first, second] = wording.exec((await interview.ask(place, holding(place, items))).join("\n")) ?? [];
    return Number(first ?? second) || undefined;
  }
  const [maxItems, minItems] = [await claimed(TOO_MANY, MANY), await claimed(TOO_FEW, 0)];
  const isMax = maxItems && tally.judge((await claimed(TOO_MANY, maxItems + 1)) === maxItems);
  const isMin = minItems && tally.judge((await claimed(TOO_FEW, minItems - 1)) === minItems);
  return { ...(isMin && { minItems }), ...(isMax && { maxItems }) };
}

export async function inferAttribute(
  interview: Interview,
  place: Place,
  qualified: readonly string[],
  tally: Tally,
): Promise<Limits> {
  const kind = place.field?.type.kind;
  const count = kind === "list" || kind === "map" ? await inferCount(interview, place, tally) : {};
  async function infer<Value extends string | number>(
    valueFor: (item: Value) => unknown,
    study: (evidence: Evidence<Value>) => Promise<ValueLimits | undefined>,
  ): Promise<ValueLimits | undefined> {
    const evidence = new Evidence<Value>(place.path, (item) => interview.ask(place, valueFor(item)), tally);
    const limits = await study(evidence);
    evidence.record(limits);
    return limits;
  }
  const asItem = (item: string | number): unknown => holding(place, [item]);
  const asString = (evidence: Evidence<string>): Promise<ValueLimits | undefined> =>
    inferString(evidence, interview.kind, qualified);
  let value: ValueLimits | undefined;
  if (place.scalar === "string") value = await infer(asItem, asString);
  if (place.scalar === "number") value = await infer(asItem, inferNumber);
  const hasKeys = place.collection === "map" && place.scalar === "string";
  const keys = hasKeys && (await infer((key) => ({ [key]: "a" }), asString));
  return { ...value, ...count, ...(keys && { keys }) };
}
