// Reads the settings that Terraform's Kubernetes provider is given, so that both providers reach the same cluster.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { KubeConfig } from "@kubernetes/client-node/dist/config.js";
import * as z from "zod";
import type { Variables } from "../state/backend.ts";

const text = z.string().nullish();

const command = z.object({
  api_version: z.string(),
  command: z.string(),
  args: z.array(z.string()).nullish(),
  env: z.record(z.string(), z.string()).nullish(),
});

const clusterSettings = z.object({
  config_path: text,
  config_paths: z.array(z.string()).nullish(),
  config_context: text,
  config_context_cluster: text,
  config_context_auth_info: text,
  host: text,
  insecure: z.boolean().nullish(),
  tls_server_name: text,
  proxy_url: text,
  cluster_ca_certificate: text,
  client_certificate: text,
  client_key: text,
  token: text,
  username: text,
  password: text,
  exec: z.union([command, z.array(command).transform(([first]) => first)]).nullish(),
});
type Settings = z.infer<typeof clusterSettings>;

function load(file: string): KubeConfig {
  if (!existsSync(file)) throw new Error(`the kubeconfig ${file} does not exist`);
  const config = new KubeConfig();
  try {
    config.loadFromFile(file, { onInvalidEntry: "filter" });
  } catch {
    // The parser's message would quote the file.
    throw new Error(`${file} cannot be read as a kubeconfig`);
  }
  return config;
}

/** As with `kubectl`, the first file that has an entry gives it. */
function chosenEntries(settings: Settings, directory: string) {
  const files = (settings.config_path ? [settings.config_path] : (settings.config_paths ?? [])).map((file) =>
    load(path.resolve(directory, file.replace(/^~(?=\/)/, homedir))),
  );
  const find = <Entry extends { name: string }>(kind: string, entries: Entry[], name?: string): Entry | undefined => {
    const entry = entries.find((one) => one.name === name);
    if (name && !entry) throw new Error(`the kubeconfig has no ${kind} "${name}"`);
    return entry;
  };
  const contexts = files.flatMap((file) => file.contexts);
  const clusters = files.flatMap((file) => file.clusters);
  const users = files.flatMap((file) => file.users);
  const current = files.find((file) => file.currentContext)?.currentContext;
  const context = find("context", contexts, settings.config_context || current);
  return {
    cluster: find("cluster", clusters, settings.config_context_cluster || context?.cluster),
    user: find("user", users, settings.config_context_auth_info || context?.user),
  };
}

const base64 = (pem: string): string => Buffer.from(pem).toString("base64");

/** Paths start from `directory`, and a credential plugin runs with `variables`. There is no default cluster. */
export function kubeconfigOf(given: unknown, directory: string, variables: Variables): KubeConfig {
  const { data: settings } = clusterSettings.safeParse(given);
  if (!settings) throw new Error('the settings of provider "kubernetes" are not known, or are not valid');
  const { cluster, user } = chosenEntries(settings, directory);
  const server = settings.host || cluster?.server;
  if (!server) throw new Error('no cluster is configured. Set KUBECONFIG, or kubeconfig in provider "kubernetes"');

  const { cluster_ca_certificate: authority, client_certificate: certificate, client_key: key, exec } = settings;
  const plugin = exec
    ? { ...exec, apiVersion: exec.api_version, env: Object.entries(exec.env ?? {}).map(variable) }
    : user?.exec;
  const request = { kind: "ExecCredential", apiVersion: plugin?.apiVersion, spec: { interactive: false } };
  const inherited = Object.entries({ ...variables, KUBERNETES_EXEC_INFO: JSON.stringify(request) }).map(variable);
  const config = new KubeConfig();
  config.loadFromClusterAndUser(
    {
      ...cluster,
      name: "cluster",
      server: server.includes("://") ? server : `https://${server}`,
      skipTLSVerify: settings.insecure ?? cluster?.skipTLSVerify ?? false,
      tlsServerName: settings.tls_server_name || cluster?.tlsServerName,
      proxyUrl: settings.proxy_url || cluster?.proxyUrl,
      ...(authority && { caData: base64(authority), caFile: undefined }),
    },
    {
      ...user,
      name: "user",
      token: settings.token || user?.token,
      username: settings.username || user?.username,
      password: settings.password || user?.password,
      exec: plugin && { ...plugin, args: plugin.args ?? [], env: [...inherited, ...(plugin.env ?? [])] },
      ...(certificate && { certData: base64(certificate), certFile: undefined }),
      ...(key && { keyData: base64(key), keyFile: undefined }),
    },
  );
  return config;
}

function variable([name, value]: readonly [string, string | undefined]): { name: string; value: string | undefined } {
  return { name, value };
}
