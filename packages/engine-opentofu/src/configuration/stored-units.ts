// What a configuration says about the units in state: which are moved or forgotten, and which stay guarded.
import type { Instance, Program } from "@ubx/plugin-sdk";
import { isCovered } from "@ubx/plugin-sdk/rules";
import { guardsOf, type Guard } from "@ubx/plugin-sdk/storage";
import { markedUnit, type Marked } from "../state/marked.ts";
import type { Manifest } from "../state/records.ts";
import type { Snapshot, StoredUnit } from "../state/snapshot.ts";
import { Catalog } from "./catalog.ts";
import type { Draft } from "./draft.ts";
import type { DeclaredUnit } from "./resources.ts";

/** By its new address: each unit in state that the program moves. OpenTofu refuses two ways to one address. */
function movedUnits({ units }: Snapshot, { moves }: Program): Map<string, StoredUnit> {
  const inState = new Map(units.map((unit) => [unit.address, unit]));
  const moved = new Map<string, StoredUnit>();
  for (const { from, to } of moves) {
    const unit = inState.get(from);
    if (unit && !inState.has(to) && !moved.has(to)) moved.set(to, unit);
  }
  return moved;
}

/** By address: the units in state, those that are moved also under their new one. */
export function unitsInState(stored: Snapshot, program: Program): Map<string, Marked> {
  const units = [...stored.units.map((unit) => [unit.address, unit] as const), ...movedUnits(stored, program)];
  return new Map(units.map(([address, unit]) => [address, markedUnit(unit)]));
}

/** It gives the address in state for the present one. */
export function writeMoves(
  units: readonly DeclaredUnit[],
  stored: Snapshot,
  program: Program,
  draft: Draft,
): Map<string, string> {
  const declared = new Map(units.map((unit) => [unit.address, unit]));
  const moves = new Map<string, string>();
  for (const [to, source] of movedUnits(stored, program)) {
    const target = declared.get(to);
    if (!target) continue;
    moves.set(to, source.address);
    draft.statement("moved", { from: source.tofuAddress, to: target.tofuAddress });
  }
  return moves;
}

/** For the units in state that are not among `kept`. It gives the manifest that the apply will store. */
export function writeOrphans(
  kept: ReadonlySet<string>,
  instances: readonly Instance[],
  stored: Snapshot,
  program: Program,
  draft: Draft,
): Manifest {
  const { manifest: before } = stored;
  const orphans = stored.units.filter(({ address }) => !kept.has(address));
  const guards = guardsOf(program, instances);
  for (const { address, tofuAddress } of orphans)
    if (before.retained.includes(address) || guards("retain_on_delete", address) || isCovered(address, program.removed))
      draft.forget(tofuAddress);

  // A run may be targeted, or may fail, so what is still in state keeps its marks and its schema.
  const marked = (flag: Guard, earlier: readonly string[]): string[] => [
    ...instances
      .filter(({ lifecycle, resource }) => lifecycle[flag] && resource.kind === "unit" && resource.module === undefined)
      .map(({ address }) => address),
    ...orphans.map(({ address }) => address).filter((address) => earlier.includes(address) || guards(flag, address)),
  ];
  return {
    version: 1,
    protected: marked("prevent_destroy", before.protected),
    retained: marked("retain_on_delete", before.retained),
    schema: (orphans.length > 0 ? draft.catalog : Catalog.of(program)).slice,
  };
}
