import type { Place } from "./schema-body.ts";

/** Terraform attributes that Pulumi has replaced with something else, by type and name. */
const REPLACED = new Map([
  ["aws_lambda_function.filename", 'write code = filearchive("PATH")'],
  ["aws_lambda_layer_version.filename", 'write code = filearchive("PATH")'],
]);

/** Blocks that Terraform allows in every resource. */
const UNSUPPORTED = new Map([
  ["provisioner", "ubx has no provisioners: give the machine its script as user data, or run it after apply"],
  ["connection", "ubx has no provisioners, so it needs no connection"],
]);

/** What to write in place of an attribute that a Terraform user would expect. */
export function terraformAdvice({ type, path }: Place, name: string): string | undefined {
  return path.length > 0 ? undefined : (REPLACED.get(`${type}.${name}`) ?? UNSUPPORTED.get(name));
}
