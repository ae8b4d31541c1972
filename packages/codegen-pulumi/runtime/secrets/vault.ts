import { homedir } from "node:os";
import { join } from "node:path";
import { isRecord } from "@ubx/stdlib";
import { readIfPresent } from "./local.ts";
import type { SecretBackend } from "./secret.ts";

async function headers(): Promise<Record<string, string>> {
  const token = (process.env["VAULT_TOKEN"] || (await readIfPresent(join(homedir(), ".vault-token"))))?.trim();
  if (!token) throw new Error("set VAULT_TOKEN, or run `vault login`");
  // fetch would quote a bad header in its error.
  if (!/^[!-~]+$/.test(token)) throw new Error("the Vault token holds characters that no token has");
  const namespace = process.env["VAULT_NAMESPACE"];
  return { "X-Vault-Token": token, ...(namespace ? { "X-Vault-Namespace": namespace } : {}) };
}

/** Vault's KV engine, version 2. A path is `MOUNT/PATH`, and a secret is the JSON object of its keys. */
export const vaultSecrets: SecretBackend = {
  name: "vault",
  async read(path) {
    const address = process.env["VAULT_ADDR"]?.replace(/\/+$/, "");
    if (!address) throw new Error("set VAULT_ADDR");
    const [mount, ...rest] = path.split("/").filter(Boolean).map(encodeURIComponent);
    if (rest.length === 0) throw new Error("the path must be MOUNT/PATH");

    const options = { headers: await headers(), signal: AbortSignal.timeout(60_000) };
    const response = await fetch(`${address}/v1/${mount}/data/${rest.join("/")}`, options).catch(() => {
      throw new Error("the server at VAULT_ADDR does not answer");
    });
    const body: unknown = await response.json().catch(() => undefined);
    if (response.status === 404) return undefined;
    if (!response.ok) throw new Error(`Vault answered with status ${response.status}`);
    const data = isRecord(body) && isRecord(body["data"]) ? body["data"]["data"] : undefined;
    if (!isRecord(data)) throw new Error("the answer is not that of a KV version 2 engine");
    return JSON.stringify(data);
  },
};
