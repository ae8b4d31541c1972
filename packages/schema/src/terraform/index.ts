import { writePackage } from "../storage/stored-package.ts";
import { writeDescriptions } from "./descriptions.ts";
import type { ProviderSchema } from "./provider-json.ts";
import { terraformPackage } from "./terraform-package.ts";

export { providerDescriptions } from "./descriptions.ts";
export type { ProviderSchema };

/** Writes a provider's entry of `tofu providers schema -json` into a folder that `openRegistry` takes. */
export function storeProvider(name: string, schema: ProviderSchema, folder: string): void {
  writePackage(folder, terraformPackage({ name, terraform: name }, schema));
  writeDescriptions(folder, name, schema);
}
