// What `ubx schema sync` has to fetch when it is given no package.
import { existsSync } from "node:fs";
import type { SchemaSource, TerraformProvider } from "@ubx/ir";
import { syncedFolder } from "@ubx/schema";
import satisfies from "semver/functions/satisfies.js";
import type { CompileOptions, Findings, ProviderRequirement } from "../api.ts";
import type { Lock } from "../lock/lock-file.ts";
import { providersNamed, type NamedProviders } from "../project/providers-named.ts";
import { openSchemas } from "../project/schemas.ts";
import { Reader } from "../reading/reader.ts";
import { lockedFor } from "./chosen-providers.ts";
import { npmRange } from "./constraint.ts";

export interface WantedProvider extends ProviderRequirement {
  /** What the lock already holds that fits. */
  readonly locked: Required<TerraformProvider> | undefined;
  /** Whether this machine has the schema of that. */
  readonly isSynced: boolean;
}

export interface WantedSchemas {
  /** The Terraform providers of every stack and environment that share the lock. */
  readonly providers: readonly WantedProvider[];
  /** The npm SDKs that are lacking, each with a version, a range or a tag. */
  readonly sdks: ReadonlyMap<string, string>;
  /** Errors that may hide more. */
  readonly doubts: readonly Findings[];
}

/** Those that ubx has no schemas of, or has them at a version that their pin excludes. */
function namedSdks({ sdks }: NamedProviders, lock: Lock, schemas: SchemaSource): [string, string][] {
  return [...sdks].flatMap(([name, constraints]): [string, string][] => {
    const info = schemas.package(name);
    const sdk = info ? info.npm?.name : schemas.sdkOf?.(name);
    const constraint = [...constraints].sort().join(", ");
    const wanted = lock.providers?.[name]?.[constraint] ?? npmRange(constraint);
    if (sdk === undefined || (!info && Object.hasOwn(lock.schemas ?? {}, name))) return [];
    if (!info?.npm) return [[sdk, wanted ?? "latest"]];
    return wanted === undefined || constraints.size > 1 || satisfies(info.npm.version, wanted) ? [] : [[sdk, wanted]];
  });
}

export function wantedSchemas(options: CompileOptions, lock: Lock): WantedSchemas {
  const isHere = (one: Parameters<typeof syncedFolder>[0]): boolean =>
    existsSync(syncedFolder(one, options.variables ?? {}));
  const { schemas } = openSchemas(new Reader(options), lock, options);
  const named = providersNamed(options, lock, schemas, "all");
  const providers = named.requirements.map(({ name, source, constraint }): WantedProvider => {
    const locked = lockedFor(lock, { name, source, constraint });
    return { name, source, constraint, locked, isSynced: locked !== undefined && isHere(locked) };
  });
  const locked = Object.values(lock.schemas ?? {}).flatMap(({ package: name, version }): [string, string][] =>
    isHere({ name, version }) ? [] : [[name, version]],
  );
  return { providers, sdks: new Map([...namedSdks(named, lock, schemas), ...locked]), doubts: named.doubts };
}
