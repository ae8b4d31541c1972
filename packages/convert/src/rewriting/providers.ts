import type { Attribute, Expression, NestedBlock } from "@ubx/parser";
import { quote, quoteKey } from "../editing/quote.ts";
import { topLevel, type Module } from "../terraform/configuration.ts";
import { isProxy, type ProviderName } from "../terraform/provider-flow.ts";
import { providerWords, requirementOf } from "../terraform/requirements.ts";
import { attributeOf, labelOf, textOf } from "../terraform/syntax.ts";
import { rewriteSchemaBody } from "./bodies.ts";
import { isRoot, type ConvertRun, type RewriteContext } from "./context.ts";
import { rewriteExpression } from "./expressions.ts";
import { rewriteKubeconfig } from "./kubeconfig.ts";

/** With the key that `node` has, where OpenTofu's providers have a `for_each`. */
function addressOf(name: ProviderName, node: Expression | undefined, context: RewriteContext): string {
  const last = node?.kind === "ResolvedRef" ? node.steps.at(-1) : undefined;
  if (last?.kind !== "IndexStep") return `provider.${name}`;
  rewriteExpression(last.index, context);
  return `provider.${name}[${context.draft.take(last.index.span)}]`;
}

export function rewriteProviderArgument({ value, span }: Attribute, context: RewriteContext): void {
  const { draft, module, session } = context;
  const name = session.providers.nameOf(providerWords(value), module);
  if (name.includes(".")) draft.replace(value.span, addressOf(name, value, context));
  else draft.removeStatement(span);
}

export function rewriteProviderMap(call: NestedBlock, context: RewriteContext): void {
  const { draft, module, session } = context;
  const written = attributeOf(call.body, "providers");
  const entries = [...session.providers.handedBy(call, module)].map(
    ([key, { name, node }]) => `${quoteKey(key)} = ${addressOf(name, node, context)}\n`,
  );
  const text = `providers = {\n${entries.join("")}}`;
  if (written && entries.length === 0) draft.removeStatement(written.span);
  else if (written) draft.replace(written.span, text);
  else if (entries.length > 0) draft.addLines(call.body.span, "last", `\n${text}`);
}

/** Adds blocks for the providers that a module names and does not configure. In a component they are slots. */
export function declareProviders(module: Module, { providers }: ConvertRun): void {
  const draft = (topLevel(module, "terraform")[0] ?? module.files[0])?.draft;
  for (const [name = "", alias] of providers.needs(module).map((one) => one.split(".")))
    draft?.append(`provider ${quote(name)} {${alias === undefined ? "" : ` alias = ${quote(alias)} `}}`);
}

/** Terraform's version numbers are not those of Pulumi's packages, so a pin moves to the version that ubx checks against. */
function pinOnPulumi(block: NestedBlock, context: RewriteContext): string | undefined {
  const { module, session } = context;
  const { name, version, isBeta } = requirementOf(labelOf(block), module);
  const npm = session.schemas.package(name)?.npm;
  const isPinned =
    attributeOf(block.body, "version") || (version !== undefined && !isBeta && !attributeOf(block.body, "alias"));
  return npm && isPinned && isRoot(context) && session.engine === "pulumi"
    ? quote(`~> ${npm.version.split(".", 2).join(".")}`)
    : undefined;
}

export function rewriteProvider(block: NestedBlock, context: RewriteContext): void {
  const { draft, module, session } = context;
  if (!isRoot(context) && isProxy(block)) return draft.removeStatement(block.span);
  const [alias, version] = [attributeOf(block.body, "alias"), attributeOf(block.body, "version")];
  const [name = "", newAlias] = session.providers
    .nameOf([labelOf(block), textOf(block.body, "alias")], module)
    .split(".");
  if (block.labels[0]) draft.replace(block.labels[0].span, quote(name));
  if (newAlias !== undefined && alias) draft.replace(alias.value.span, quote(newAlias));
  else if (newAlias !== undefined) draft.addLines(block.body.span, "first", `alias = ${quote(newAlias)}`);

  const pin = pinOnPulumi(block, context);
  if (version && pin) draft.replace(version.value.span, pin);
  else if (version) draft.removeStatement(version.span);
  else if (pin) draft.addLines(block.body.span, "first", `version = ${pin}`);

  const type = session.schemas.type("provider", name);
  const settings =
    name === "kubernetes" && session.engine === "pulumi" ? rewriteKubeconfig(block.body, context) : block.body.items;
  const forEach = attributeOf(block.body, "for_each");
  if (forEach) rewriteExpression(forEach.value, context);
  const items = settings.filter((item) => item !== alias && item !== version && item !== forEach);
  rewriteSchemaBody(items, type && session.schemas.object(type.inputs), { ...context, schemaPath: `provider.${name}` });
}
