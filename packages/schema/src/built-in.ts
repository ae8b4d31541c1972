import type { SchemaField, SchemaType, Type } from "@ubx/ir";
import { objectKey } from "./storage/format.ts";
import type { PackageSchemas } from "./storage/stored-package.ts";

const optional = (name: string, type: Type): SchemaField => ({ name, pulumi: name, type });
const required = (name: string, type: Type): SchemaField => ({ ...optional(name, type), required: true });

function builtInType(kind: SchemaType["kind"], path: readonly string[], token: string, member: string): SchemaType {
  const [inputs, outputs] = [objectKey("ubx", `${member}Args`), objectKey("ubx", member)];
  return { kind, name: path.join("_"), path, token, member: [member], inputs, outputs };
}

/** The types whose provider ships with ubx. */
export function builtInPackage(): PackageSchemas {
  const string: Type = { kind: "string" };
  const int: Type = { kind: "int" };
  const bool: Type = { kind: "bool" };
  const id = required("id", string);
  const file = [required("path", string), required("content", string)];
  const password = [required("length", int), optional("keepers", { kind: "map", element: string })];

  const types = [
    builtInType("resource", ["ubx", "file"], "ubx:index:File", "File"),
    builtInType("resource", ["ubx", "password"], "ubx:index:Password", "Password"),
    builtInType("provider", ["ubx"], "pulumi:providers:ubx", "Provider"),
  ];
  const objects = new Map<string, readonly SchemaField[]>([
    ["FileArgs", [...file, optional("mode", string)]],
    ["File", [id, ...file, required("mode", string), required("sha256", string), required("size", int)]],
    ["PasswordArgs", [...password, optional("special", bool)]],
    ["Password", [id, ...password, required("special", bool), { ...required("result", string), secret: true }]],
    ["ProviderArgs", []],
    ["Provider", [id]],
  ]);

  return {
    info: { name: "ubx" },
    type: (kind, name) => types.find((type) => type.kind === kind && type.name === name),
    names: (kind) => types.filter((type) => type.kind === kind).map((type) => type.name),
    object(key) {
      const fields = objects.get(key);
      return fields && { fields };
    },
  };
}
