// State names each resource's provider by its address, as in `provider["HOST/NAMESPACE/TYPE"].ALIAS`.
import type { TerraformProvider } from "@ubx/plugin-sdk";
import { BUILT_IN_PROVIDER } from "../built-in/names.ts";
import { addressOf, FORMER_HOST, namesHost } from "../providers/address.ts";

interface Provided {
  readonly type: string;
  readonly provider: string;
}

function partsOf(provider: string): { readonly address: string; readonly suffix: string } {
  const [, address = provider, suffix = ""] = /^provider\["([^"]+)"\](.*)$/.exec(provider) ?? [];
  return { address, suffix };
}

/**
 * What a configuration calls the resource's provider: `aws`, or with an alias `aws.east`. That is how its type starts, and
 * need not be how the address ends, as when `google` comes from `hashicorp/google-beta`.
 */
export const providerName = ({ type, provider }: Provided): string =>
  type.replace(/_.*/, "") + partsOf(provider).suffix;

/** The resource's `provider` under these providers. It stays as it is wherever OpenTofu can go on with it. */
export function providerUnder(providers: readonly TerraformProvider[], resource: Provided): string {
  const [name] = providerName(resource).split(".");
  const source = providers.find((provider) => provider.name === name)?.source;
  if (source === undefined) return resource.provider;
  const { address, suffix } = partsOf(resource.provider);
  // OpenTofu itself reads the former registry's name as its own, unless the configuration uses that address too.
  const isTranslated =
    !namesHost(source) &&
    address === addressOf(source, FORMER_HOST) &&
    !providers.some((provider) => addressOf(provider.source) === address);
  return isTranslated || address === addressOf(source)
    ? resource.provider
    : `provider["${addressOf(source)}"]${suffix}`;
}

/** That of `terraform_data` is a part of OpenTofu. */
export const OWN_PROVIDER = { name: "terraform", source: "terraform.io/builtin/terraform" } as const;

/** What state calls the provider that a configuration with these providers calls `aws` or `aws.east`. */
export function storedProvider(providers: readonly TerraformProvider[], provider: string): string {
  const [name = "", alias] = provider.split(".");
  const source = [...providers, OWN_PROVIDER, BUILT_IN_PROVIDER].find((one) => one.name === name)?.source;
  if (source === undefined) throw new Error(`the configuration has no provider ${name}`);
  return `provider["${addressOf(source)}"]${alias === undefined ? "" : `.${alias}`}`;
}
