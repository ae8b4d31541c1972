import { isDeepStrictEqual } from "node:util";
import { readLock, updateLock, type Lock, type ProviderRequirement, type WantedProvider } from "@ubx/compiler";
import type { TerraformProvider } from "@ubx/ir";
import { syncedFolder } from "@ubx/schema";
import { storeProvider, type ProviderSchema } from "@ubx/schema/terraform";
import type { CommandContext } from "../context.ts";
import { UserError } from "../exit.ts";
import { storeWhole, usable, type Synced } from "./store.ts";

type Section = NonNullable<Lock["terraform_providers"]>;

/** The file is left alone if nothing changes, so that a sync works in a checkout that cannot be written. */
function changeSection(root: string, change: (section: Section) => Section): void {
  const { terraform_providers: before = {} } = usable(readLock(root));
  const after = change(before);
  if (!isDeepStrictEqual(before, after))
    usable(
      updateLock(root, (lock) => ({ ...lock, terraform_providers: Object.keys(after).length > 0 ? after : undefined })),
    );
}

function typesOf({ name, source }: ProviderRequirement, schema: ProviderSchema): Pick<Synced, "resources" | "lookups"> {
  const [resources = [], lookups = []] = [schema.resource_schemas, schema.data_source_schemas].map((all) =>
    Object.keys(all ?? {}),
  );
  const isOwn = (type: string): boolean => `${type}_`.startsWith(`${name}_`);
  const [first] = [...resources, ...lookups];
  if (first !== undefined && ![...resources, ...lookups].some(isOwn))
    throw new UserError(
      `the types of ${source} have names such as ${first}, which do not start with "${name}"`,
      `name the block provider "${first.replace(/_.*/, "")}"`,
    );
  return { resources: resources.filter(isOwn).length, lookups: lookups.filter(isOwn).length };
}

type Pinned = Pick<Required<TerraformProvider>, "version" | "hashes">;

/** Stores the schema of the version that is `kept`, or else of the newest that fits. */
export async function fetchSchema(
  wanted: ProviderRequirement,
  kept: Pinned | undefined,
  { env, stderr }: CommandContext,
): Promise<Pinned & Pick<Synced, "resources" | "lookups">> {
  const { name, source, constraint } = wanted;
  const asked = kept?.version ?? (constraint === "*" ? undefined : constraint);
  stderr.line(`Fetching ${source} ${asked ?? ""}`.trim());
  const { fetchProvider } = await import("@ubx/engine-opentofu/providers");
  const fetched = await fetchProvider({ name, source, constraint: asked, hashes: kept?.hashes }, env, {
    withSchema: true,
  });
  const { version } = fetched;
  // It is tofu's own output.
  const schema = fetched.schema as ProviderSchema;
  const counts = typesOf(wanted, schema);
  storeWhole(syncedFolder({ name, source, version }, env), (draft) => storeProvider(name, schema, draft));
  // A version from Terraform's lock file comes without hashes.
  return { version, hashes: kept && kept.hashes.length > 0 ? kept.hashes : fetched.hashes, ...counts };
}

/** Gives a provider a version in the lock, and that version's schema on this machine. Nothing if it had to fetch nothing. */
export async function syncProvider(
  wanted: WantedProvider,
  { root, upgrade }: { readonly root: string; readonly upgrade: boolean },
  context: CommandContext,
): Promise<Synced | undefined> {
  const { name, source, constraint, locked, isSynced } = wanted;
  const record = (version: string, hashes: readonly string[]): void =>
    changeSection(root, (all) => ({
      ...all,
      [source]: { ...all[source], [constraint]: { version, hashes: [...hashes] } },
    }));
  const kept = upgrade ? undefined : locked;
  if (kept && isSynced && kept.hashes.length > 0) return void record(kept.version, kept.hashes);

  const { version, hashes, ...counts } = await fetchSchema(wanted, kept, context);
  // A mirror tells only this platform's hash, so those that other platforms have added stay.
  const others = locked?.version === version ? locked.hashes : [];
  record(version, [...new Set([...others, ...hashes])].sort());
  return { provider: name, source, version, ...counts };
}

/** Removes the synced versions that no stack asks for any more. */
export function forgetOthers(root: string, wanted: readonly WantedProvider[]): void {
  const isWanted = (source: string, constraint: string): boolean =>
    wanted.some((one) => one.source === source && one.constraint === constraint);
  changeSection(root, (all) => {
    const sources = Object.entries(all).flatMap(([source, entries]) => {
      const hasSource = wanted.some((one) => one.source === source);
      const left = Object.entries(entries).filter(([constraint, { hashes }]) =>
        hashes ? isWanted(source, constraint) : !hasSource,
      );
      return left.length > 0 ? [[source, Object.fromEntries(left)]] : [];
    });
    return Object.fromEntries(sources);
  });
}
