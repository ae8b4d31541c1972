import { typeKey, type StoredType } from "../storage/format.ts";
import type { PackageTables } from "../storage/stored-package.ts";
import { ObjectPool } from "./object-pool.ts";
import type { Sdk, SdkEntry } from "./sdk.ts";
import { snakeCase } from "./snake-case.ts";
import type { TerraformJoin } from "./terraform.ts";

/** The segments of an entry's name: the package, its modules, and the class, or the function without `get`. */
export function entryPath(sdk: Sdk, { kind, member }: SdkEntry): readonly string[] {
  if (kind === "provider") return [sdk.name];
  const own = member.at(-1) ?? "";
  return [sdk.name, ...[...member.slice(0, -1), own.replace(/^get(?=[A-Z\d])/, "")].map(snakeCase)];
}

export function buildPackage(sdk: Sdk, { provider, matches }: TerraformJoin): PackageTables {
  const pool = new ObjectPool(sdk);
  const types = new Map<string, StoredType | string>();
  const otherSpellings = new Map<string, string>();

  // Of two classes with one name in snake_case, the current one gets it, and the other has a number added.
  for (const entry of sdk.entries.toSorted((a, b) => Number(a.deprecated) - Number(b.deprecated))) {
    const natural = entryPath(sdk, entry);
    let path = natural;
    for (let copy = 2; types.has(typeKey(entry.kind, path.join("_"))); copy++)
      path = natural.with(-1, `${natural.at(-1)}_${copy}`);
    const name = path.join("_");
    const match = matches.get(entry);
    types.set(typeKey(entry.kind, name), {
      path,
      token: entry.token,
      member: entry.member,
      terraform: match?.name,
      deprecated: entry.deprecated || undefined,
      inputs: pool.add(entry.inputs, match?.block),
      outputs: pool.add(entry.outputs, match?.block),
    });
    for (const spelling of match?.spellings ?? []) otherSpellings.set(typeKey(entry.kind, spelling), name);
  }

  return {
    info: { name: sdk.name, npm: sdk.npm, terraform: provider },
    // Where two spellings clash, Pulumi's wins.
    types: new Map([...otherSpellings, ...types]),
    objects: pool.objects,
  };
}
