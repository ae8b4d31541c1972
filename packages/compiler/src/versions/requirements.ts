// The Terraform providers that a stack chooses with `source`. They decide its schemas, so they are read before it is checked.
import { diagnostic, type Reporter, type Span } from "@ubx/diagnostics";
import { findField, type SchemaSource } from "@ubx/ir";
import type { Block, ProviderBlock } from "@ubx/parser";
import minVersion from "semver/ranges/min-version.js";
import type { ProviderRequirement } from "../api.ts";
import { npmRange } from "./constraint.ts";

export interface Requirement extends ProviderRequirement {
  /** The first `source`. */
  readonly span: Span;
}

/** In `ubx.lock`, this stands for no constraint. */
export const ANY_VERSION = "*";

const SOURCE = /^(?:[a-z\d][a-z\d.-]*(?::\d+)?\/)?[a-z\d][\w-]*\/[a-z\d][a-z\d-]*$/;

const normalised = (source: string): string => source.toLowerCase().replace(/^registry\.opentofu\.org\//, "");

/** The checker reports a value that is no literal. */
export function written(
  blocks: readonly Pick<ProviderBlock, "body">[],
  attribute: string,
): { text: string; span: Span }[] {
  return blocks
    .flatMap(({ body }) => body.items)
    .flatMap((item) => (item.kind === "Attribute" && item.name.name === attribute ? [item.value] : []))
    .flatMap((value) => (value.kind === "StringLiteral" ? [{ text: value.value.trim(), span: value.span }] : []));
}

function requirementOf(name: string, blocks: readonly ProviderBlock[], report: Reporter): Requirement | undefined {
  const refuse = (span: Span | undefined, message: string, help?: string): undefined =>
    void report(diagnostic("invalid-block", span, message, { help }));
  const [first, ...others] = written(blocks, "source");
  if (!first) return undefined;
  const source = normalised(first.text);
  if (name === "ubx" || name === "terraform")
    return refuse(first.span, `provider "${name}" is built in, and takes no source`);
  if (!/^[a-z][a-z\d]*$/.test(name))
    return refuse(
      blocks[0]?.name.span,
      `a provider with a source cannot be named "${name}"`,
      "name it by the word that its types start with, and tell several apart with alias",
    );
  if (!SOURCE.test(source))
    return refuse(
      first.span,
      `"${first.text}" is not a provider's address`,
      'write "NAMESPACE/NAME" or "HOST/NAMESPACE/NAME"',
    );
  const rival = others.find(({ text }) => normalised(text) !== source);
  if (rival)
    return refuse(
      rival.span,
      `provider "${name}" already has the source "${first.text}"`,
      "a stack runs one provider of each name",
    );

  const versions = written(blocks, "version");
  const bad = versions.find(({ text }) => npmRange(text) === undefined);
  if (bad)
    return refuse(bad.span, `"${bad.text}" is not a version constraint`, 'write one such as "~> 5.0" or "= 5.1.0"');
  const constraint = [...new Set(versions.map(({ text }) => text))].sort().join(", ") || ANY_VERSION;
  if (!minVersion(npmRange(constraint) ?? ANY_VERSION))
    return refuse(versions[0]?.span, `no version of provider "${name}" can satisfy "${constraint}"`);
  return { name, source, constraint, span: first.span };
}

/** `schemas` are those without any chosen provider. */
export function requirementsOf(blocks: readonly Block[], schemas: SchemaSource, report: Reporter): Requirement[] {
  const byName = new Map<string, ProviderBlock[]>();
  for (const block of blocks) {
    if (block.kind !== "ProviderBlock") continue;
    const label = block.name.value;
    const settings = schemas.type("provider", label)?.inputs;
    // A Pulumi provider may have a setting that is named `source`.
    if (settings !== undefined && findField(schemas.object(settings), "source")) continue;
    const name = schemas.package(label)?.terraform ?? label;
    byName.set(name, [...(byName.get(name) ?? []), block]);
  }
  return [...byName].flatMap(([name, own]) => requirementOf(name, own, report) ?? []);
}
