import type { Inspection } from "@ubx/checker";
import { mistakeKey, type Diagnostic } from "@ubx/diagnostics";
import type { Resource } from "@ubx/ir";
import { allRules } from "../all-rules.ts";
import { toDiagnostic, type Finding } from "./finding.ts";
import type { AnyRule, Report } from "./rule.ts";
import { Stack } from "./stack.ts";

export interface RuleOptions {
  /** The packages whose provider will run at another version than the one that ubx ships with. */
  readonly otherVersions?: ReadonlySet<string>;
}

/** A loop can make one mistake thousands of times. */
const MOST_FINDINGS_IN_A_BLOCK = 20;

/** Any other engine may do something else than call the provider. */
const KNOWN_ENGINES = ["pulumi", "opentofu"];

function isCertain(finding: Finding, { refusedBy }: AnyRule, { otherVersions }: RuleOptions): boolean {
  const { at, likely, refusedByAll, with: others = [] } = finding;
  const { unit } = at;
  if (likely || !KNOWN_ENGINES.includes(unit.stack.engine)) return false;
  // A value under `ignore_changes` may never be sent.
  if (at.isIgnored || others.some(([other]) => other.isIgnored)) return false;
  return refusedByAll === true || !(refusedBy === "api" ? unit.hasCustomEndpoint : otherVersions?.has(unit.package));
}

export function runRules(rules: readonly AnyRule[], stack: Stack, options: RuleOptions): Diagnostic[] {
  const findings = new Map<Resource, [Finding, AnyRule][]>();
  for (const rule of rules) {
    if (!rule.types.some((name) => stack.byType.has(name))) continue;
    const report: Report = (at, message, details) => {
      const { resource } = at.unit.instance;
      const earlier = findings.get(resource) ?? [];
      findings.set(resource, earlier);
      if (earlier.length < MOST_FINDINGS_IN_A_BLOCK)
        earlier.push([{ ...details, code: details?.code ?? rule.code, at, message }, rule]);
    };
    const units = stack.unitsOf(...rule.types);
    if ("checkAll" in rule) rule.checkAll(units, report, stack);
    else for (const unit of units) rule.check(unit, report);
  }

  // Several rules may object to one value, and one mistake gets one diagnostic: the first error, or else the first warning.
  const chosen = new Map<string, Diagnostic>();
  for (const [finding, rule] of [...findings.values()].flat()) {
    const { at, message } = finding;
    const found = toDiagnostic(finding, isCertain(finding, rule, options));
    const key = JSON.stringify([at.unit.address, at.path, at.isUnset || at.count !== undefined ? message : ""]);
    const earlier = chosen.get(key);
    if (!earlier || (earlier.severity === "warning" && found.severity === "error")) chosen.set(key, found);
  }
  return [...new Map([...chosen.values()].reverse().map((found) => [mistakeKey(found), found])).values()];
}

/** Finds what a provider or its cloud would refuse in a checked stack. */
export function checkRules(inspection: Inspection, options: RuleOptions = {}): readonly Diagnostic[] {
  return runRules(allRules, new Stack(inspection), options);
}
