import type { Type } from "@ubx/ir";
import { ID_FIELD } from "./read-entry.ts";
import type { SdkEntry, SdkField } from "./sdk.ts";

const field = (pulumi: string, type: Type, required = false): SdkField => ({
  pulumi,
  type,
  required,
  deprecated: false,
});

function kubernetesCustomResource(): SdkEntry {
  const identity = [field("apiVersion", { kind: "string" }, true), field("kind", { kind: "string" }, true)];
  const spec = field("spec", { kind: "any" });
  return {
    kind: "resource",
    token: "kubernetes:apiextensions.k8s.io:CustomResource",
    member: ["apiextensions", "CustomResource"],
    deprecated: false,
    inputs: [...identity, field("metadata", { kind: "named", name: "inputs.meta.v1.ObjectMeta" }), spec],
    outputs: [
      ID_FIELD,
      ...identity,
      field("metadata", { kind: "named", name: "outputs.meta.v1.ObjectMeta" }, true),
      spec,
      field("status", { kind: "any" }),
    ],
  };
}

/** The classes that an SDK's authors wrote themselves, whose declarations do not follow the generated form. */
export function overlays(npmName: string): readonly SdkEntry[] {
  return npmName === "@pulumi/kubernetes" ? [kubernetesCustomResource()] : [];
}
