import { findField, type SchemaSource, type Type } from "@ubx/ir";
import type { FieldsView, SchemaView } from "@ubx/merger";

const schemaKinds = { unit: "resource", data: "lookup", provider: "provider" } as const;

function fieldsOf(schemas: SchemaSource, key: string): FieldsView {
  return (name) => {
    const field = findField(schemas.object(key), name);
    if (!field) return undefined;
    const { type } = field;
    const repeated = type.kind === "list" || type.kind === "set";
    const held: Type = repeated ? type.element : type;
    const object = (held.kind === "union" ? held.options : [held]).find((option) => option.kind === "named");
    return { name: field.name, repeated, fields: object && fieldsOf(schemas, object.name) };
  };
}

/** The registry, as the merger wants to see it. */
export function schemaView(schemas: SchemaSource): SchemaView {
  return {
    canonicalName: (kind, name) =>
      (kind === "provider" ? schemas.package(name) : schemas.type(schemaKinds[kind], name))?.name ?? name,
    fields(kind, name) {
      if (kind === "deploy" && name !== "helm") return undefined;
      const type =
        kind === "deploy"
          ? schemas.type("resource", "kubernetes_helm_v3_release")
          : schemas.type(schemaKinds[kind], name);
      return type && fieldsOf(schemas, type.inputs);
    },
  };
}
