import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { SchemaObject, SchemaPackage, SchemaType } from "@ubx/ir";
import {
  decodeField,
  FORMAT_VERSION,
  MANIFEST_FILE,
  objectKey,
  OBJECTS_FILE,
  typeKey,
  TYPES_FILE,
  type Manifest,
  type StoredField,
  type StoredType,
} from "./format.ts";
import { Table, writeTable } from "./table.ts";

/** The schemas of one package. */
export interface PackageSchemas {
  readonly info: SchemaPackage;
  /** The type that a spelling names. Two calls may give two equal values. */
  type(kind: SchemaType["kind"], name: string): SchemaType | undefined;
  names(kind: SchemaType["kind"]): readonly string[];
  object(id: string): SchemaObject | undefined;
}

export interface PackageTables {
  readonly info: SchemaPackage;
  readonly types: ReadonlyMap<string, StoredType | string>;
  readonly objects: ReadonlyMap<string, readonly StoredField[]>;
}

export function writePackage(folder: string, { info, types, objects }: PackageTables): void {
  const manifest: Manifest = { format: FORMAT_VERSION, ...info };
  mkdirSync(folder, { recursive: true });
  writeTable(path.join(folder, TYPES_FILE), types);
  writeTable(path.join(folder, OBJECTS_FILE), objects);
  writeFileSync(path.join(folder, MANIFEST_FILE), `${JSON.stringify(manifest, null, 2)}\n`);
}

export function openPackage(folder: string): PackageSchemas {
  const { format, ...info }: Manifest = JSON.parse(readFileSync(path.join(folder, MANIFEST_FILE), "utf8"));
  if (format !== FORMAT_VERSION)
    throw new Error(`The schemas in ${folder} have format ${format}, and this ubx reads format ${FORMAT_VERSION}`);
  const types = new Table<StoredType | string>(path.join(folder, TYPES_FILE));
  const objects = new Table<readonly StoredField[]>(path.join(folder, OBJECTS_FILE));

  function type(kind: SchemaType["kind"], name: string): SchemaType | undefined {
    const row = types.get(typeKey(kind, name));
    if (row === undefined) return undefined;
    if (typeof row === "string") return type(kind, row);
    return { kind, name, ...row, inputs: objectKey(info.name, row.inputs), outputs: objectKey(info.name, row.outputs) };
  }

  return {
    info,
    type,
    names(kind) {
      const prefix = typeKey(kind, "");
      return types.keys().flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
    },
    object(id) {
      const fields = objects.get(id);
      return fields && { fields: fields.map((field) => decodeField(field, info.name)) };
    },
  };
}
