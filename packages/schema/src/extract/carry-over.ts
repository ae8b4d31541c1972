import type { SchemaField, SchemaSource, SchemaType } from "@ubx/ir";
import { agreement, innermost, LEAST_AGREEMENT } from "./match-fields.ts";
import type { Sdk, SdkEntry } from "./sdk.ts";
import type { TerraformBlock, TerraformField, TerraformJoin, TerraformMatch } from "./terraform.ts";

function terraformShape({ type, terraform_form }: SchemaField): TerraformField["shape"] {
  if (terraform_form === "list" || terraform_form === "list_block") return "list";
  if (type.kind === "list" || type.kind === "map") return type.kind;
  return type.kind === "any" ? "dynamic" : "single";
}

/** Terraform's block, as far as the registry's fields tell of it. */
function blockReader(registry: SchemaSource): (fields: readonly SchemaField[]) => TerraformBlock {
  const blocks = new Map<readonly SchemaField[], TerraformBlock>();

  function readField(field: SchemaField): TerraformField | [] {
    if (field.terraform === undefined) return [];
    const inner = innermost(field.type);
    return {
      name: field.terraform,
      pulumi: field.pulumi,
      isBlock: field.terraform_form === "block" || field.terraform_form === "list_block",
      shape: terraformShape(field),
      sensitive: field.secret ?? false,
      fields: inner.kind === "named" ? readBlock(registry.object(inner.name).fields) : undefined,
    };
  }

  function readBlock(fields: readonly SchemaField[]): TerraformBlock {
    const block = blocks.get(fields) ?? fields.flatMap(readField);
    blocks.set(fields, block);
    return block;
  }
  return readBlock;
}

/** Each type of a package that has a Terraform name, with the Terraform names that lead to it. */
function terraformSpellings(registry: SchemaSource, packageName: string): Map<SchemaType, readonly string[]> {
  const spellings = new Map<SchemaType, readonly string[]>();
  for (const kind of ["provider", "resource", "lookup"] as const) {
    for (const name of registry.names(kind, packageName)) {
      const type = registry.type(kind, name);
      if (!type?.terraform) continue;
      const isTerraformName = name !== type.name || name === type.terraform;
      spellings.set(type, [...(spellings.get(type) ?? []), ...(isTerraformName ? [name] : [])]);
    }
  }
  return spellings;
}

/** Terraform's names for another version of a shipped package, taken from the shipped types of the same tokens. */
export function carryOver(sdk: Sdk, shipped: SchemaSource): TerraformJoin {
  const matches = new Map<SdkEntry, TerraformMatch>();
  const info = shipped.package(sdk.name);
  if (info?.npm?.name !== sdk.npm.name) return { matches };

  const readBlock = blockReader(shipped);
  const entries = new Map(sdk.entries.map((entry) => [entry.token, entry]));
  const orphans = new Map<string, readonly string[]>();
  for (const [type, spellings] of terraformSpellings(shipped, sdk.name)) {
    const fields = [type.inputs, type.outputs].flatMap((key) => shipped.object(key).fields);
    const block = readBlock([...new Map(fields.map((field) => [field.pulumi, field])).values()]);
    const entry = entries.get(type.token ?? "");
    if (entry && type.terraform && (entry.kind === "provider" || agreement(entry, block) >= LEAST_AGREEMENT))
      matches.set(entry, { name: type.terraform, block, spellings });
    else if (spellings.length > 0) orphans.set(`${type.kind} ${type.terraform}`, spellings);
  }
  // What is a deprecated twin today was the only type then: AWS 6 has `BucketAclV2`, and no `BucketAcl`.
  for (const [entry, match] of matches) {
    const spellings = orphans.get(`${entry.kind} ${match.name}`);
    if (spellings) matches.set(entry, { ...match, spellings });
  }
  return { provider: info.terraform, matches };
}
