import { program } from "./programs.ts";
import { answers, freePort, startServer } from "./server.ts";

export interface Vault {
  /** They let a client in. */
  readonly env: { readonly VAULT_ADDR: string; readonly VAULT_TOKEN: string };
  /** Writes a secret into the KV v2 engine that is mounted at `secret/`. */
  put(path: string, data: object): Promise<void>;
}

/** A Vault in development mode, on loopback. */
export async function startVault(): Promise<Vault> {
  const address = `127.0.0.1:${await freePort()}`;
  const env = { VAULT_ADDR: `http://${address}`, VAULT_TOKEN: "test-token" };
  const put = (path: string, data: object): Promise<Response> =>
    fetch(`${env.VAULT_ADDR}/v1/secret/data/${path}`, {
      method: "POST",
      headers: { "x-vault-token": env.VAULT_TOKEN },
      body: JSON.stringify({ data }),
    });
  const flags = [
    "-dev",
    "-dev-no-store-token",
    `-dev-listen-address=${address}`,
    `-dev-root-token-id=${env.VAULT_TOKEN}`,
  ];
  await startServer(await program("vault", "vault"), ["server", ...flags], {
    // The engine is mounted a moment after the server is healthy.
    isReady: async () =>
      (await answers(`${env.VAULT_ADDR}/v1/sys/health`)) && (await put("ready", { ready: "yes" })).ok,
  });
  return {
    env,
    async put(path, data) {
      const response = await put(path, data);
      if (!response.ok) throw new Error(`Vault refused the secret: ${await response.text()}`);
    },
  };
}
