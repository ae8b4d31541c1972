import { condition, countIndexes, eachEntries } from "@ubx/stdlib";
import type { InstanceKey } from "../address.ts";
import type { Resource } from "../model.ts";
import type { EvaluationContext } from "./context.ts";
import { using } from "./props.ts";
import { containsUnknown, isList, Unknown, type PartialValue } from "./unknown.ts";

/** One instance to make. A block without a loop has one, with no key. */
export type Iteration = { readonly key: InstanceKey; readonly value: PartialValue } | undefined;

function firstRepeated(values: readonly PartialValue[]): PartialValue | undefined {
  const seen = new Set<PartialValue>();
  return values.find((value) => seen.size === seen.add(value).size);
}

/** The instances of a block, or `undefined` when they cannot be told. */
export function iterations(
  { when, for_clause: loop, name }: Pick<Resource, "when" | "for_clause" | "name">,
  context: EvaluationContext,
): readonly Iteration[] | undefined {
  const wanted = when ? using(when, context, condition) : true;
  if (wanted instanceof Unknown) return undefined;
  if (!wanted) return [];
  if (!loop) return [undefined];

  const result = using(loop.value, context, (value): Iteration[] | undefined => {
    if (loop.kind === "count") return countIndexes(value).map((index) => ({ key: index, value: index }));
    if (isList(value)) {
      if (containsUnknown(value)) return undefined;
      const repeated = firstRepeated(value);
      if (typeof repeated === "string") {
        const message = `for_each lists ${JSON.stringify(repeated)} twice, so two instances would be named "${name}-${repeated}"`;
        context.run.fail({ kind: "duplicate", message, expr: loop.value, address: context.address });
        return undefined;
      }
    }
    return eachEntries(value).map(([key, element]) => ({ key, value: element }));
  });
  return result instanceof Unknown ? undefined : result;
}
