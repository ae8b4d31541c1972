/** The shipped packages: the npm SDK of each, and the conda-forge build of its Terraform provider. */
export const PROVIDERS = [
  { npm: "@pulumi/aws", version: "7.48.0", terraform: "aws", terraformVersion: "6.46.0" },
  { npm: "@pulumi/azure", version: "6.40.0", terraform: "azurerm", terraformVersion: "4.74.0" },
  { npm: "@pulumi/gcp", version: "10.1.0", terraform: "google", terraformVersion: "7.33.0" },
  { npm: "@pulumi/kubernetes", version: "4.34.2", terraform: "kubernetes", terraformVersion: "3.1.0" },
  { npm: "@pulumi/random", version: "4.21.6", terraform: "random", terraformVersion: "3.9.0" },
  { npm: "@pulumi/tls", version: "5.6.1", terraform: "tls", terraformVersion: "4.3.0" },
] as const;

export const OPENTOFU_PACKAGES: readonly string[] = [
  "opentofu=1.11.5",
  ...PROVIDERS.map(({ terraform, terraformVersion }) => `terraform-provider-${terraform}=${terraformVersion}`),
];
