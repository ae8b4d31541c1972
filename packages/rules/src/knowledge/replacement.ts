import type { SchemaType } from "@ubx/ir";
import { rowsOf } from "../limits/tables.ts";

/** What a change to an attribute does. It is "unknown" also where that depends on the values, such as a disk's size. */
export type Replacement = "replace" | "update-in-place" | "unknown";

/**
 * `r` forces a replacement and `u` does not, and each holds for all that lies inside. An object has an entry for each
 * field that is known, by its canonical name.
 */
export type ReplacementTree = "r" | "u" | { readonly [field: string]: ReplacementTree };

const trees = rowsOf<ReplacementTree>("replacement");

const BUILT_IN = new Map<string, ReplacementTree>([
  ["ubx_command", { create: "r", triggers: "r", destroy: "u", environment: "u", dir: "u", stdin: "u" }],
  ["ubx_file", { path: "r", content: "u", mode: "u" }],
  ["ubx_password", "r"],
  ["terraform_data", { input: "u", triggers_replace: "r" }],
  ...["null_resource", "local_file", "local_sensitive_file", "cloudinit_config"].map((type) => [type, "r"] as const),
]);

/** The attributes that take an asset or an archive. Terraform's have other names, so the table lacks them. */
const UPLOADS = new Map<string, ReplacementTree>([
  ["aws_lambda_function.code", "u"],
  ["aws_lambda_layer_version.code", "r"],
  ["aws_s3_bucket_objectv2.source", "u"],
]);

/** What else replaces a Kubernetes object differs between the engines. */
const KUBERNETES: ReplacementTree = { metadata: { name: "r", namespace: "r", labels: "u", annotations: "u" } };

/**
 * Whether a change at this path of a resource's arguments forces a replacement. The path has canonical names, and may
 * hold indexes and keys. For an object whose fields differ in this, the answer is "unknown": ask about each field.
 */
export function replacementOf(type: SchemaType, path: readonly (string | number)[]): Replacement {
  const upload = UPLOADS.get(`${type.name}.${path[0]}`);
  if (upload) return upload === "r" ? "replace" : "update-in-place";
  let tree = BUILT_IN.get(type.name) ?? (type.path[0] === "kubernetes" ? KUBERNETES : trees(type));
  for (const step of path)
    if (typeof tree === "object" && typeof step === "string") tree = Object.hasOwn(tree, step) ? tree[step] : undefined;
  return tree === "r" ? "replace" : tree === "u" ? "update-in-place" : "unknown";
}
