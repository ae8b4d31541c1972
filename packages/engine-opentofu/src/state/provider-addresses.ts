// State names each resource's provider by its address, as in `provider["HOST/NAMESPACE/TYPE"].ALIAS`.
import type { TerraformProvider } from "@ubx/plugin-sdk";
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
 * What a configuration calls the resource's provider: `aws`, or with an alias `aws.east`. That need not be the end of
 * its address, as when `google` comes from `hashicorp/google-beta`. Each name that was configured has a record.
 */
export function providerName({ type, provider }: Provided, hasRecord: (name: string) => boolean): string {
  const { address, suffix } = partsOf(provider);
  const [ofAddress, ofType] = [address.replace(/.*\//, "") + suffix, type.replace(/_.*/, "") + suffix];
  return !hasRecord(ofAddress) && hasRecord(ofType) ? ofType : ofAddress;
}

/** The resource's `provider` under these providers. It stays as it is wherever OpenTofu can go on with it. */
export function providerUnder(
  providers: readonly TerraformProvider[],
  resource: Provided,
  hasRecord: (name: string) => boolean,
): string {
  const [name] = providerName(resource, hasRecord).split(".");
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
