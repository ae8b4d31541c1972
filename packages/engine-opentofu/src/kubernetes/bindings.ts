// The types of Pulumi's Kubernetes package that Terraform's provider lacks, or cannot plan before a CRD exists. ubx serves them.
import {
  innerTypes,
  isMap,
  type AttributePath,
  type Attributes,
  type SchemaField,
  type SchemaObject,
  type SchemaSlice,
  type SchemaType,
  type Type,
  type Value,
} from "@ubx/plugin-sdk";
import { isKubernetesObject, KUBERNETES_MANIFEST_TYPE, KUBERNETES_OBJECT_TYPE } from "../built-in/names.ts";
import { asSecretAs, call, embed, quote } from "../expressions/syntax.ts";
import { ANY, asValue } from "../expressions/term.ts";
import type { Translator } from "../expressions/translator.ts";
import { verbatim } from "../expressions/verbatim.ts";

export const CUSTOM_RESOURCE = "kubernetes_apiextensions_custom_resource";
export const CONFIG_FILE = "kubernetes_yaml_v2_config_file";
export const CONFIG_GROUP = "kubernetes_yaml_v2_config_group";
export const KUSTOMIZE_DIRECTORY = "kubernetes_kustomize_v2_directory";

/** Every object has these attributes, and they are not verbatim. */
const IDENTITY = ["id", "api_version", "kind", "metadata"];

/** The attribute that holds one of an object's other fields. OpenTofu would take two of their names for its own. */
export const attributeOf = ({ name }: SchemaField): string => (/^(count|provisioner)$/.test(name) ? `${name}_` : name);

/** The fields of `metadata` that a block can set. The cluster sets the others. */
const METADATA = ["name", "namespace", "labels", "annotations", "finalizers", "owner_references"];
const OBSERVED_METADATA = ["creation_timestamp", "deletion_timestamp", "generation", "resource_version"];

/** The provider fills these in. They are what a plan and drift show of a manifest. */
const RENDERED: readonly SchemaField[] = [
  { name: "objects", terraform: "objects", type: ANY },
  { name: "secrets", terraform: "secrets", type: ANY, secret: true },
];

function servedAs({ kind, name, token = "", terraform }: SchemaType): string | undefined {
  if (kind !== "resource" || terraform !== undefined || !token.startsWith("kubernetes:")) return undefined;
  if ([CONFIG_FILE, CONFIG_GROUP, KUSTOMIZE_DIRECTORY].includes(name)) return KUBERNETES_MANIFEST_TYPE;
  if (name === CUSTOM_RESOURCE) return KUBERNETES_OBJECT_TYPE;
  // Neither a chart nor a list is an object.
  return /^kubernetes:helm\.sh\/|List$/.test(token) ? undefined : `ubx_${name}`;
}

/** Where an output is read from, if not from the attribute of its name. A plan and drift do not show these places. */
type Origin = "metadata" | "observed" | "live";
type OutputField = SchemaField & { readonly origin?: Origin };

/** The code that reads such an output of the resource `owner`. */
export function liveOutput(owner: string, { name, terraform, origin }: OutputField): string | undefined {
  const observed = call("jsondecode", `${owner}.observed`);
  if (origin === undefined) return undefined;
  if (origin === "observed") return `${observed}.${name}`;
  if (origin === "live") return asSecretAs(`${owner}.live.${name}`, `${owner}.${terraform}`);
  // What the block has set keeps its secrets marked, and is known at plan.
  const chosen = OBSERVED_METADATA.map((field) => `${field} = ${observed}.metadata.${field}`);
  const parts = [`namespace = ${owner}.live_namespace`, `uid = ${owner}.uid`, ...chosen];
  return call("merge", `${owner}.metadata`, `{${parts.join(", ")}}`);
}

/** A resource's attributes, without those that follow what the cluster has set by itself. */
export function withoutObserved(terraformType: string, attributes: Value): Value {
  if (!terraformType.startsWith("ubx_kubernetes_") || !isMap(attributes)) return attributes;
  return { ...attributes, observed: null, live: null };
}

const objectsIn = (type: Type): string[] => (type.kind === "named" ? [type.name] : innerTypes(type).flatMap(objectsIn));

export function withKubernetesNames(slice: SchemaSlice): SchemaSlice {
  const objects = { ...slice.objects };
  const change = (key: string, changed: (field: SchemaField) => OutputField): void => {
    objects[key] = { fields: (objects[key]?.fields ?? []).map(changed) };
  };
  const bound = (field: SchemaField): SchemaField => ({ ...field, terraform: field.name });
  const bindInside = (type: Type, names?: readonly string[]): void => {
    for (const key of objectsIn(type))
      change(key, (field) => {
        if (names?.includes(field.name) === false) return field;
        bindInside(field.type);
        return bound(field);
      });
  };
  /** The objects that the verbatim attributes hold, at any depth. */
  const held = new Set<string>();
  const content = (field: SchemaField): SchemaField => {
    for (const key of objectsIn(field.type)) held.add(key);
    return verbatim({ ...field, terraform: attributeOf(field) });
  };

  function bindObject(type: SchemaType): void {
    const inputs = new Set(objects[type.inputs]?.fields.map(({ name }) => name));
    change(type.inputs, (field) => {
      if (field.name === "metadata") bindInside(field.type, METADATA);
      return IDENTITY.includes(field.name) ? bound(field) : content(field);
    });
    change(type.outputs, (field) => {
      if (field.name === "metadata") bindInside(field.type, [...METADATA, ...OBSERVED_METADATA, "uid"]);
      if (IDENTITY.includes(field.name))
        return { ...bound(field), ...(field.name === "metadata" && { origin: "metadata" }) };
      if (!inputs.has(field.name)) return { ...content(field), origin: "observed" };
      return { ...content(field), ...(type.name !== CUSTOM_RESOURCE && { origin: "live" }) };
    });
  }

  function bindManifest({ inputs, outputs }: SchemaType): void {
    change(inputs, (field) => (field.name === "objs" ? content(field) : bound(field)));
    change(outputs, (field) => ({ ...content(field), origin: "observed" }));
    for (const key of [inputs, outputs])
      objects[key] = { fields: [...(objects[key]?.fields ?? []).filter(({ name }) => !isRendered(name)), ...RENDERED] };
  }

  const types = slice.types.map((type) => {
    const terraform = servedAs(type);
    if (terraform === undefined) return type;
    (isKubernetesObject(terraform) ? bindObject : bindManifest)(type);
    return { ...type, terraform, timeouts: ["create", "update", "delete"] };
  });
  for (const key of held)
    change(key, (field) => {
      for (const inner of objectsIn(field.type)) held.add(inner);
      return field.terraform === undefined ? verbatim(field) : field;
    });
  return { ...slice, types, objects };
}

const isRendered = (name: string): boolean => RENDERED.some((field) => field.name === name);

/** A plan that creates a resource shows only what its block sets, so these are set to null. */
export const manifestProps = (props: Attributes): Attributes => ({
  ...props,
  ...Object.fromEntries(RENDERED.map(({ name }) => [name, asValue({ code: "null", type: ANY })])),
});

/** Except in a custom resource, `api_version` and `kind` allow one value each, and need not be written. */
export function objectProps(props: Attributes, { fields }: SchemaObject): Attributes {
  const fixed = fields.flatMap(({ name, type }) =>
    IDENTITY.includes(name) && type.kind === "string" && type.values ? [[name, type.values[0]]] : [],
  );
  return { ...props, ...Object.fromEntries(fixed) };
}

/** The provider is told nothing but the id of an import. It has to read the parts that are `ignored`, which are to be kept. */
export function objectImportId(
  id: string,
  { api_version: version, kind }: Attributes,
  ignored: readonly AttributePath[],
  translator: Translator,
): string {
  const parts = [version ?? "", kind ?? "", encodeURIComponent(JSON.stringify(ignored)), id];
  return embed(call("join", quote(" "), translator.term(parts).code));
}
