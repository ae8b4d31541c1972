// Terraform's Kubernetes provider takes a cluster's address and credentials one by one. Pulumi's takes only a kubeconfig,
// and without one it deploys to whichever cluster the machine points at.
import type { Attribute, Body, BodyItem } from "@ubx/parser";
import { attributeOf, blocksOf, isCallOf } from "../terraform/syntax.ts";
import type { RewriteContext } from "./context.ts";
import { rewriteExpression } from "./expressions.ts";

/** The kubeconfig's key for each of Terraform's settings. One that ends in `-data` holds base64. */
const CLUSTER = {
  host: "server",
  cluster_ca_certificate: "certificate-authority-data",
  insecure: "insecure-skip-tls-verify",
  tls_server_name: "tls-server-name",
  proxy_url: "proxy-url",
};
const USER = {
  token: "token",
  username: "username",
  password: "password",
  client_certificate: "client-certificate-data",
  client_key: "client-key-data",
};
const EXEC = { api_version: "apiVersion", command: "command", args: "args", env: "env" };

function entry(key: string, { value }: Attribute, context: RewriteContext): string {
  const isBase64 = key.endsWith("-data");
  const encoded = isBase64 && isCallOf(value, "base64decode") ? value.arguments[0] : undefined;
  rewriteExpression(encoded ?? value, context);
  const text = context.draft.take((encoded ?? value).span);
  const end = text.startsWith("<<") ? "\n" : "";
  if (key === "env") return `env = [for name, value in ${text} : { name = name, value = "\${value}" }]\n`;
  return `${key} = ${isBase64 && !encoded ? `base64encode(${text}${end})` : text}\n`;
}

function entries(keys: Readonly<Record<string, string>>, items: readonly BodyItem[], context: RewriteContext): string {
  const lines = Object.entries(keys).flatMap(([name, key]) => {
    const item = items.find((other) => other.name.name === name);
    return item?.kind === "Attribute" ? entry(key, item, context) : [];
  });
  return lines.join("");
}

/** Writes the settings that choose a cluster as `kubeconfig`, and gives the others. */
export function rewriteKubeconfig(body: Body, context: RewriteContext): readonly BodyItem[] {
  const { draft } = context;
  const [file, host] = [attributeOf(body, "config_path"), attributeOf(body, "host")];
  if (file) draft.replace(file.name.span, "kubeconfig");
  if (file || !host) return body.items;

  const exec = blocksOf(body, "exec")[0];
  const isUsed = (item: BodyItem): boolean =>
    item === exec || (item.kind === "Attribute" && Object.hasOwn({ ...CLUSTER, ...USER }, item.name.name));
  const command = exec ? `exec = {\n${entries(EXEC, exec.body.items, context)}interactiveMode = "Never"\n}\n` : "";
  const kubeconfig = `kubeconfig = yamlencode({
    apiVersion = "v1"
    kind = "Config"
    current-context = "main"
    contexts = [{ name = "main", context = { cluster = "main", user = "main" } }]
    clusters = [{\nname = "main"\ncluster = {\n${entries(CLUSTER, body.items, context)}}\n}]
    users = [{\nname = "main"\nuser = {\n${entries(USER, body.items, context)}${command}}\n}]
  })`;
  draft.replace(host.span, kubeconfig);
  for (const item of body.items) if (item !== host && isUsed(item)) draft.removeStatement(item.span);
  draft.note(
    host.span,
    "the cluster's address and credentials are now a kubeconfig, whose server must start with https://",
  );
  return body.items.filter((item) => !isUsed(item));
}
