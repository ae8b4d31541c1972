// A plan as `--format json` prints it and a saved plan holds it. Users rely on these keys, so each is spelled out.
import type { AttributeChange, Change } from "@ubx/plugin-sdk/engine";
import type { Plan } from "./changes.ts";

type Json = Readonly<Record<string, unknown>>;

function attributeJson({ path, old, new: next, forcesReplacement }: AttributeChange): Json {
  return { path, old, new: next, forces_replacement: forcesReplacement ?? false };
}

export function changeJson({
  address,
  action,
  movedFrom,
  reason,
  triggeredBy,
  oldObject,
  attributes = [],
}: Change): Json {
  return {
    address,
    action,
    moved_from: movedFrom,
    reason,
    triggered_by: triggeredBy,
    old_object: oldObject,
    attributes: attributes.map(attributeJson),
  };
}

export function planJson({ changes, outputChanges = [], summary, undecided, postponed, warnings }: Plan): Json {
  const outputs = outputChanges.map(({ path, old, new: next }) => ({ name: path, old, new: next }));
  return { changes: changes.map(changeJson), output_changes: outputs, summary, undecided, postponed, warnings };
}
