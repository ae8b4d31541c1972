import { isDeepStrictEqual } from "node:util";
import type { AttributeChange, Change, Plan } from "@ubx/plugin-sdk/engine";
import { isWithin } from "@ubx/plugin-sdk/rules";

const isPartOf = (path: string, whole: string): boolean =>
  path === whole || path.startsWith(`${whole}.`) || path.startsWith(`${whole}[`);

function attributesWereShown(shown: readonly AttributeChange[] = [], real: readonly AttributeChange[] = []): boolean {
  return real.every((attribute) =>
    shown.some(({ path, new: next }) =>
      next?.kind === "unknown"
        ? isPartOf(attribute.path, path)
        : path === attribute.path && isDeepStrictEqual(next, attribute.new),
    ),
  );
}

function changeWasShown(shown: Change | undefined, real: Change): boolean {
  return shown !== undefined && isWithin(shown, real) && attributesWereShown(shown.attributes, real.attributes);
}

/** The changes of `real` that `approved` did not show. */
export function beyondApproval(approved: Plan, real: Plan): Change[] {
  const shown = new Map(approved.changes.map((change) => [change.address, change]));
  return real.changes.filter((change) => !changeWasShown(shown.get(change.address), change));
}

/** Whether `real` does nothing that `approved` did not show, apart from filling in what was known only after apply. */
export function staysWithin(approved: Plan, real: Plan): boolean {
  return (
    approved.stateFingerprint === real.stateFingerprint &&
    approved.summary === real.summary &&
    beyondApproval(approved, real).length === 0 &&
    attributesWereShown(approved.outputChanges, real.outputChanges)
  );
}
