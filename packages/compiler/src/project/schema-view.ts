import type { SchemaField, SchemaSource, Type } from "@ubx/ir";
import type { FieldsView, SchemaView } from "@ubx/merger";

const schemaKinds = { unit: "resource", data: "lookup", provider: "provider" } as const;

/** A field of a schema object, by either spelling. Where the two clash, Pulumi's wins. */
export function findField(schemas: SchemaSource, key: string, name: string): SchemaField | undefined {
  const { fields } = schemas.object(key);
  return fields.find((field) => field.name === name) ?? fields.find((field) => field.terraform === name);
}

function fieldsOf(schemas: SchemaSource, key: string): FieldsView {
  return (name) => {
    const field = findField(schemas, key, name);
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
