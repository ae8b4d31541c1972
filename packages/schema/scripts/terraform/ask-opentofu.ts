import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import type { ProviderSchema } from "../../src/terraform/provider-json.ts";
import { ALL_PROVIDERS } from "../providers.ts";

const addressOf = (provider: string): string =>
  provider === "terraform"
    ? "terraform.io/builtin/terraform"
    : `registry.terraform.io/${ALL_PROVIDERS.find(({ name }) => name === provider)?.source}`;

/** The text of `tofu providers schema -json`, from a conda environment with OpenTofu and the providers. */
export function askOpenTofu(prefix: string, emptyFolder: string): string {
  const required = ALL_PROVIDERS.map(({ name, version }) => [name, { source: addressOf(name), version }]);
  const program = {
    terraform: { required_providers: Object.fromEntries(required) },
    resource: { terraform_data: { any: {} } },
  };
  const mirror = JSON.stringify(path.resolve(prefix, "plugins"));
  const settings = path.join(emptyFolder, "tofurc");
  writeFileSync(path.join(emptyFolder, "main.tf.json"), JSON.stringify(program));
  writeFileSync(settings, `provider_installation {\n  filesystem_mirror { path = ${mirror} }\n}\n`);

  const tofu = (...args: string[]): string =>
    execFileSync(path.resolve(prefix, "bin", "tofu"), args, {
      cwd: emptyFolder,
      env: { ...process.env, TF_CLI_CONFIG_FILE: settings, CHECKPOINT_DISABLE: "1" },
      encoding: "utf8",
      maxBuffer: 2 ** 29,
    });
  tofu("init", "-no-color");
  return tofu("providers", "schema", "-json");
}

/** Finds each provider in that text by its short name. */
export function parseSchemas(text: string): (provider: string) => ProviderSchema {
  const schemas: Record<string, ProviderSchema> = JSON.parse(text).provider_schemas;
  return (provider) => {
    const schema = schemas[addressOf(provider)];
    if (!schema) throw new Error(`OpenTofu gave no schema for ${provider}`);
    return schema;
  };
}
