// On OpenTofu a stack runs the very providers that the configuration did.
import { satisfiesConstraint, type Lock } from "@ubx/compiler";
import type { SchemaSource } from "@ubx/ir";
import { parse } from "@ubx/parser";
import { openRegistry } from "@ubx/schema";
import type { RequiredProvider } from "../api.ts";
import { quote } from "../editing/quote.ts";
import type { Configuration, Module } from "../terraform/configuration.ts";
import { providersUsed } from "../terraform/requirements.ts";
import { attributeOf } from "../terraform/syntax.ts";

/** A small provider that ships at a version that will do needs no `source`, and so no sync. */
function needsSource({ name, source, constraint, locked }: RequiredProvider, shipped: SchemaSource): boolean {
  const info = shipped.package(name);
  const version = info?.npm ? undefined : info?.terraform_providers?.find((one) => one.source === source)?.version;
  return (
    version === undefined || (locked ? locked.version !== version : !satisfiesConstraint(version, constraint ?? "*"))
  );
}

export function sourcedIn(configuration: Configuration): RequiredProvider[] {
  const shipped = openRegistry();
  return providersUsed(configuration).filter((provider) => needsSource(provider, shipped));
}

/** Writes each `source` and `version` into the root's converted text. */
export function writeSources(root: Module, providers: readonly RequiredProvider[]): void {
  const drafts = root.files.map(({ draft }) => draft);
  const blocks = drafts.flatMap((draft) =>
    parse(draft.text).file.blocks.flatMap((block) => (block.kind === "ProviderBlock" ? [{ draft, block }] : [])),
  );
  for (const { name, source, constraint } of providers) {
    const lines = [
      `source = ${quote(source)}`,
      ...(constraint === undefined ? [] : [`version = ${quote(constraint)}`]),
    ].join("\n");
    const own = blocks.filter(({ block }) => block.name.value === name);
    const found = own.find(({ block }) => !attributeOf(block.body, "alias")) ?? own[0];
    if (found) found.draft.addLines(found.block.body.span, "first", lines);
    else (blocks[0]?.draft ?? drafts[0])?.append(`provider ${quote(name)} {\n${lines}\n}`);
  }
  for (const draft of drafts) draft.commit();
}

/** The text of `ubx.lock`, if any version is known. */
export function lockText(providers: readonly RequiredProvider[]): string | undefined {
  const section: NonNullable<Lock["terraform_providers"]> = {};
  for (const { source, constraint = "*", locked } of providers.toSorted((a, b) => (a.source < b.source ? -1 : 1)))
    if (locked) section[source] = { [constraint]: { hashes: [...locked.hashes], version: locked.version } };
  const lock: Lock = { terraform_providers: section, version: 1 };
  return Object.keys(section).length > 0 ? `${JSON.stringify(lock, null, 2)}\n` : undefined;
}
