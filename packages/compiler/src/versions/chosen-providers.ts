// From what a stack asks for with `source` to the providers that will run.
import { diagnostic, type Diagnostic } from "@ubx/diagnostics";
import type { Program, Provider, SchemaSource, TerraformProvider } from "@ubx/ir";
import { syncedFolder } from "@ubx/schema";
import satisfies from "semver/functions/satisfies.js";
import type { ProviderRequirement, SettingsOptions } from "../api.ts";
import { LOCK_FILE, type Lock } from "../lock/lock-file.ts";
import type { Reader } from "../reading/reader.ts";
import { npmRange } from "./constraint.ts";
import { ANY_VERSION, type Requirement } from "./requirements.ts";

export type SyncedProvider = TerraformProvider & { readonly folder: string };

export interface LockedProvider extends Required<TerraformProvider> {
  /** Whether it was locked for this very constraint. */
  readonly isOwn: boolean;
}

export const satisfiesConstraint = (version: string, constraint: string): boolean =>
  constraint === ANY_VERSION || satisfies(version, npmRange(constraint) ?? "<0");

/** The version that the lock holds for this very constraint, and failing that, one that it holds for another and that fits. */
export function lockedFor(
  lock: Lock | undefined,
  { name, source, constraint }: ProviderRequirement,
): LockedProvider | undefined {
  const entries = Object.entries(lock?.terraform_providers?.[source] ?? {}).flatMap(([key, { version, hashes }]) =>
    hashes && satisfiesConstraint(version, constraint)
      ? [{ name, source, version, hashes, isOwn: key === constraint }]
      : [],
  );
  return entries.find(({ isOwn }) => isOwn) ?? entries.at(-1);
}

/** The provider, or why it is not ready. */
export function syncedProvider(
  requirement: Requirement,
  reader: Reader,
  lock: Lock | undefined,
  { variables = {} }: SettingsOptions,
): SyncedProvider | Diagnostic {
  const { name, source, constraint, span } = requirement;
  const unready = (message: string): Diagnostic =>
    diagnostic("invalid-config", span, message, { help: "run `ubx schema sync`" });
  const locked = lockedFor(lock, requirement);
  if (!locked?.isOwn)
    return unready(
      `${LOCK_FILE} has no version of ${source}${constraint === ANY_VERSION ? "" : ` for "${constraint}"`}`,
    );
  const { version, hashes } = locked;
  const folder = syncedFolder(locked, variables);
  if (reader.kind(folder) === "directory") return { name, source, version, hashes, folder };
  return unready(`the schema of ${source} ${version}, which ${LOCK_FILE} names, is not on this machine`);
}

/** `schemas` are those without any chosen provider. */
export function refusedOnPulumi({ name, span }: Requirement, engine: string, schemas: SchemaSource): Diagnostic {
  const sdk = schemas.sdkOf?.(name);
  const instead = schemas.package(name)
    ? `, or remove source and version to use ${schemas.package(name)?.npm?.name ?? "the built-in types"}`
    : sdk && `, or remove source and version and run \`ubx schema sync ${sdk}\``;
  return diagnostic("engine-unsupported", span, `the engine "${engine}" cannot run a Terraform provider`, {
    help: `set \`engine: opentofu\` in ubx.yaml${instead ?? ""}`,
  });
}

/** With a source, `version` is no constraint on Pulumi's SDK. */
export function withSources(program: Program): Program {
  const chosen = (provider: Provider): Provider => {
    const info = program.schema.packages.find(({ name }) => name === provider.package);
    const running = info?.terraform_providers?.find(({ name, hashes }) => hashes && name === info.terraform);
    if (!running) return provider;
    const { version: _, ...rest } = provider;
    return { ...rest, source: running.source, source_version: running.version };
  };
  return { ...program, providers: program.providers.map(chosen) };
}
