// A refresh does not run the program, so outputs keep the values of the last apply.
import { evaluate, Unknown, type PartialValue, type Program } from "@ubx/ir";
import type { StoredUnit } from "./stored-units.ts";

function outputsFrom(program: Program, units: readonly StoredUnit[]): ReadonlyMap<string, PartialValue> {
  const byAddress = new Map(units.map(({ address, attributes }) => [address, attributes]));
  return evaluate(program, {}, ({ address }) => byAddress.get(address)).outputs;
}

const UNKNOWN = "\0";
const asText = (value: PartialValue | undefined): string =>
  JSON.stringify(value ?? null, (_, part: unknown) => (part instanceof Unknown ? UNKNOWN : part));

/** A note on the stored outputs that differ between the two states. Nothing if none can. */
export function staleOutputs(
  names: readonly string[],
  program: Program | undefined,
  before: readonly StoredUnit[],
  after: readonly StoredUnit[],
): string | undefined {
  const [old, next] = [before, after].map((units) => program && outputsFrom(program, units));
  const stale = names.filter((name) => asText(old?.get(name)) !== asText(next?.get(name)));
  const isUntold = (name: string): boolean =>
    !next?.has(name) || asText(next.get(name)).includes(JSON.stringify(UNKNOWN));
  const doubtful = names.filter((name) => !stale.includes(name) && isUntold(name));
  const parts = [
    ...(stale.length > 0 ? [`These are out of date: ${stale.join(", ")}`] : []),
    ...(doubtful.length > 0 ? [`These may be out of date: ${doubtful.join(", ")}`] : []),
  ];
  return parts.length > 0 ? `outputs keep their values until the next apply. ${parts.join(". ")}` : undefined;
}
