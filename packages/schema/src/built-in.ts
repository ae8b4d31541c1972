import type { SchemaField, SchemaType, Type } from "@ubx/ir";
import { objectKey } from "./storage/format.ts";
import type { PackageSchemas } from "./storage/stored-package.ts";

const optional = (name: string, type: Type): SchemaField => ({ name, pulumi: name, type });
const required = (name: string, type: Type): SchemaField => ({ ...optional(name, type), required: true });
const onBothEngines = (field: SchemaField): SchemaField => ({ ...field, terraform: field.name });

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
  const words: Type = { kind: "list", element: string };
  const texts: Type = { kind: "map", element: string };
  const command = [
    required("create", words),
    optional("destroy", words),
    optional("environment", texts),
    optional("dir", string),
    optional("stdin", string),
    optional("triggers", texts),
  ];

  const types = [
    { ...builtInType("resource", ["ubx", "command"], "ubx:index:Command", "Command"), terraform: "ubx_command" },
    builtInType("resource", ["ubx", "file"], "ubx:index:File", "File"),
    builtInType("resource", ["ubx", "password"], "ubx:index:Password", "Password"),
    builtInType("provider", ["ubx"], "pulumi:providers:ubx", "Provider"),
  ];
  const objects = new Map<string, readonly SchemaField[]>([
    ["CommandArgs", command.map(onBothEngines)],
    ["Command", [id, ...command, required("stdout", string)].map(onBothEngines)],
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
