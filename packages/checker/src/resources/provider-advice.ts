import type { CheckRun } from "../context.ts";

/** How to get a provider that the stack lacks, on the chosen engine. */
export function howToAdd(provider: string, { host, manifest }: CheckRun): string {
  const namespace = ["helm", "vault", "consul", "nomad", "dns", "azuread"].includes(provider)
    ? "hashicorp"
    : "NAMESPACE";
  const withSource = `write provider "${provider}" { source = "${namespace}/${provider}" } and run \`ubx schema sync\``;
  if (manifest.binding !== "pulumi") return `to use Terraform's provider, ${withSource}`;
  const sdk = host.schemas.sdkOf?.(provider);
  if (sdk) return `add Pulumi's provider with \`ubx schema sync ${sdk}\`, or use Terraform's on the OpenTofu engine`;
  const onPulumi =
    provider === "helm"
      ? 'write deploy "helm"'
      : "if Pulumi has a package for it, add that with `ubx schema sync PACKAGE`";
  return `${onPulumi}. On the OpenTofu engine, ${withSource}`;
}

/** Where to look for a type or an attribute that ubx's schemas of a provider lack. */
export function whereElse(packageName: string, { host, manifest }: CheckRun): string | undefined {
  const info = host.schemas.package(packageName);
  const provider = info?.terraform_providers?.find(({ name }) => name === info.terraform);
  if (!provider) return undefined;
  const { name, source, version, hashes } = provider;
  if (hashes) return `these are the schemas of ${source} ${version}`;
  const engine = manifest.binding === "pulumi" ? "use the OpenTofu engine, and " : "";
  return `if only Terraform's provider has it, ${engine}set source = "${source}" in provider "${name}"`;
}
