import { findSecret, type Attributes, type Instance, type Value } from "@ubx/plugin-sdk";
import { BUILT_IN_PROVIDER } from "../built-in/names.ts";
import { call, codeOf, embed, withVariable } from "../expressions/syntax.ts";
import type { Translator } from "../expressions/translator.ts";
import { encodeName } from "../names.ts";
import type { Draft, ProviderSettings } from "./draft.ts";
import { clusterSettings } from "./kubeconfig.ts";
import { blockBody, concealed, objectBody, type Body } from "./writing.ts";

type Configured = Instance["providers"][number];

/** How a block names the Terraform provider that stands for a provider block, or for none. */
export function providerName(
  terraform: string,
  packageName: string | undefined,
  configured: Configured | undefined,
): string {
  // `deploy "helm"` configures this provider too, from the blocks of another.
  if (packageName === "helm") return `helm.own_${encodeName(configured?.address ?? "")}`;
  if (packageName === "kubernetes" && terraform === BUILT_IN_PROVIDER.name)
    return `${terraform}.cluster_${encodeName(configured?.address ?? "")}`;
  if (!configured) return terraform;
  const { address, provider } = configured;
  // One of a component, or of a loop, goes by its whole address.
  const alias = address === provider.address ? provider.alias : address;
  return alias === undefined ? terraform : `${terraform}.as_${encodeName(alias)}`;
}

export function settingsOf(
  packageName: string,
  configured: Configured | undefined,
  translator: Translator,
): ProviderSettings {
  const secret = configured?.provider.props.filter(({ value }) => findSecret(value.type)) ?? [];
  const hidden = secret.map(({ key, value }) => [
    key,
    concealed(configured?.props[key] ?? null, value.type, translator),
  ]);
  return {
    package: packageName,
    settings: { ...configured?.props, ...Object.fromEntries(hidden) },
    secret: secret.map(({ key }) => key),
  };
}

export function providerBody(terraform: string, packageName: string, settings: Attributes, draft: Draft): Body {
  const { catalog, translator } = draft;
  const key = catalog.find("provider", packageName)?.inputs ?? "";
  if (terraform === "azurerm") return { features: [{}], ...blockBody(settings, key, translator) };
  if (packageName !== "kubernetes" || !["kubernetes", "helm", BUILT_IN_PROVIDER.name].includes(terraform))
    return blockBody(settings, key, translator);

  const { kubeconfig = null, ...others } = settings;
  const given = clusterSettings(kubeconfig, others, terraform, draft);
  if (terraform === "kubernetes") return { ...blockBody(others, key, translator), ...given };
  // These two take all of it as one attribute, which can hold no block.
  const cluster = { ...objectBody(others, key, translator), ...given };
  return terraform === "helm" ? { kubernetes: forHelm(cluster) } : { cluster };
}

/** Helm's provider fails if it is not known whether there is an `exec`. It can plan with settings that are unknown as a whole. */
function forHelm(cluster: Body): Value {
  if (cluster.exec === undefined) return cluster;
  const isDecided = (settings: string): string => `${call("tostring", `${settings}.exec == null`)} != ""`;
  return embed(withVariable((one) => `[for ${one} in [${codeOf(cluster)}] : ${one} if ${isDecided(one)}][0]`));
}
