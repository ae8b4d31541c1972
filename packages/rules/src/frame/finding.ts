import { diagnostic, type Diagnostic, type Fix, type Related, type Span } from "@ubx/diagnostics";
import type { Attribute } from "./attribute.ts";
import type { FindingDetails, RuleCode } from "./rule.ts";
import { trace, type Trail } from "./trace.ts";
import { Arguments } from "./unit.ts";

export interface Finding extends FindingDetails {
  readonly code: RuleCode;
  readonly at: Attribute;
  readonly message: string;
}

/** These are about how attributes fit together, so they point at the attribute, and not at where its value is written. */
const ABOUT_THE_PLACE: readonly RuleCode[] = ["invalid-combination", "resource-conflict", "invalid-auto-name"];

const isSameSpan = (a: Span, b: Span | undefined): boolean =>
  a.file === b?.file && a.start === b.start && a.end === b.end;

function argumentsOf(attribute: Attribute): Arguments {
  const { parent } = attribute.place;
  return attribute instanceof Arguments ? attribute : parent ? argumentsOf(parent) : attribute.unit;
}

/** An attribute that is not set has the place of what it is missing from. */
function trailOf(attribute: Attribute): Trail {
  const { unit, place } = attribute;
  if (attribute.isUnset && place.parent) return { ...trailOf(place.parent), originIsLiteral: false };
  const { inspection } = unit.stack;
  const header = inspection.blockOf(unit.instance)?.header;
  const owner = argumentsOf(attribute);
  const [key, ...path] = attribute.path;
  const expr = owner.props.find((prop) => prop.key === key)?.value;
  const within = owner === unit ? unit.instance : undefined;
  const trail = expr && trace(inspection, { expr, path, within }, attribute.revealed.value);
  const use = trail?.use ?? header;
  // The line on which a secret is written is not quoted.
  return trail && !place.isSecret ? { ...trail, use } : { use, origin: undefined, originIsLiteral: false };
}

function fixFor({ at, meant, readInstead }: Finding, { origin, originIsLiteral }: Trail): Fix | undefined {
  if (!origin) return undefined;
  const written = at.unit.stack.inspection.textAt(origin);
  if (meant !== undefined && originIsLiteral && written === JSON.stringify(at.text))
    return { title: `Change to "${meant}"`, span: origin, text: JSON.stringify(meant).replace(/[$%](?=\{)/g, "$&$&") };
  const [, read] = /^~?(?:unit|data)\..*\.(\w+)$/.exec(written) ?? [];
  if (readInstead === undefined || read === undefined) return undefined;
  return {
    title: `Read "${readInstead}" instead`,
    span: { ...origin, start: origin.end - read.length },
    text: readInstead,
  };
}

/** A rule should never put a secret into its words. This makes sure of it. A plain word may be in the message by chance. */
function withoutSecrets(text: string, attributes: readonly Attribute[]): string {
  const secrets = attributes.flatMap(({ place, revealed }) => (place.isSecret && revealed.text ? [revealed.text] : []));
  return secrets.reduce(
    (rest, secret) => rest.replaceAll(/^(.{0,7}|[a-z]{0,15})$/s.test(secret) ? `"${secret}"` : secret, "(secret)"),
    text,
  );
}

export function toDiagnostic(finding: Finding, isCertain: boolean): Diagnostic {
  const { code, at, meant, with: others = [] } = finding;
  const { address, stack } = at.unit;
  const trail = trailOf(at);
  const span = ABOUT_THE_PLACE.includes(code) ? trail.use : (trail.origin ?? trail.use);
  const places: [Span | undefined, string][] = [
    [trail.use, `${at.label} is set here`],
    [trail.origin, "the value is written here"],
    [
      trail.input === undefined ? undefined : stack.inspection.inputSpan(trail.input),
      `the value comes from input "${trail.input}"`,
    ],
    ...others.map(([other, words]): [Span | undefined, string] => [trailOf(other).use, words]),
  ];
  const involved = [at, ...others.map(([other]) => other)];
  const related = places.flatMap(([place, words]): Related[] =>
    place && !isSameSpan(place, span) ? [{ span: place, message: withoutSecrets(words, involved) }] : [],
  );
  // An empty default is the usual way to leave an input for the deploy to give.
  const isLeftOpen = trail.input !== undefined && at.value === "";
  const problem = withoutSecrets(finding.message, involved);
  const help = finding.help ?? (meant === undefined || at.place.isSecret ? undefined : `did you mean "${meant}"?`);
  return diagnostic(code, span, `${problem} (in ${address})`, {
    severity: isCertain && !isLeftOpen ? undefined : "warning",
    help: help && withoutSecrets(help, involved),
    related: related.length > 0 ? related : undefined,
    fix: fixFor(finding, trail),
    data: { kind: "in-instance", address, problem },
  });
}
