// A provider's address is `HOST/NAMESPACE/TYPE`. A source may leave out the host.

export const DEFAULT_HOST = "registry.opentofu.org";

/** Its terms allow downloads only for HashiCorp's Terraform. ubx 0.1 used it, so states and mirrors still have its name. */
export const FORMER_HOST = "registry.terraform.io";

export const namesHost = (source: string): boolean => source.split("/").length > 2;

/** In lower case, as OpenTofu writes it. */
export function addressOf(source: string, host: string = DEFAULT_HOST): string {
  return (namesHost(source) ? source : `${host}/${source}`).toLowerCase();
}
