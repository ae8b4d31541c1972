import type { SchemaPackage } from "@ubx/ir";
import type { Attribute, Expression, NestedBlock } from "@ubx/parser";
import { quote } from "../editing/quote.ts";
import { topLevel } from "../terraform/configuration.ts";
import { attributeOf, blocksOf, fieldName, keyOf, labelOf, textOf } from "../terraform/syntax.ts";
import { rewriteSchemaBody } from "./bodies.ts";
import { isRoot, type RewriteContext } from "./context.ts";
import { rewriteKubeconfig } from "./kubeconfig.ts";

/** The version constraint and the source of an entry of `required_providers`. */
function requirementOf({ name, value }: Attribute): { source: string; version: string | undefined } {
  const text = (key: string): string | undefined => {
    const found = value.kind === "ObjectExpr" ? value.entries.find((entry) => keyOf(entry) === key)?.value : undefined;
    return found?.kind === "StringLiteral" ? found.value : undefined;
  };
  return {
    source: text("source") ?? name.name,
    version: value.kind === "StringLiteral" ? value.value : text("version"),
  };
}

function findRequirement(localName: string, { module }: RewriteContext): Attribute | undefined {
  return topLevel(module, "terraform")
    .flatMap(({ block }) => blocksOf(block.body, "required_providers"))
    .map(({ body }) => attributeOf(body, localName))
    .find((found) => found !== undefined);
}

/** Pulumi's Google provider holds the beta's resources too. */
function packageOf(localName: string, context: RewriteContext): SchemaPackage | undefined {
  const requirement = findRequirement(localName, context);
  const name = (requirement ? requirementOf(requirement).source : localName).split("/").at(-1);
  return context.session.schemas
    .packages()
    .find(({ terraform }) => terraform === name?.replace(/^google-beta$/, "google"));
}

/** A provider with a local name of its own, such as `google-beta`, becomes an alias of its package. */
function ubxProvider(
  localName: string,
  alias: string | undefined,
  context: RewriteContext,
): { name: string; alias?: string } {
  const name = packageOf(localName, context)?.terraform ?? localName;
  const own = localName === name ? [] : [localName.replace(`${name}-`, "")];
  return { name, alias: [...own, alias ?? []].flat().join("_") || undefined };
}

/** ubx's address for `aws.east`. A default provider needs none. */
function providerAddress(node: Expression, context: RewriteContext): string | undefined {
  const [localName = "", alias] =
    node.kind === "ResolvedRef"
      ? [node.root.name, fieldName(node.steps[0])]
      : node.kind === "StringLiteral"
        ? node.value.split(".")
        : [];
  const configured = topLevel(context.module, "provider").some(({ block }) => labelOf(block) === localName);
  const provider = ubxProvider(localName, alias, context);
  return provider.alias !== undefined && (alias !== undefined || configured)
    ? `provider.${provider.name}.${provider.alias}`
    : undefined;
}

export function rewriteProviderArgument({ value, span }: Attribute, context: RewriteContext): void {
  const address = providerAddress(value, context);
  if (address === undefined) return context.draft.removeStatement(span);
  context.draft.replace(value.span, address);
  if (!isRoot(context))
    context.draft.note(
      span,
      'the choice of a provider in a module is not converted: declare a slot here, as provider "NAME" { alias = "ALIAS" }, for the caller to fill',
    );
}

/** `providers = { aws = aws.east }` of a module call. What ubx cannot say stays an error, since it decides where things are made. */
export function rewriteProviderMap({ value, span }: Attribute, context: RewriteContext): void {
  const entries = value.kind === "ObjectExpr" ? value.entries : [];
  const chosen = entries.flatMap((entry) => providerAddress(entry.value, context) ?? []);
  const [address, second] = new Set(chosen);
  if (second !== undefined || entries.some(({ key }) => key.kind !== "Identifier" && key.kind !== "StringLiteral")) {
    context.draft.replace(value.span, quote(context.draft.slice(value.span).replace(/\s+/g, " ")));
    context.draft.note(
      span,
      'several providers are not converted: give the component a slot for each, and fill them with providers = { "NAME.ALIAS" = provider.NAME.ALIAS }',
    );
  } else if (address === undefined) context.draft.removeStatement(span);
  else context.draft.replace(span, `provider = ${address}`);
}

export function rewriteProvider(block: NestedBlock, context: RewriteContext): void {
  const { draft, session } = context;
  const localName = labelOf(block);
  if (!isRoot(context) && block.body.items.every(({ name }) => name.name === "alias"))
    return draft.removeStatement(block.span);
  const [alias, version] = [attributeOf(block.body, "alias"), attributeOf(block.body, "version")];
  const provider = ubxProvider(localName, textOf(block.body, "alias"), context);
  if (provider.name !== localName && block.labels[0] && provider.alias !== undefined) {
    draft.replace(block.labels[0].span, quote(provider.name));
    if (alias) draft.replace(alias.value.span, quote(provider.alias));
    else draft.addLines(block.body.span, "first", `alias = ${quote(provider.alias)}`);
    draft.note(
      block.span,
      `${localName} is now an alias of ${provider.name}, so only blocks that name it use these settings, and none inside a component`,
    );
  }

  // Terraform's version numbers are not those of Pulumi's packages, so a pin moves to the version that ubx checks against.
  const npm = packageOf(localName, context)?.npm;
  const requirement = findRequirement(localName, context);
  const pin = npm && quote(`~> ${npm.version.split(".", 2).join(".")}`);
  if (pin && version) draft.replace(version.value.span, pin);
  else if (pin && provider.alias === undefined && requirement && requirementOf(requirement).version !== undefined)
    draft.addLines(block.body.span, "first", `version = ${pin}`);

  const type = session.schemas.type("provider", provider.name);
  const settings = provider.name === "kubernetes" ? rewriteKubeconfig(block.body, context) : block.body.items;
  const items = settings.filter((item) => item !== alias && item !== version);
  rewriteSchemaBody(items, type && session.schemas.object(type.inputs), context);
}

function describeRequirement(requirement: Attribute, context: RewriteContext): string {
  const { source, version } = requirementOf(requirement);
  const info = packageOf(requirement.name.name, context);
  const name = [source, version ?? []].flat().join(" ").replace(/\s+/g, " ");
  const here = info?.npm ? `is ${info.npm.name} here` : info ? "ships with ubx" : "has no equal that ships with ubx";
  return `# Terraform's provider ${name} ${here}.`;
}

/** The `terraform` block has no equal. What it says is kept in comments. */
export function rewriteSettings(block: NestedBlock, context: RewriteContext): void {
  const { draft } = context;
  draft.unwrap(block.span, { start: block.body.span.start + 1, end: block.body.span.end - 1 });
  for (const item of block.body.items) {
    const { name } = item.name;
    if (name === "required_providers" && item.kind === "NestedBlock") {
      draft.unwrap(item.span, { start: item.body.span.start + 1, end: item.body.span.end - 1 }, "", "\n");
      for (const entry of item.body.items)
        if (entry.kind === "Attribute") draft.replace(entry.span, describeRequirement(entry, context));
    } else if (name === "backend" || name === "cloud")
      draft.setAside(
        item.span,
        "ubx keeps a state of its own, by default in .ubx/state: set backend and project in ubx.yaml, and adopt what exists with --state",
      );
    else if (name === "required_version" || name === "provider_meta" || name === "experiments")
      draft.removeStatement(item.span);
    else draft.setAside(item.span, `ubx has no setting like ${name}`);
  }
}
