// Keeps Terraform providers running from one run of ubx to the next, because AWS's is slow to start.
import { isRecord, type Properties } from "../../../packages/engine-pulumi/src/properties.ts";
import {
  pack,
  schemasOf,
  startProvider,
  type ProviderSchemas,
  type TerraformProvider,
  type Variables,
} from "./terraform-provider.ts";
import { mapValues, toTerraform } from "./values.ts";

export interface ProviderPool {
  readonly schemas: ProviderSchemas;
  /** The one process that has these settings of a Pulumi provider. */
  configured(settings: Properties): Promise<TerraformProvider>;
  stop(): Promise<void>;
}

export async function startPool(executable: string, variables: Variables): Promise<ProviderPool> {
  const first = await startProvider(executable, variables);
  const schemas = await schemasOf(first);
  const started = [first];
  const bySettings = new Map<string, Promise<TerraformProvider>>();

  /** Pulumi's SDKs send each setting that is not text as JSON, and `defaultTags` as one object though it has no limit. */
  function decoded(settings: Properties): Properties {
    return mapValues(settings, (value, key) => {
      const kind = schemas.settings.fields.find(({ pulumi }) => pulumi === key)?.shape.kind ?? "string";
      const setting: unknown = kind !== "string" && typeof value === "string" ? JSON.parse(value) : value;
      return kind === "list" && isRecord(setting) ? [setting] : setting;
    });
  }

  async function configure(config: unknown): Promise<TerraformProvider> {
    let provider = first;
    if (bySettings.size > 0) started.push((provider = await startProvider(executable, variables)));
    await provider.call("Configure", { terraformVersion: "1.11.0", config: pack(config) });
    return provider;
  }

  return {
    schemas,
    configured(settings) {
      const config = toTerraform(schemas.settings, decoded(settings), "config");
      const key = JSON.stringify(config);
      const provider = bySettings.get(key) ?? configure(config);
      bySettings.set(key, provider);
      return provider;
    },
    async stop() {
      await Promise.all(started.map((provider) => provider.stop()));
    },
  };
}
