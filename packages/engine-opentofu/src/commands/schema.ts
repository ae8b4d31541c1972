// State holds these attributes. A change to them needs a new version, and a migration in `upgradeResourceState`.
import type { Attribute, Schemas } from "../generated/tfplugin6.ts";
import { COMMAND_TYPE } from "./names.ts";

export const SCHEMA_VERSION = 0;

type Use = "required" | "optional" | "computed";

function attribute(name: string, type: string | readonly string[], ...uses: readonly Use[]): Attribute {
  return {
    name,
    type: Buffer.from(JSON.stringify(type)),
    required: uses.includes("required"),
    optional: uses.includes("optional"),
    computed: uses.includes("computed"),
  };
}

const attributes = [
  attribute("id", "string", "computed"),
  attribute("create", ["list", "string"], "required"),
  attribute("destroy", ["list", "string"], "optional"),
  attribute("environment", ["map", "string"], "optional"),
  attribute("dir", "string", "optional"),
  attribute("stdin", "string", "optional"),
  attribute("triggers", ["map", "string"], "optional"),
  // ubx sets these two, as block.ts explains.
  attribute("address", "string", "required"),
  attribute("stdout", "string", "optional", "computed"),
];

export const SCHEMAS: Schemas = {
  provider: { version: 0, block: { attributes: [] } },
  resources: { [COMMAND_TYPE]: { version: SCHEMA_VERSION, block: { attributes } } },
};
