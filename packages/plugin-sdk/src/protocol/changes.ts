// Changes, values and outputs, to and from their messages.
import { isMap, type Value } from "@ubx/ir";
import type {
  Action,
  AttributeChange,
  Change,
  ChangeReason,
  PlannedValues,
  ShownValue,
  StackOutput,
  StoredResource,
} from "../engine.ts";
import * as wire from "./wire.ts";

const actionNumbers: Readonly<Record<Action, wire.Action>> = {
  create: wire.Action.CREATE,
  update: wire.Action.UPDATE,
  replace: wire.Action.REPLACE,
  delete: wire.Action.DELETE,
  import: wire.Action.IMPORT,
  move: wire.Action.MOVE,
  forget: wire.Action.FORGET,
};

const reasonNumbers: Readonly<Record<ChangeReason, wire.Reason>> = {
  attribute: wire.Reason.ATTRIBUTE,
  requested: wire.Reason.REQUESTED,
  trigger: wire.Reason.TRIGGER,
  tainted: wire.Reason.TAINTED,
  unfinished: wire.Reason.UNFINISHED,
  dependency: wire.Reason.DEPENDENCY,
  leftover: wire.Reason.LEFTOVER,
};

const oldObjectNumbers: Readonly<Record<NonNullable<Change["oldObject"]>, wire.OldObject>> = {
  "deleted-first": wire.OldObject.DELETED_FIRST,
  "deleted-after": wire.OldObject.DELETED_AFTER,
  kept: wire.OldObject.KEPT,
};

/** The name that a table gives to a number of an enum, unless that is unspecified or from a later version. */
export function nameOf<Name extends string>(numbers: Readonly<Record<Name, number>>, number: number): Name | undefined {
  for (const name in numbers) if (numbers[name] === number) return name;
  return undefined;
}

/** Bad JSON in what is only shown is no reason to fail a run, so it stands as text. */
function valueFrom(json: string): Value {
  try {
    return JSON.parse(json) as Value;
  } catch {
    return json;
  }
}

function shownToWire(shown: ShownValue): wire.ShownValue {
  if (shown.kind === "known") return { kind: { $case: "json", value: JSON.stringify(shown.value) } };
  return { kind: { $case: shown.kind, value: true } };
}

function shownFromWire({ kind }: wire.ShownValue): ShownValue {
  return kind?.$case === "json" ? { kind: "known", value: valueFrom(kind.value) } : { kind: kind?.$case ?? "unknown" };
}

export function attributeToWire(change: AttributeChange): wire.AttributeChange {
  const { path, old, new: next, forcesReplacement = false } = change;
  return { path, old: old && shownToWire(old), new: next && shownToWire(next), forcesReplacement };
}

export function attributeFromWire({ path, old, new: next, forcesReplacement }: wire.AttributeChange): AttributeChange {
  return {
    path,
    old: old && shownFromWire(old),
    new: next && shownFromWire(next),
    forcesReplacement: forcesReplacement || undefined,
  };
}

export function changeToWire(change: Change): wire.ResourceEvent {
  const { address, action, movedFrom = "", attributes = [], reason, oldObject } = change;
  return {
    address,
    action: actionNumbers[action],
    status: wire.Status.UNSPECIFIED,
    movedFrom,
    attributes: attributes.map(attributeToWire),
    reason: reason ? reasonNumbers[reason] : wire.Reason.UNSPECIFIED,
    oldObject: oldObject ? oldObjectNumbers[oldObject] : wire.OldObject.UNSPECIFIED,
  };
}

/** `assumed` stands in for an action that the plugin left out. */
export function changeFromWire(
  { address, action, movedFrom, attributes, reason, oldObject }: wire.ResourceEvent,
  assumed: Action,
): Change {
  return {
    address,
    action: nameOf(actionNumbers, action) ?? assumed,
    movedFrom: movedFrom || undefined,
    attributes: attributes.length > 0 ? attributes.map(attributeFromWire) : undefined,
    reason: nameOf(reasonNumbers, reason),
    oldObject: nameOf(oldObjectNumbers, oldObject),
  };
}

export function outputToWire({ name, secret, value }: StackOutput, showSecrets: boolean): wire.StackOutput {
  return { name, secret, json: value === undefined || (secret && !showSecrets) ? "" : JSON.stringify(value) };
}

export function outputFromWire({ name, secret, json }: wire.StackOutput, showSecrets: boolean): StackOutput {
  return json === "" || (secret && !showSecrets) ? { name, secret } : { name, secret, value: valueFrom(json) };
}

export function storedToWire({ address, id = "", attributes }: StoredResource): wire.StoredResource {
  return { address, id, attributes: attributes.map(({ path, value }) => ({ path, value: shownToWire(value) })) };
}

export function storedFromWire({ address, id, attributes }: wire.StoredResource): StoredResource {
  const shown = attributes.map(({ path, value }) => ({ path, value: shownFromWire(value ?? { kind: undefined }) }));
  return { address, id: id || undefined, attributes: shown };
}

export function valuesToWire({ address, inputs, outputs }: PlannedValues): wire.PlannedValues {
  return { address, inputsJson: JSON.stringify(inputs), outputsJson: JSON.stringify(outputs) };
}

export function valuesFromWire({ address, inputsJson, outputsJson }: wire.PlannedValues): PlannedValues {
  const isObject = (value: Value): value is PlannedValues["inputs"] => isMap(value);
  const [inputs = {}, outputs = {}] = [inputsJson, outputsJson].map(valueFrom).map((one) => (isObject(one) ? one : {}));
  return { address, inputs, outputs };
}
