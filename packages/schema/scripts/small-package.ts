import type { SchemaPackage } from "@ubx/ir";
import type { PackageTables } from "../src/storage/stored-package.ts";
import type { ProviderSchema } from "../src/terraform/provider-json.ts";
import { terraformPackage } from "../src/terraform/terraform-package.ts";

const camelCase = (name: string): string => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

/** A small provider's tables, in which each type is also one of ubx's own Pulumi provider. */
export function smallPackage(info: SchemaPackage, schema: ProviderSchema): PackageTables {
  // Another stack's outputs are read with `~@`, and not with `terraform_remote_state`.
  const offered = info.name === "terraform" ? { ...schema, data_source_schemas: {} } : schema;
  return terraformPackage(info, offered, {
    field: camelCase,
    type(kind, path) {
      if (kind === "provider") return { token: "pulumi:providers:ubx", member: ["Provider"] };
      const member = camelCase(`${kind === "lookup" ? "get" : ""}_${path.at(-1)}`);
      return { token: `ubx:${info.name}:${member}`, member: [member] };
    },
  });
}
