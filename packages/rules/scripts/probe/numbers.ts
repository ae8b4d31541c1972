// Infers the limits of a number.
import type { ValueLimits } from "../../src/limits/limits.ts";
import { numbersIn } from "./claims.ts";
import { COMMON_NUMBERS, NUMBERS } from "./corpus.ts";
import type { Evidence } from "./evidence.ts";

/** Just inside 32 bits. Bounds beyond it are those of the provider's integers, and no rule. */
const FAR = 2_147_483_001;
const isNear = (bound: number | undefined): bound is number => bound !== undefined && Math.abs(bound) < FAR;

function boundaries({ values = [], min, max, multipleOf, anyOf = [] }: ValueLimits): number[] {
  const listed = values.map(Number);
  return [
    ...(listed.length > 0
      ? [listed[0], Math.min(...listed) - 1, Math.max(...listed) + 1, 2 * Math.max(...listed)]
      : []),
    ...(isNear(min) ? [min, min - 1] : []),
    ...(isNear(max) ? [max, max + 1] : []),
    ...anyOf.flatMap(boundaries),
    ...(multipleOf ? [multipleOf, 10 * multipleOf, 10 * multipleOf + 1] : []),
  ].filter(isNear);
}

function withoutFarBounds({ min, max, anyOf, ...rest }: ValueLimits): ValueLimits {
  return {
    ...rest,
    ...(isNear(min) && { min }),
    ...(isNear(max) && { max }),
    ...(anyOf && { anyOf: anyOf.map(withoutFarBounds) }),
  };
}

/** Where the rule is in prose, the least and the greatest accepted number are bounds if the message names them. */
async function describedBounds(evidence: Evidence<number>): Promise<ValueLimits[]> {
  const unread = evidence.plainRefusals.filter(({ claims }) => !claims[0]);
  const named = [...new Set(unread.flatMap(({ reasons }) => reasons.flatMap(numbersIn)))].filter(isNear).slice(0, 30);
  await evidence.sift(named.flatMap((number) => [number - 1, number, number + 1]));
  const [min, max] = [Math.min(...evidence.accepted), Math.max(...evidence.accepted)];
  const bounds = [
    ...(named.includes(min) || named.includes(min - 1) ? [{ min }] : []),
    ...(named.includes(max) || named.includes(max + 1) ? [{ max }] : []),
  ];
  if (bounds.length > 0) await evidence.sift([min - 1, min - 0.001, max + 0.001, max + 1, 2 * max].filter(isNear));
  return bounds;
}

export async function inferNumber(evidence: Evidence<number>): Promise<ValueLimits | undefined> {
  await evidence.sift([-FAR, FAR]);
  if (evidence.refusals.length === 0) return undefined;
  await evidence.sift(evidence.claims.flatMap(boundaries));
  await evidence.sift(evidence.isAllGenerated ? COMMON_NUMBERS : NUMBERS);
  await evidence.sift(evidence.claims.flatMap(boundaries));
  const claimed = evidence.candidates.map(withoutFarBounds);
  return evidence.conclude([...(await describedBounds(evidence)), ...claimed]);
}
