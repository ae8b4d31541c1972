import { readdirSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { SchemaObject, SchemaSource, SchemaType } from "@ubx/ir";
import { builtInPackage } from "./built-in.ts";
import { splitObjectKey, typeKey } from "./storage/format.ts";
import { openPackage, type PackageSchemas } from "./storage/stored-package.ts";

export interface RegistryOptions {
  /** Each holds one synced package, which takes the place of a shipped one of the same name. */
  readonly folders?: readonly string[];
}

function openPackages(synced: readonly string[]): readonly PackageSchemas[] {
  const registry = fileURLToPath(new URL("../registry", import.meta.url));
  const shipped = readdirSync(registry, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => path.join(registry, entry.name));
  const packages = new Map<string, PackageSchemas>();
  for (const schemas of [...[...shipped, ...synced].map(openPackage), builtInPackage()]) {
    // Another version of a shipped SDK has its Terraform names from the shipped one, so it has the same providers.
    const { info } = schemas;
    const providers = info.terraform === undefined ? undefined : packages.get(info.name)?.info.terraform_providers;
    packages.set(info.name, providers ? { ...schemas, info: { terraform_providers: providers, ...info } } : schemas);
  }
  return [...packages.values()];
}

/** The shipped and built-in schemas, and any synced ones. A type is read from disk when it is first asked for. */
export function openRegistry({ folders = [] }: RegistryOptions = {}): SchemaSource {
  const packages = openPackages(folders);
  const types = new Map<string, SchemaType | undefined>();
  const objects = new Map<string, SchemaObject>();

  const findPackage = (name: string): PackageSchemas | undefined =>
    packages.find(({ info }) => info.name === name) ?? packages.find(({ info }) => info.terraform === name);

  function readType(kind: SchemaType["kind"], name: string): SchemaType | undefined {
    // A package's name may hold `_`, so `aws_native_s3_bucket` is looked for in both `aws` and `aws_native`.
    const isPrefix = (prefix?: string): boolean => prefix !== undefined && `${name}_`.startsWith(`${prefix}_`);
    for (const schemas of packages) {
      const found = (isPrefix(schemas.info.name) || isPrefix(schemas.info.terraform)) && schemas.type(kind, name);
      if (!found) continue;
      const canonical = types.get(typeKey(kind, found.name)) ?? found;
      types.set(typeKey(kind, found.name), canonical);
      return canonical;
    }
    return undefined;
  }

  return {
    package: (name) => findPackage(name)?.info,
    packages: () => packages.map(({ info }) => info),
    names: (kind, packageName) => findPackage(packageName)?.names(kind) ?? [],
    type(kind, name) {
      const key = typeKey(kind, name);
      if (!types.has(key)) types.set(key, readType(kind, name));
      return types.get(key);
    },
    object(key) {
      const known = objects.get(key);
      if (known) return known;
      const [packageName, id] = splitObjectKey(key);
      const object = findPackage(packageName)?.object(id);
      if (!object) throw new Error(`The registry has no object ${key}`);
      objects.set(key, object);
      return object;
    },
  };
}
