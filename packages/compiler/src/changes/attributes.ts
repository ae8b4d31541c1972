// What other blocks read from an instance: the value that the source sets, or else a symbol for what the provider computes.
import { isList, isMap, type Attributes, type Instance, type PartialValue } from "@ubx/ir";
import { ANY, fieldOf } from "../values/parts.ts";
import type { Change } from "./change.ts";
import { formatPath, type Path } from "./compare.ts";
import type { Slot } from "./slot.ts";
import { combined, concealed, jsonSketch, meaningOf, Symbolic, type Meaning, type Trait } from "./symbols.ts";

/** By type and computed attribute: the attributes whose update in place gives it a new value. `true` stands for all. */
const FOLLOWS: Readonly<Record<string, Readonly<Record<string, readonly string[] | true>>>> = {
  terraform_data: { output: ["input"] },
  ubx_command: { stdout: [] },

  aws_ec2_launch_template: { latest_version: true },
};

/** A plan computes each of these from another attribute, so it stays even if the unit is replaced. */
const DERIVED: ReadonlyMap<string, string> = new Map([
  ["ubx_file.id", "path"],
  ["ubx_file.sha256", "content"],
  ["ubx_file.size", "content"],
]);

/** These name an object, so they stay while it does. */
const LASTING = /^(id|name|url|self_link|unique_id|endpoint|address|dns_name|domain_name|zone_id|(\w+_)?arn)$/;

/** These lookups ask no one: their result follows from their arguments. */
const PURE_LOOKUPS = ["archive_file", "aws_iam_policy_document", "cloudinit_config", "local_file", "null_data_source"];

export type Fate = "same" | "new" | "unsure";

/** What a change does to an attribute that the provider computes. */
export function fateOf({ action, instance, edits, trigger }: Change, name: string): Fate {
  if (action === "create") return instance.importId === undefined ? "new" : "unsure";
  const source = DERIVED.get(`${instance.resource.type}.${name}`);
  if (source !== undefined) return edits.some(({ path }) => path[0] === source) ? "new" : "same";
  if (action === "replace") return "new";
  if (action === "no-change") return trigger ? "unsure" : "same";
  const known = FOLLOWS[instance.resource.type];
  const causes = known && Object.hasOwn(known, name) ? known[name] : undefined;
  if (causes) return causes === true || edits.some(({ path }) => causes.includes(String(path[0]))) ? "new" : "same";
  if (action === "update") return "unsure";
  const isTagging = edits.every(({ path }) => path.includes("tags") || path.includes("labels"));
  return (isTagging && !/tags|labels/.test(name)) || (LASTING.test(name) && !name.includes("qualified"))
    ? "same"
    : "unsure";
}

/** One instance, as those that read it see it. */
export interface Life {
  readonly instance: Instance;
  /** The same in both versions for the same object. */
  readonly identity: Meaning;
  /** Its address in the later version. */
  readonly address: string;
  /** What the object holds of the attributes that the source sets. */
  readonly props: Attributes;
  slot(): Slot;
  fate(name: string): Fate;
}

/** A lookup gives the same answer as long as it asks the same. */
export function identityOfLookup({ resource, providers }: Instance, props: Attributes): Meaning {
  const isPure = PURE_LOOKUPS.includes(resource.type);
  const asked = [props, ...(isPure ? [] : providers.map((provider) => provider.props))].map(meaningOf);
  const { key, traits } = combined(resource.type, asked, ...(isPure ? [] : (["external"] as const)));
  // A secret among a provider's settings does not make its answers secret.
  const isSecret = meaningOf(props).traits.has("secret");
  return { key, traits: new Set([...traits].filter((trait) => trait !== "secret" || isSecret)) };
}

function stepInto(value: PartialValue, step: string | number): PartialValue {
  if (isList(value)) return value[Number(step)] ?? null;
  return isMap(value) ? fieldOf(value, String(step)) : null;
}

function sketchAt({ instance, address, props }: Life, path: Path, slot: Slot, fate: Fate): string {
  // A reviewer wants to see the statements, and not that a document has changed.
  const isDocument = instance.resource.type === "aws_iam_policy_document" && !slot.holdsSecret;
  return isDocument ? jsonSketch(props) : `\${${address}.${formatPath(path)}${fate === "new" ? " (new)" : ""}}`;
}

function valueAt(life: Life, path: Path, written: PartialValue, slot: Slot): PartialValue {
  const secret: Trait[] = slot.holdsSecret ? ["secret"] : [];
  if (written !== null && !isList(written) && !isMap(written)) return slot.holdsSecret ? concealed(written) : written;
  // The provider fills in a block that the source sets, so that is no value to hand on as it is.
  const fate = written === null ? life.fate(String(path[0])) : "same";
  const describe = (): Symbolic["description"] => ({
    ...combined(
      [path, fate === "new"],
      [life.identity, meaningOf(written)],
      ...(fate === "same" ? [] : [fate]),
      ...secret,
    ),
    sketch: sketchAt(life, path, life.slot(), fate),
  });
  return new Symbolic(ANY, describe, (step) =>
    valueAt(life, [...path, step], stepInto(written, step), slot.part(step)),
  );
}

export function attributeOf(life: Life, name: string): PartialValue {
  const source = DERIVED.get(`${life.instance.resource.type}.${name}`);
  if (source !== undefined) {
    const from = attributeOf(life, source);
    const sketch = `\${${life.address}.${name}}`;
    return name === "id" ? from : new Symbolic(ANY, () => ({ ...combined(name, [meaningOf(from)]), sketch }));
  }
  const written = life.instance.resource.kind === "component" ? null : fieldOf(life.props, name);
  return valueAt(life, [name], written, life.slot().part(name));
}
