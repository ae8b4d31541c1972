import { formatAddress, type Address } from "@ubx/ir";
import type { Change } from "../changes/change.ts";
import { isUndecidedChange } from "../changes/changes.ts";
import { replaces } from "../changes/replacements.ts";
import { isAt, isUnexpanded, nearestAddress } from "./addresses.ts";
import type { Scene } from "./assert-resource.ts";
import { fail, UNDECIDED_HELP } from "./subject.ts";
import type { Action, ResourceAssertion } from "./test-case.ts";

/** Unless the assertion tells them apart, an update in place and a replacement are both an update. */
function actionOf({ action }: Change, isExact: boolean): Action {
  if (action === "forget") return "no-change";
  return !isExact && (action === "replace" || action === "update-in-place") ? "update" : action;
}

/** The attributes that lead to an action. Only their own names, since a key below them may be a secret. */
function causesOf(change: Change, isExact: boolean): string {
  const { action, edits, alike } = change;
  const deciding = edits.filter(({ effect }) => (action === "replace" ? replaces(effect) : effect === "unknown"));
  const found = isUndecidedChange(change) ? [...edits, ...alike] : isExact && deciding.length > 0 ? deciding : edits;
  return [...new Set(found.map(({ path }) => path[0]))].join(", ");
}

export function assertAction(
  scene: Scene,
  address: Address,
  { value: expected, span }: NonNullable<ResourceAssertion["action"]>,
): void {
  const isExact = expected === "replace" || expected === "update-in-place";
  const { changes, earlier } = scene.changes({ carries: isExact });
  if (earlier && isUnexpanded(earlier.evaluation, address))
    return fail(scene, span, `the instances of ${formatAddress(address)} before are not known`, UNDECIDED_HELP);
  const own = changes.filter(({ instance }) => isAt(address, instance));
  if (own.length === 0)
    fail(scene, span, `${formatAddress(address)} exists in neither version`, nearestAddress(scene, address));

  for (const change of own) {
    const [action, names, subject] = [actionOf(change, isExact), causesOf(change, isExact), change.instance.address];
    if (isUndecidedChange(change)) {
      const values = names || "replace_triggered_by";
      const message = `whether ${subject} changes depends on values that are Pending and not mocked: ${values}`;
      fail(scene, span, message, UNDECIDED_HELP);
    } else if (isExact && action === "update") {
      const help = 'assert "update", which matches both, and see `ubx plan` for the answer';
      fail(scene, span, `it is not known whether a change to ${names} replaces ${subject}`, help);
    } else if (action !== expected) {
      const help = earlier ? undefined : "without a before block, the test compares with an empty stack";
      fail(scene, span, `the action for ${subject} is ${action}${names && ` (${names})`}, expected ${expected}`, help);
    }
  }
}
