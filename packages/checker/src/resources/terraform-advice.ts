import { diagnostic } from "@ubx/diagnostics";
import type { SchemaType } from "@ubx/ir";
import type { UnitBlock } from "@ubx/parser";
import type { CheckContext } from "../context.ts";
import type { Place } from "./schema-body.ts";

/** Terraform attributes that Pulumi has replaced with something else, by type and name. */
const REPLACED = new Map([
  ["aws_lambda_function.filename", 'write code = filearchive("PATH")'],
  ["aws_lambda_layer_version.filename", 'write code = filearchive("PATH")'],
]);

/** Blocks that Terraform allows in every resource. */
const UNSUPPORTED = new Map([
  [
    "provisioner",
    'ubx has no provisioners: run a local program with unit "ubx_command", or give the machine its script as user data',
  ],
  ["connection", "ubx has no provisioners, so it needs no connection"],
]);

/** What to write in place of an attribute that a Terraform user would expect. */
export function terraformAdvice({ type, path }: Place, name: string): string | undefined {
  return path.length > 0 ? undefined : (REPLACED.get(`${type}.${name}`) ?? UNSUPPORTED.get(name));
}

/** Terraform's `data` is plain text and Pulumi's is base64. Text that happens to be base64 too would deploy as other bytes. */
export function checkSecretData(block: UnitBlock, type: SchemaType, context: CheckContext): void {
  if (type.name !== "kubernetes_core_v1_secret" || block.type.value === type.name) return;
  const data = block.body.items.find(({ name }) => name.name === "data");
  if (!data) return;
  const message = `"data" of ${block.type.value} takes base64 here, where Terraform's takes plain text`;
  const help = `write string_data for plain text; if these values are base64, name the type ${type.name}`;
  context.report(diagnostic("ambiguous-attribute", data.name.span, message, { help }));
}
