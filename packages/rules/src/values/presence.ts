// Most rules within a resource say that one setting needs another, or excludes it.
import type { Attribute } from "../frame/attribute.ts";
import type { FindingDetails, Report } from "../frame/rule.ts";

/** Whether the provider is certain to send nothing. It takes `""`, `0`, `false` and an empty list for "not set". */
export function isBlank(attribute: Attribute): boolean {
  const { value } = attribute.revealed;
  return (
    value === null || value === "" || value === 0 || value === false || (Array.isArray(value) && value.length === 0)
  );
}

/** Whether the provider is certain to send it. A Pending value counts only if it is a reference, which is never empty. */
export function isGiven(attribute: Attribute): boolean {
  const { revealed } = attribute;
  const isKnown = typeof revealed.value !== "object" || revealed.count !== undefined;
  return !isBlank(attribute) && attribute.isSet && (isKnown || attribute.reference !== undefined);
}

/** A setting, and the words for the resource that it makes: `[fifo, "a FIFO queue"]`. */
export type Cause = readonly [setting: Attribute, subject: string];

const because = ([setting]: Cause, details: FindingDetails): FindingDetails => ({
  with: setting.isUnset || setting.path.length === 0 ? [] : [[setting, "because of this"]],
  ...details,
});

/** Reports the first of `needed` that is blank: "a FIFO queue needs name". */
export function needs(report: Report, cause: Cause, needed: readonly Attribute[], details: FindingDetails = {}): void {
  const missing = needed.find(isBlank);
  if (!missing) return;
  const isSwitch = missing.place.declared?.kind === "bool";
  report(missing, `${cause[1]} needs ${missing.label}${isSwitch ? " = true" : ""}`, because(cause, details));
}

/** Reports each of `excluded` that is given: "a standard queue cannot have fifo_throughput_limit". */
export function excludes(
  report: Report,
  cause: Cause,
  excluded: readonly Attribute[],
  details: FindingDetails = {},
): void {
  for (const given of excluded.filter(isGiven))
    report(given, `${cause[1]} cannot have ${given.label}`, because(cause, details));
}

/** The attributes of one object, by their names. */
export const pick = (object: Attribute, ...names: readonly string[]): readonly Attribute[] =>
  names.map((name) => object.get(name));
