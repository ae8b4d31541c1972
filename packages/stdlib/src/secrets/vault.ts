import { once } from "node:events";
import { get as plainGet } from "node:http";
import { get as secureGet } from "node:https";
import { homedir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { isRecord } from "../value.ts";

/** Where Vault's settings come from. */
export interface VaultHost {
  readonly variables: Readonly<Record<string, string | undefined>>;
  /** Gives `undefined` if there is no such file. */
  readonly readFile: (path: string) => Promise<string | undefined>;
}

async function headers({ variables, readFile }: VaultHost): Promise<Record<string, string>> {
  const token = (variables["VAULT_TOKEN"] || (await readFile(join(homedir(), ".vault-token"))))?.trim();
  if (!token) throw new Error("set VAULT_TOKEN, or run `vault login`");
  if (!/^[!-~]+$/.test(token)) throw new Error("the Vault token holds characters that no token has");
  const namespace = variables["VAULT_NAMESPACE"];
  return { "X-Vault-Token": token, ...(namespace ? { "X-Vault-Namespace": namespace } : {}) };
}

async function authority({ variables, readFile }: VaultHost): Promise<string | undefined> {
  const file = variables["VAULT_CACERT"];
  const certificates = file ? await readFile(file) : undefined;
  if (file && certificates === undefined) throw new Error(`VAULT_CACERT is ${file}, which does not exist`);
  return certificates;
}

/** A standby server redirects to the active one. `fetch` cannot be told which authority to trust. */
async function ask(url: URL, host: VaultHost, redirectsLeft = 5): Promise<{ status: number; body: unknown }> {
  const options = { headers: await headers(host), ca: await authority(host), signal: AbortSignal.timeout(60_000) };
  const request = (url.protocol === "https:" ? secureGet : plainGet)(url, options);
  const [response] = await once(request, "response").catch((error: NodeJS.ErrnoException) => {
    const advice = /CERT|SIGNATURE/.test(error.code ?? "") ? ". If it has a private CA, set VAULT_CACERT" : "";
    throw new Error(`the server at VAULT_ADDR cannot be reached: ${error.message || error.code}${advice}`);
  });
  const body: unknown = await json(response).catch(() => undefined);
  const next = response.headers.location && new URL(response.headers.location, url);
  // The token never goes from an encrypted connection to a plain one.
  const isFollowed = next && redirectsLeft > 0 && (next.protocol === "https:" || url.protocol === "http:");
  return isFollowed ? ask(next, host, redirectsLeft - 1) : { status: response.statusCode, body };
}

/** Vault's KV engine, version 2. A path is `MOUNT/PATH`, and a secret is the JSON object of its keys. */
export async function readVault(path: string, host: VaultHost): Promise<string | undefined> {
  const address = host.variables["VAULT_ADDR"]?.replace(/\/+$/, "");
  if (!address) throw new Error("set VAULT_ADDR");
  const [mount, ...rest] = path.split("/").filter(Boolean).map(encodeURIComponent);
  if (rest.length === 0) throw new Error("the path must be MOUNT/PATH");

  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) throw new Error("VAULT_ADDR is not an http(s):// URL");

  const { status, body } = await ask(new URL(`${address}/v1/${mount}/data/${rest.join("/")}`), host);
  if (status === 404) return undefined;
  if (status !== 200) throw new Error(`Vault answered with status ${status}`);
  const data = isRecord(body) && isRecord(body["data"]) ? body["data"]["data"] : undefined;
  if (!isRecord(data)) throw new Error("the answer is not that of a KV version 2 engine");
  return JSON.stringify(data);
}
