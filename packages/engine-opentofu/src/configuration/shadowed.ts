// The registry leaves out a Terraform name that is Pulumi's for another attribute, because there the source means Pulumi's.
import type { SchemaSlice } from "@ubx/plugin-sdk";

/** By Terraform's type: an attribute's ubx name, and its Terraform name. */
const SHADOWED: ReadonlyMap<string | undefined, readonly [name: string, terraform: string]> = new Map([
  ["kubernetes_secret_v1", ["string_data", "data"]],
  ["aws_s3_bucket_website_configuration", ["routing_rule_details", "routing_rules"]],
  // Nor does it have these, because the source cannot give an archive by Terraform's name.
  ["aws_lambda_function", ["code", "filename"]],
  ["aws_lambda_layer_version", ["code", "filename"]],
]);

export function withShadowedNames(slice: SchemaSlice): SchemaSlice {
  const objects = { ...slice.objects };
  for (const type of slice.types) {
    const [name, terraform] = SHADOWED.get(type.terraform) ?? [];
    for (const key of name === undefined ? [] : [type.inputs, type.outputs]) {
      const { fields = [] } = objects[key] ?? {};
      objects[key] = { fields: fields.map((field) => (field.name === name ? { ...field, terraform } : field)) };
    }
  }
  return { ...slice, objects };
}
