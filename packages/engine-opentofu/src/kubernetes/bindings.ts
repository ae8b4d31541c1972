// Pulumi's types for objects of any kind. Terraform's provider cannot plan those before their CRD exists, so ubx serves them.
import { Unknown, type Attributes, type SchemaField, type SchemaSlice } from "@ubx/plugin-sdk";
import { KUBERNETES_MANIFEST_TYPE, KUBERNETES_OBJECT_TYPE } from "../built-in/names.ts";
import { call, object } from "../expressions/syntax.ts";
import { ANY, asValue } from "../expressions/term.ts";
import { Refusal } from "../refusal.ts";

export const CUSTOM_RESOURCE = "kubernetes_apiextensions_custom_resource";
export const CONFIG_FILE = "kubernetes_yaml_v2_config_file";
export const KUSTOMIZE_DIRECTORY = "kubernetes_kustomize_v2_directory";

const SERVED: ReadonlyMap<string, string> = new Map([
  [CUSTOM_RESOURCE, KUBERNETES_OBJECT_TYPE],
  [CONFIG_FILE, KUBERNETES_MANIFEST_TYPE],
  [KUSTOMIZE_DIRECTORY, KUBERNETES_MANIFEST_TYPE],
]);

const ATTRIBUTES = ["id", "api_version", "kind", "metadata", "spec", "file", "directory", "namespace"];
const METADATA = ["name", "namespace", "labels", "annotations", "finalizers"];

/** The provider fills these in. They are what a plan and drift show of a manifest. */
const RENDERED: readonly SchemaField[] = [
  { name: "objects", terraform: "objects", type: ANY },
  { name: "secrets", terraform: "secrets", type: ANY, secret: true },
];

/** Whether this is the `metadata` that is read from a custom resource. */
export const isLiveMetadata = (field: SchemaField): boolean => "isLive" in field;

/** What the block has set, with its secrets still marked, and what the cluster has chosen. */
export const liveMetadata = (owner: string): string =>
  call(
    "merge",
    `${owner}.metadata`,
    object([
      ["namespace", `${owner}.live_namespace`],
      ["uid", `${owner}.uid`],
    ]),
  );

export function withKubernetesNames(slice: SchemaSlice): SchemaSlice {
  const objects = { ...slice.objects };
  const bind = (key: string, names: readonly string[], isOutput: boolean, added: readonly SchemaField[] = []): void => {
    const fields = (slice.objects[key]?.fields ?? []).map((field) => {
      if (!names.includes(field.name)) return field;
      if (field.type.kind !== "named") return { ...field, terraform: field.name };
      bind(field.type.name, isOutput ? [...METADATA, "uid"] : METADATA, isOutput);
      return { ...field, terraform: field.name, ...(isOutput && { isLive: true }) };
    });
    objects[key] = { fields: [...fields, ...added] };
  };
  const types = slice.types.map((type) => {
    const terraform = SERVED.get(type.name);
    if (terraform === undefined) return type;
    const added = terraform === KUBERNETES_MANIFEST_TYPE ? RENDERED : [];
    bind(type.inputs, ATTRIBUTES, false, added);
    bind(type.outputs, ATTRIBUTES, true, added);
    return { ...type, terraform, timeouts: [] };
  });
  return { ...slice, types, objects };
}

/** A plan that creates a resource shows only what its block sets, so these are set to null. */
export const manifestProps = (props: Attributes): Attributes => ({
  ...props,
  ...Object.fromEntries(RENDERED.map(({ name }) => [name, asValue({ code: "null", type: ANY })])),
});

/** The provider is told nothing but the id of an import. */
export function objectImportId(id: string, { api_version: version = "", kind = "" }: Attributes): string {
  if (version instanceof Unknown || kind instanceof Unknown)
    throw new Refusal("it is imported, and its api_version or kind is Pending", { unknown: true });
  return `${String(version)} ${String(kind)} ${id}`;
}
