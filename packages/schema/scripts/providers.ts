import { execFileSync } from "node:child_process";
import path from "node:path";
import { openRegistry } from "../src/registry.ts";

/** The shipped packages, as their manifests in registry/ describe them. To move to another version, edit the manifest. */
export const PACKAGES = openRegistry()
  .packages()
  .flatMap(({ npm, terraform, ...info }) => (npm && terraform ? { ...info, npm, terraform } : []));

export const TERRAFORM_PROVIDERS = PACKAGES.flatMap((info) => info.terraform_providers ?? []);

/** The shipped packages that have no SDK. Their schemas are Terraform's, and on Pulumi ubx's own provider serves them. */
export const SMALL_PACKAGES = openRegistry()
  .packages()
  .filter(({ npm, terraform }) => !npm && terraform !== undefined);

export const ALL_PROVIDERS = [
  ...TERRAFORM_PROVIDERS,
  ...SMALL_PACKAGES.flatMap((info) => info.terraform_providers ?? []),
];

/** The conda-forge builds of OpenTofu and of those providers. */
export const OPENTOFU_PACKAGES: readonly string[] = [
  "opentofu=1.11.5",
  ...ALL_PROVIDERS.map(({ name, version }) => `terraform-provider-${name}=${version}`),
];

/** Makes a conda environment of them in the folder, and returns its prefix. */
export function installOpenTofu(folder: string): string {
  const prefix = path.join(folder, "opentofu");
  const args = ["create", "--yes", "--prefix", prefix, "-c", "conda-forge", ...OPENTOFU_PACKAGES];
  execFileSync("micromamba", args, { stdio: "inherit" });
  return prefix;
}
