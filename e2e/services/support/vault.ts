import { program } from "./programs.ts";
import { project } from "../../support/cli.ts";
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

/** An empty Vault that has a certificate from an authority of its own. */
export async function startVaultWithTls(): Promise<Vault["env"] & { readonly VAULT_CACERT: string }> {
  const address = `127.0.0.1:${await freePort()}`;
  const home = project();
  const flags = [
    "-dev-tls",
    `-dev-tls-cert-dir=${home.directory}`,
    "-dev-no-store-token",
    `-dev-listen-address=${address}`,
  ];
  await startServer(await program("vault", "vault"), ["server", ...flags, "-dev-root-token-id=test-token"], {
    home,
    // It answers a plain request, if only to refuse it.
    isReady: async () => (await fetch(`http://${address}`)).status === 400,
  });
  return { VAULT_ADDR: `https://${address}`, VAULT_TOKEN: "test-token", VAULT_CACERT: home.path("vault-ca.pem") };
}
