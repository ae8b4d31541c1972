// `--exclude` is turned into the targets that cover everything else, so it works on every engine that has state.
import { formatAddress, parseAddress, type Instance } from "@ubx/ir";
import { EngineError, type Change } from "@ubx/plugin-sdk/engine";
import { isCovered } from "@ubx/plugin-sdk/rules";

/** The part of a stack to work on. Addresses may be written as on the command line. */
export interface Scope {
  /** By default, everything. */
  readonly targets?: readonly string[];
  readonly exclude?: readonly string[];
}

export interface Candidates {
  /** The addresses in state. */
  readonly stored: readonly string[];
  /** The instances that may be worked on although state lacks them. */
  readonly declared?: readonly Instance[];
  /** Gives the instances that have to be left out together with those that `isExcluded` accepts. */
  spread?(isExcluded: (instance: Instance) => boolean): Iterable<Instance>;
}

/** The addresses that cover this one, from the widest to itself. */
function coveringAddresses(address: string): string[] {
  const path = parseAddress(address) ?? [];
  return path.flatMap((part, index) =>
    [{ ...part, key: undefined }, part].map((last) => formatAddress([...path.slice(0, index), last])),
  );
}

/** The fewest targets that cover what `targets` do, apart from what is excluded. */
export function targetsWithout(
  { targets, exclude }: Required<Scope>,
  { stored, declared = [], spread }: Candidates,
): string[] {
  const all = [
    ...stored,
    ...declared.filter(({ resource }) => resource.kind !== "data" && !resource.module).map(({ address }) => address),
  ];
  const known = [...stored, ...declared.map(({ address }) => address)];
  const unmatched = [...targets, ...exclude].find((outer) => !known.some((address) => isCovered(address, [outer])));
  if (unmatched !== undefined)
    throw new EngineError(
      `${unmatched} matches nothing`,
      "`ubx state list` and `ubx plan` show the addresses that exist",
    );

  const tied = spread?.(({ address }) => isCovered(address, exclude)) ?? [];
  // A component is left out unit by unit, unless only its own code knows what it holds.
  const units = [...tied].filter(({ resource }) => !resource.module).map(({ address }) => address);
  const left = new Set(units);
  const isLeftOut = (address: string): boolean =>
    isCovered(address, exclude) ||
    coveringAddresses(address).some((outer) => left.has(outer)) ||
    (targets.length > 0 && !isCovered(address, targets));
  const tooWide = new Set(all.filter(isLeftOut).flatMap(coveringAddresses));
  const widest = all.flatMap((address) => coveringAddresses(address).find((outer) => !tooWide.has(outer)) ?? []);
  if (widest.length === 0) throw new EngineError("--exclude leaves nothing to work on", "nothing was changed");
  return [...new Set(widest)];
}

/** An engine follows the dependencies in state too, and these may lead from a target to something that is excluded. */
export function requireUntouched(exclude: readonly string[], changes: readonly Change[]): void {
  const touched = changes.filter(({ address }) => isCovered(address, exclude));
  if (touched.length > 0)
    throw new EngineError(
      `${touched.map(({ address }) => address).join(", ")} cannot be excluded, because the rest of the plan needs it to change`,
      "nothing was changed. Also exclude what it is tied to, or choose with --target",
    );
}
