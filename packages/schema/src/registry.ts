import { readdirSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { SchemaObject, SchemaSource, SchemaType, TerraformProvider } from "@ubx/ir";
import { builtInPackage } from "./built-in.ts";
import { sdkOf } from "./known-sdks.ts";
import { splitObjectKey, typeKey } from "./storage/format.ts";
import { openPackage, type PackageSchemas } from "./storage/stored-package.ts";
import { laidOver } from "./terraform/laid-over.ts";
import { withLikelyNames } from "./terraform/likely-names.ts";

export interface RegistryOptions {
  /** Each holds one synced package, which takes the place of a shipped one of the same name. */
  readonly folders?: readonly string[];
  /** The Terraform providers that a stack has chosen, each with the folder of its synced schema. */
  readonly providers?: readonly (TerraformProvider & { readonly folder: string })[];
}

/** Pulumi's package is made from `google-beta`, which has more than the provider that its Terraform names come from. */
const BETA = { name: "google-beta", of: "gcp" };

function pulumiPackages(synced: readonly string[]): Map<string, PackageSchemas> {
  const registry = fileURLToPath(new URL("../registry", import.meta.url));
  const shipped = readdirSync(registry, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => openPackage(path.join(registry, entry.name)))
    .map((schemas) => (schemas.info.name === BETA.of ? withLikelyNames(schemas) : schemas));
  const packages = new Map<string, PackageSchemas>();
  for (const schemas of [...shipped, ...synced.map(openPackage).map(withLikelyNames), builtInPackage()]) {
    // Another version of a shipped SDK has its Terraform names from the shipped one, so it has the same providers.
    const { info } = schemas;
    const providers = info.terraform === undefined ? undefined : packages.get(info.name)?.info.terraform_providers;
    packages.set(info.name, providers ? { ...schemas, info: { terraform_providers: providers, ...info } } : schemas);
  }
  return packages;
}

function openPackages({ folders = [], providers = [] }: RegistryOptions): readonly PackageSchemas[] {
  const packages = pulumiPackages(folders);
  const chosen = providers.map(({ folder, ...provider }) => {
    const own = openPackage(folder);
    const shipped = [...packages.values()].find(({ info }) => info.terraform === provider.name);
    const schemas = shipped
      ? laidOver(shipped, own)
      : { ...own, info: { ...own.info, terraform_providers: [provider] } };
    packages.set(schemas.info.name, schemas);
    return provider;
  });
  // A stack runs one version of a provider, also where two packages have its types.
  return [...packages.values()].map((schemas) => {
    const running = schemas.info.terraform_providers?.map((one) => chosen.find(({ name }) => name === one.name) ?? one);
    return running ? { ...schemas, info: { ...schemas.info, terraform_providers: running } } : schemas;
  });
}

/** The shipped and built-in schemas, and any synced ones. A type is read from disk when it is first asked for. */
export function openRegistry(options: RegistryOptions = {}): SchemaSource {
  const packages = openPackages(options);
  const types = new Map<string, SchemaType | undefined>();
  const objects = new Map<string, SchemaObject>();

  const findPackage = (name: string): PackageSchemas | undefined =>
    packages.find(({ info }) => info.name === (name === BETA.name ? BETA.of : name)) ??
    packages.find(({ info }) => info.terraform === name);

  function readType(kind: SchemaType["kind"], name: string): SchemaType | undefined {
    if (kind === "provider" && name === BETA.name) return readType(kind, BETA.of);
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
    sdkOf: (name) => findPackage(name)?.info.npm?.name ?? sdkOf(name),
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
