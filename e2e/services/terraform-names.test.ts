// Compares every Terraform name in the registry with the schemas that the real providers give.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { beforeAll, describe, expect, test } from "@jest/globals";
import type { SchemaField, SchemaType, Type } from "@ubx/ir";
import { openRegistry } from "@ubx/schema";
import { PACKAGES } from "../../packages/schema/scripts/providers.ts";
import { askOpenTofu, parseSchemas } from "../../packages/schema/scripts/terraform/ask-opentofu.ts";
import {
  BlockReader,
  type JsonBlock,
  type ProviderSchema,
} from "../../packages/schema/scripts/terraform/provider-schema.ts";
import type { TerraformBlock, TerraformField } from "../../packages/schema/src/extract/terraform.ts";
import { installed, SETUP_TIMEOUT } from "./support/programs.ts";

type Kind = SchemaType["kind"];

const KINDS: readonly Kind[] = ["resource", "lookup", "provider"];
/** Kubernetes' provider has types that patch a part of an object, and lookups, and Pulumi has neither. */
const LEAST_SHARES = { aws: 0.99, google: 0.95, azurerm: 0.95, kubernetes: 0.85, random: 1, tls: 1 };

const registry = openRegistry();
let schemaOf: (provider: string) => ProviderSchema;

beforeAll(async () => {
  const prefix = await installed("opentofu");
  const scratch = mkdtempSync(path.join(tmpdir(), "ubx-names-"));
  try {
    schemaOf = parseSchemas(askOpenTofu(prefix, scratch));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}, SETUP_TIMEOUT);

function realTypes(provider: string, kind: Kind): Readonly<Record<string, { readonly block: JsonBlock }>> {
  const schema = schemaOf(provider);
  if (kind === "provider") return { [provider]: schema.provider };
  return (kind === "resource" ? schema.resource_schemas : schema.data_source_schemas) ?? {};
}

const objectKey = (type: Type): string | undefined =>
  "element" in type ? objectKey(type.element) : type.kind === "named" ? type.name : undefined;

function fault(field: SchemaField, real: TerraformField | undefined): string | undefined {
  if (!real) return "is not in Terraform's schema";
  const form = field.terraform_form;
  if (real.isBlock !== (form === "block" || form === "list_block")) return "disagrees on being a block";
  const readsAsList = field.type.kind === "list" || form === "list" || form === "list_block";
  if (field.type.kind !== "any" && real.shape !== "dynamic" && readsAsList !== (real.shape === "list"))
    return "disagrees on being a list";
  return real.sensitive && !field.secret ? "is sensitive, and not marked secret" : undefined;
}

function faultsOfPackage(provider: string): string[] {
  const faults: string[] = [];
  const reader = new BlockReader();
  const compared = new Map<TerraformBlock, Set<string>>();

  function compare(key: string, block: TerraformBlock, where: string): void {
    const keys = compared.get(block) ?? new Set();
    if (keys.has(key)) return;
    compared.set(block, keys.add(key));
    for (const field of registry.object(key).fields) {
      if (field.terraform === undefined) continue;
      const real = block.find(({ name }) => name === field.terraform);
      const found = fault(field, real);
      if (found) faults.push(`${where}.${field.terraform} ${found}`);
      const inner = objectKey(field.type);
      if (inner) compare(inner, real?.fields ?? [], `${where}.${field.terraform}`);
    }
  }

  for (const kind of KINDS) {
    const real = realTypes(provider, kind);
    for (const name of registry.names(kind, provider)) {
      const type = registry.type(kind, name);
      if (type?.name !== name && !real[name]) faults.push(`${kind} ${name} is not a Terraform type`);
      if (type?.name !== name || type.terraform === undefined) continue;
      const json = real[type.terraform]?.block;
      if (!json) faults.push(`${kind} ${type.terraform} is not a Terraform type`);
      const block = reader.read(json ?? {}, new Map());
      for (const key of [type.inputs, type.outputs]) compare(key, block, `${kind} ${type.terraform}`);
    }
  }
  return faults;
}

function share(provider: string, kind: Kind): number {
  const names = Object.keys(realTypes(provider, kind));
  const covered = names.filter((name) => registry.type(kind, name)?.terraform !== undefined);
  process.stderr.write(`${provider}: ${covered.length} of ${names.length} ${kind} types\n`);
  return names.length === 0 ? 1 : covered.length / names.length;
}

describe.each(PACKAGES.map(({ terraform }) => terraform))("%s", (provider) => {
  test("every Terraform name, at every depth, is the real provider's and has its form", () => {
    expect(faultsOfPackage(provider)).toEqual([]);
  });

  test("nearly every Terraform type is accepted", () => {
    expect(share(provider, "resource")).toBeGreaterThanOrEqual(LEAST_SHARES[provider]);
    if (provider !== "kubernetes") expect(share(provider, "lookup")).toBeGreaterThanOrEqual(LEAST_SHARES[provider]);
  });
});
