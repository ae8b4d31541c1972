// What `secret()` means on every engine. It is apart from the package's index, because it loads Node's HTTP clients.
export { azureSecretPath, gcpSecretPath } from "./cloud-paths.ts";
export { pickSecret } from "./field.ts";
export { readVault, type VaultHost } from "./vault.ts";
