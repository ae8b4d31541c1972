// State holds these attributes. One that is added reads as null in an older state. Any other change needs a new version, and a
// migration in `upgradeResourceState`.
import type { Attribute, Schema, Schemas } from "../generated/tfplugin6.ts";
import { attributeOf } from "../kubernetes/bindings.ts";
import type { ObjectKind } from "../kubernetes/object-kind.ts";
import { SIGNATURES } from "./functions.ts";
import {
  COMMAND_TYPE,
  FILE_TYPE,
  KUBERNETES_MANIFEST_TYPE,
  LOCAL_SECRET_TYPE,
  PASSWORD_TYPE,
  VAULT_SECRET_TYPE,
} from "./names.ts";

export const SCHEMA_VERSION = 0;

type Use = "required" | "optional" | "computed" | "sensitive";

function attribute(name: string, type: string | readonly unknown[], ...uses: readonly Use[]): Attribute {
  return {
    name,
    type: Buffer.from(JSON.stringify(type)),
    required: uses.includes("required"),
    optional: uses.includes("optional"),
    computed: uses.includes("computed"),
    sensitive: uses.includes("sensitive"),
  };
}

const command = [
  attribute("id", "string", "computed"),
  attribute("create", ["list", "string"], "required"),
  attribute("destroy", ["list", "string"], "optional"),
  attribute("environment", ["map", "string"], "optional"),
  attribute("dir", "string", "optional"),
  attribute("stdin", "string", "optional"),
  attribute("triggers", ["map", "string"], "optional"),
  // ubx sets these two, as blocks.ts explains.
  attribute("address", "string", "required"),
  attribute("stdout", "string", "optional", "computed"),
];

const file = [
  attribute("id", "string", "computed"),
  attribute("path", "string", "required"),
  attribute("content", "string", "required"),
  attribute("mode", "string", "optional", "computed"),
  // ubx sets these three, as blocks.ts explains.
  attribute("address", "string", "required"),
  attribute("sha256", "string", "optional", "computed"),
  attribute("size", "number", "optional", "computed"),
];

const password = [
  attribute("id", "string", "computed"),
  attribute("length", "number", "required"),
  attribute("special", "bool", "optional", "computed"),
  attribute("keepers", ["map", "string"], "optional"),
  attribute("result", "string", "computed", "sensitive"),
];

const owner = {
  api_version: "string",
  kind: "string",
  name: "string",
  uid: "string",
  controller: "bool",
  block_owner_deletion: "bool",
};

const metadata = {
  name: "string",
  namespace: "string",
  labels: ["map", "string"],
  annotations: ["map", "string"],
  finalizers: ["list", "string"],
  owner_references: ["list", ["object", owner]],
};

/** `unfinished` is true after a step that has failed part of the way, so that the next apply goes on with it. */
const waiting = [attribute("timeouts", ["map", "string"], "optional"), attribute("unfinished", "bool", "computed")];

const secretIf = (isSecret = false): Use[] => (isSecret ? ["sensitive"] : []);

const kubernetesObject = ({ content }: ObjectKind): Attribute[] => [
  attribute("api_version", "string", "required"),
  attribute("kind", "string", "required"),
  attribute("metadata", ["object", metadata], "optional"),
  ...content.map((field) => attribute(attributeOf(field), "dynamic", "optional", ...secretIf(field.secret))),
  ...waiting,
  attribute("manager", "string", "computed"),
  attribute("observed", "string", "computed"),
  attribute("digest", "string", "computed"),
  attribute("uid", "string", "computed"),
  attribute("live", "dynamic", "computed", ...secretIf(content.some(({ secret }) => secret))),
  // ubx sets these two, as blocks.ts explains.
  attribute("id", "string", "optional", "computed"),
  attribute("live_namespace", "string", "optional", "computed"),
];

const kubernetesManifest = [
  attribute("file", "string", "optional"),
  attribute("files", ["list", "string"], "optional"),
  attribute("yaml", "string", "optional"),
  attribute("objs", "dynamic", "optional"),
  attribute("directory", "string", "optional"),
  attribute("resource_prefix", "string", "optional"),
  attribute("skip_await", "bool", "optional"),
  ...waiting,
  attribute("namespace", "string", "optional"),
  attribute("objects", "dynamic", "optional", "computed"),
  attribute("secrets", "dynamic", "optional", "computed", "sensitive"),
  attribute("observed", "string", "optional", "computed"),
  attribute("inventory", "string", "computed"),
];

const vaultSecret = [
  attribute("path", "string", "required"),
  attribute("field", "string", "optional"),
  attribute("value", "string", "computed", "sensitive"),
];

const localSecret = [attribute("backend", "string", "required"), ...vaultSecret];

const schemaOf = (attributes: Attribute[]): Schema => ({ version: SCHEMA_VERSION, block: { attributes } });

export const schemasWith = (kinds: ReadonlyMap<string, ObjectKind>): Schemas => ({
  provider: { version: 0, block: { attributes: [attribute("cluster", "dynamic", "optional", "sensitive")] } },
  resources: {
    [COMMAND_TYPE]: schemaOf(command),
    [FILE_TYPE]: schemaOf(file),
    [KUBERNETES_MANIFEST_TYPE]: schemaOf(kubernetesManifest),
    ...Object.fromEntries([...kinds].map(([name, kind]) => [name, schemaOf(kubernetesObject(kind))])),
    [PASSWORD_TYPE]: schemaOf(password),
  },
  functions: SIGNATURES,
  dataSources: { [VAULT_SECRET_TYPE]: schemaOf(vaultSecret), [LOCAL_SECRET_TYPE]: schemaOf(localSecret) },
});
