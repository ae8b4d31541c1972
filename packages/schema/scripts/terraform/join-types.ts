// Decides which Pulumi type each Terraform type is. A wrong match deploys the wrong thing, so there is one rule, a
// table for the rest, and every match must hold up when the attributes are compared.
import { readFileSync } from "node:fs";
import { entryPath } from "../../src/extract/build-package.ts";
import { agreement, LEAST_AGREEMENT } from "../../src/extract/match-fields.ts";
import type { Sdk, SdkEntry } from "../../src/extract/sdk.ts";
import { letters } from "../../src/extract/snake-case.ts";
import type { TerraformJoin, TerraformMatch } from "../../src/extract/terraform.ts";
import type { ProviderSchema } from "../../src/terraform/provider-json.ts";
import { BlockReader } from "./provider-schema.ts";

type Kind = SdkEntry["kind"];

interface NameTable {
  /** From a Terraform type to the SDK's member, as `rds.Instance`. Of several names for one member, the first is the main one. */
  readonly types: Readonly<Partial<Record<Kind, Readonly<Record<string, string>>>>>;
  /** Members that are not deprecated, although they are copies of another. */
  readonly copies?: readonly string[];
  /** The `Renames` of each type, by its kind and main Terraform name, and under `*` those of every type. */
  readonly attributes: Readonly<Record<string, Readonly<Record<string, string>>>>;
}

/** A twin may be found by its class name alone, so its attributes must agree almost fully. */
const LEAST_TWIN_AGREEMENT = 0.9;

const memberOf = (entry: SdkEntry): string => entry.member.join(".");
const classOf = (entry: SdkEntry): string => letters(entry.member.at(-1) ?? "").replace(/v2$/, "");

/** The member that a moved one points to, after a dot. The SDK writes `aws.s3/bucketacl.BucketAcl` for `s3.BucketAcl`. */
function successorOf({ comment = "" }: SdkEntry): string | undefined {
  const successor = /@deprecated \S+ has been deprecated in favor of ([\w./]+)/.exec(comment)?.[1];
  return successor && `.${successor.replace(/\/\w+/, "")}`;
}

function readTable(provider: string): NameTable {
  return JSON.parse(readFileSync(new URL(`tables/${provider}.json`, import.meta.url), "utf8"));
}

/** Adds the deprecated copies that Pulumi keeps of a type that it has moved or renamed. */
function addTwins(entries: readonly SdkEntry[], matches: Map<SdkEntry, TerraformMatch>, table: NameTable): void {
  const current = [...matches];
  for (const entry of entries) {
    if (matches.has(entry) || !(entry.deprecated || table.copies?.includes(memberOf(entry)))) continue;
    const successor = successorOf(entry);
    const isTwin = (other: SdkEntry): boolean =>
      successor?.endsWith(`.${memberOf(other)}`) ?? classOf(other) === classOf(entry);
    const [twin, rival] = current.filter(
      ([other, { block }]) => isTwin(other) && agreement(entry, block) >= LEAST_TWIN_AGREEMENT,
    );
    if (twin && !rival) matches.set(entry, { ...twin[1], spellings: [] });
  }
}

function joinKind(
  sdk: Sdk,
  kind: Kind,
  schemas: NonNullable<ProviderSchema["resource_schemas"]>,
  table: NameTable,
): Map<SdkEntry, TerraformMatch> {
  const entries = sdk.entries.filter((entry) => entry.kind === kind);
  const byMember = new Map(entries.map((entry) => [memberOf(entry), entry]));
  // A class that has moved may have left its name to something else: `eventhub.Namespace` is Service Bus's.
  const unmoved = entries.filter((entry) => successorOf(entry) === undefined);
  const byLetters = new Map(unmoved.map((entry) => [letters(entryPath(sdk, entry).slice(1).join("")), entry]));
  const listed = table.types[kind] ?? {};
  const reader = new BlockReader();
  const matches = new Map<SdkEntry, TerraformMatch>();

  for (const name of new Set([...Object.keys(listed), ...Object.keys(schemas)])) {
    const member = listed[name];
    // The rule: after the provider, Terraform's name has the letters of Pulumi's module and class.
    const entry = member ? byMember.get(member) : byLetters.get(letters(name.replace(/^[^_]+/, "")));
    const earlier = entry && matches.get(entry);
    const renames = new Map(
      Object.entries({ ...table.attributes["*"], ...table.attributes[`${kind} ${earlier?.name ?? name}`] }),
    );
    const block = entry && schemas[name] && reader.read(schemas[name].block, renames);
    // The providers' settings are each other's however little they share.
    if (!entry || !block || (kind !== "provider" && agreement(entry, block) < LEAST_AGREEMENT)) {
      if (member) throw new Error(`The table says that the ${kind} ${name} is ${member}, and the schemas disagree`);
      continue;
    }
    matches.set(entry, { name, block, ...earlier, spellings: [...(earlier?.spellings ?? []), name] });
  }
  addTwins(entries, matches, table);
  return matches;
}

export function joinTerraform(sdk: Sdk, provider: string, schema: ProviderSchema): TerraformJoin {
  const table = readTable(provider);
  const matches = new Map([
    ...joinKind(sdk, "provider", { [provider]: schema.provider ?? { block: {} } }, table),
    ...joinKind(sdk, "resource", schema.resource_schemas ?? {}, table),
    ...joinKind(sdk, "lookup", schema.data_source_schemas ?? {}, table),
  ]);
  return { provider, matches };
}
