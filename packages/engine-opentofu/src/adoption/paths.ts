// Terraform gave a provider paths from the configuration's directory. ubx gives it the same ones from `.ubx/opentofu/ENV`.
import path from "node:path";
import { isMap, type Value } from "@ubx/plugin-sdk";
import { schemaTypeAt } from "../changes/spelling.ts";
import type { Catalog } from "../configuration/catalog.ts";
import { isPath, pathForProvider } from "../configuration/paths.ts";

type Attributes = Readonly<Record<string, Value>>;

function pathsIn(attributes: Attributes, address: string, catalog: Catalog): [string, string][] {
  const { fields } = catalog.objects(schemaTypeAt(address, catalog)?.inputs ?? "");
  return fields.filter(isPath).flatMap(({ terraform = "" }): [string, string][] => {
    const value = attributes[terraform];
    return typeof value === "string" ? [[terraform, value]] : [];
  });
}

/** The unit's paths, as ubx would have given them. */
export function pathsFromWorkdir(attributes: Attributes, address: string, catalog: Catalog): Attributes {
  return Object.fromEntries(pathsIn(attributes, address, catalog).map(([name, file]) => [name, pathForProvider(file)]));
}

/** The planned paths that are only written differently, such as `a` for `./a`. */
export function respeltPaths(attributes: Attributes, planned: Value, address: string, catalog: Catalog): Attributes {
  const respelt = pathsIn(isMap(planned) ? planned : {}, address, catalog).filter(([name, file]) => {
    const old = attributes[name];
    return typeof old === "string" && old !== file && path.posix.normalize(old) === path.posix.normalize(file);
  });
  return Object.fromEntries(respelt);
}
