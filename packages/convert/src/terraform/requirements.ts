// Which providers a configuration needs, and at which versions.
import { existsSync } from "node:fs";
import path from "node:path";
import type { Attribute, Expression } from "@ubx/parser";
import type { RequiredProvider } from "../api.ts";
import { topLevel, type Configuration, type Module } from "./configuration.ts";
import { parseHcl, readText } from "./reading.ts";
import { attributeOf, blocksOf, entryOf, labelOf, textOf } from "./syntax.ts";

const REGISTRIES = /^registry\.(terraform\.io|opentofu\.org)\//;
const BETA = "google-beta";

export const requirementsIn = (module: Module): Attribute[] =>
  topLevel(module, "terraform")
    .flatMap(({ block }) => blocksOf(block.body, "required_providers"))
    .flatMap(({ body }) => body.items.filter((item) => item.kind === "Attribute"));

const literal = (node: Expression | undefined): string | undefined =>
  node?.kind === "StringLiteral" ? node.value : undefined;

export interface Requirement {
  /** Without the host of a public registry. */
  readonly source: string;
  readonly version: string | undefined;
  /** The word that its types start with. */
  readonly name: string;
  /** `google-beta` has the types of `google`, and a stack runs one provider for them. */
  readonly isBeta: boolean;
}

/** What a module means by the local name of a provider. */
export function requirementOf(localName: string, module: Module): Requirement {
  const value = requirementsIn(module).find(({ name }) => name.name === localName)?.value;
  const written = (literal(entryOf(value, "source")) ?? localName).toLowerCase().replace(REGISTRIES, "");
  const source = written.includes("/") ? written : `hashicorp/${written}`;
  const type = path.posix.basename(source);
  const name = type === BETA ? "google" : type.includes("-") ? localName : type;
  return { source, version: literal(value) ?? literal(entryOf(value, "version")), name, isBeta: type === BETA };
}

/** The words of `aws.east`, which old configurations write in quotes. */
export function providerWords(node: Expression | { readonly kind: "Identifier"; readonly name: string }): string[] {
  if (node.kind === "Identifier") return [node.name];
  if (node.kind === "StringLiteral") return node.value.split(".");
  if (node.kind !== "ResolvedRef") return [];
  return [node.root.name, ...node.steps.flatMap((step) => (step.kind === "FieldStep" ? step.name.name : []))];
}

function usedIn(module: Module): Set<string> {
  const chosen = ["resource", "data"]
    .flatMap((keyword) => topLevel(module, keyword))
    .filter(({ block }) => labelOf(block) !== "tfe_outputs")
    .map(({ block }) => {
      const named = attributeOf(block.body, "provider")?.value;
      return (named && providerWords(named)[0]) ?? labelOf(block).replace(/_.*/, "");
    });
  return new Set([...chosen, ...topLevel(module, "provider").map(({ block }) => labelOf(block))]);
}

/** Every module has its say, and only the highest of their lower bounds matters. */
function joined(constraints: readonly string[]): string | undefined {
  const clauses = constraints
    .flatMap((text) => text.split(","))
    .map((clause) => clause.trim().replace(/^([~<>=!]+)\s*/, "$1 "));
  const bounds = clauses
    .filter((clause) => clause.startsWith(">="))
    .sort(new Intl.Collator("en", { numeric: true }).compare);
  return (
    [...new Set([...bounds.slice(-1), ...clauses.filter((clause) => clause !== "" && !bounds.includes(clause))])].join(
      ", ",
    ) || undefined
  );
}

/** By source. OpenTofu's registry has its own builds of HashiCorp's providers, so hashes from Terraform's say nothing there. */
function readLocked(root: Module): Map<string, RequiredProvider["locked"]> {
  const file = path.join(root.directory, ".terraform.lock.hcl");
  const blocks = existsSync(file) ? blocksOf(parseHcl(file, readText(file)).body, "provider") : [];
  return new Map(
    blocks.map((block) => {
      const version = textOf(block.body, "version");
      const listed = labelOf(block).startsWith("registry.terraform.io/")
        ? undefined
        : attributeOf(block.body, "hashes")?.value;
      const hashes = listed?.kind === "ListExpr" ? listed.items.flatMap((item) => literal(item) ?? []) : [];
      return [labelOf(block).replace(REGISTRIES, ""), version === undefined ? undefined : { version, hashes }];
    }),
  );
}

/** One for each name that a block uses. Of several sources for a name it takes Google's beta, or else the one nearest the root. */
export function providersUsed({ root, modules }: Configuration): RequiredProvider[] {
  const used = modules.flatMap((module) => [...usedIn(module)].map((localName) => requirementOf(localName, module)));
  const asked = modules.flatMap((module) => [
    ...requirementsIn(module).map(({ name }) => requirementOf(name.name, module)),
    ...topLevel(module, "provider").map(({ block }) => ({
      ...requirementOf(labelOf(block), module),
      version: textOf(block.body, "version"),
    })),
  ]);
  const locked = readLocked(root);
  const names = new Set(used.map(({ name }) => name).filter((name) => name !== "terraform"));
  return [...names].map((name) => {
    const alike = used.filter((one) => one.name === name);
    const source = (alike.find(({ isBeta }) => isBeta) ?? alike[0])?.source ?? "";
    const constraint = joined(asked.flatMap((one) => (one.name === name ? (one.version ?? []) : [])));
    return { name, source, constraint, locked: locked.get(source) };
  });
}
