// A stack's difference as a plan, so that it is printed like one.
import type { Shown, ShownEdit, StackDiff } from "@ubx/compiler/internal";
import type { Plan } from "@ubx/deploy";
import { inAddressOrder } from "@ubx/deploy/internal";
import type { AttributeChange, ShownValue } from "@ubx/plugin-sdk/engine";

export type Result = NonNullable<StackDiff["result"]>;

const plain = (shown: Shown | undefined): ShownValue | undefined =>
  shown?.kind === "unknown" ? { kind: "unknown" } : shown;

const sketchOf = (shown: Shown | undefined): string | undefined =>
  shown?.kind === "unknown" ? shown.sketch : undefined;

/** Without state, even the old value of a reference is not known. So people are shown how each side is computed. */
function sketched(edit: ShownEdit): AttributeChange {
  const [old, next] = [sketchOf(edit.old), sketchOf(edit.new)];
  const side = (shown: Shown | undefined, sketch: string | undefined): ShownValue | undefined =>
    sketch === undefined ? plain(shown) : { kind: "known", value: sketch };
  return { ...edit, old: side(edit.old, old), new: side(edit.new, old === next ? undefined : next) };
}

export function asPlan(
  { changes, outputChanges }: Result,
  reader: "people" | "programs",
  warnings: readonly string[],
): Plan {
  const convert =
    reader === "people" ? sketched : (edit: ShownEdit) => ({ ...edit, old: plain(edit.old), new: plain(edit.new) });
  return {
    changes: inAddressOrder(changes).map((change) => ({ ...change, attributes: change.attributes.map(convert) })),
    outputChanges: outputChanges.map(convert),
    warnings: warnings.length > 0 ? warnings : undefined,
  };
}

export const mayChange = ({ changes, outputChanges, caveats }: Result): boolean =>
  changes.length > 0 || outputChanges.length > 0 || caveats.some((caveat) => caveat.mayChange);

/** Why a plan with these changes would be refused. */
export function refusalsOf({ refusals, forbidden }: Result): string[] {
  return [
    ...refusals.map(({ message }) => message),
    ...(forbidden?.diagnostics ?? []).flatMap(({ severity, message }) => (severity === "error" ? message : [])),
  ];
}
