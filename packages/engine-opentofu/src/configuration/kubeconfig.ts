// Pulumi's `kubeconfig` is a file's path or its content. Terraform's providers take a path, or each setting on its own.
import type { Attributes, PartialValue } from "@ubx/plugin-sdk";
import { call, choose, embed, embedText, object, quote } from "../expressions/syntax.ts";
import type { Draft } from "./draft.ts";
import { fromStack } from "./paths.ts";
import type { Body } from "./writing.ts";

const CONTENT = /\n|^\s*\{/;

export function clusterSettings(kubeconfig: PartialValue, others: Attributes, provider: string, draft: Draft): Body {
  const { translator } = draft;
  const { context = null, cluster: clusterName = null, config_path: ownPath } = others;
  // With a `source`, the block may name its cluster as Terraform's does.
  if (kubeconfig === null && typeof ownPath === "string") return { config_path: embedText(fromStack(ownPath)) };
  if (kubeconfig === null && (ownPath ?? others.config_paths ?? others.host) != null) return {};
  if (kubeconfig === null) return { config_paths: embed(draft.variable("kubeconfigs", { kind: "kubeconfigs" })) };
  if (typeof kubeconfig === "string" && !CONTENT.test(kubeconfig))
    return { config_path: embedText(fromStack(kubeconfig)) };

  const local = (code: string): string => translator.local(code);
  const text = local(translator.term(kubeconfig).code);
  const isContent = call("can", call("regex", quote(CONTENT.source), text));
  const file = local(call("yamldecode", `${isContent} ? ${text} : file(pathexpand(${text}))`));
  const entry = (kind: string, name: string): string =>
    local(`[for entry in ${file}.${kind}s : entry.${kind} if entry.name == ${name}][0]`);
  const chosen = entry(
    "context",
    call("coalesce", translator.term(context).code, `lookup(${file}, "current-context", null)`),
  );
  const cluster = entry("cluster", call("coalesce", translator.term(clusterName).code, `${chosen}.cluster`));
  const user = entry("user", `${chosen}.user`);

  const optional = (owner: string, key: string): string => `lookup(${owner}, ${quote(key)}, null)`;
  const pem = (owner: string, key: string): string =>
    `try(base64decode(${owner}[${quote(`${key}-data`)}]), file(${owner}[${quote(key)}]), null)`;
  const settings = {
    host: `${cluster}.server`,
    insecure: optional(cluster, "insecure-skip-tls-verify"),
    tls_server_name: optional(cluster, "tls-server-name"),
    proxy_url: optional(cluster, "proxy-url"),
    cluster_ca_certificate: pem(cluster, "certificate-authority"),
    client_certificate: pem(user, "client-certificate"),
    client_key: pem(user, "client-key"),
    token: optional(user, "token"),
    username: optional(user, "username"),
    password: optional(user, "password"),
    config_context: "null",
    config_context_cluster: "null",
  };
  const command = Object.entries({
    api_version: `${user}.exec.apiVersion`,
    command: `${user}.exec.command`,
    args: optional(`${user}.exec`, "args"),
    env: `try({for variable in ${user}.exec.env : variable.name => variable.value}, null)`,
  });
  const runsCommand = `(${optional(user, "exec")} != null)`;
  const embedAll = (pairs: readonly (readonly [string, string])[]): Body =>
    Object.fromEntries(pairs.map(([name, code]) => [name, embed(code)]));
  return {
    ...embedAll(Object.entries(settings)),
    ...(provider !== "kubernetes"
      ? { exec: embed(choose(runsCommand, object(command), "null")) }
      : { dynamic: { exec: { for_each: embed(`${runsCommand} ? [0] : []`), content: embedAll(command) } } }),
  };
}
