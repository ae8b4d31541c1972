import { readVault } from "@ubx/stdlib/secrets";
import { readIfPresent } from "./local.ts";
import type { SecretBackend } from "./secret.ts";

export const vaultSecrets: SecretBackend = {
  name: "vault",
  read: (path) => readVault(path, { variables: process.env, readFile: readIfPresent }),
};
