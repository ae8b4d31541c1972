import type { SchemaType } from "@ubx/ir";

const LOCAL_FILE = [/^(id|content_(md5|sha\d+|base64sha\d+))$/, /^(sensitive_)?content/] as const;

/** By type: the outputs that are computed from arguments of other names, and those arguments. */
const DERIVED: ReadonlyMap<string, readonly [outputs: RegExp, from: RegExp]> = new Map([
  ["ubx_file", [/^(sha256|size)$/, /^content$/]],
  ["ubx_command", [/^stdout$/, /./]],
  ["terraform_data", [/^output$/, /^input$/]],
  ["local_file", LOCAL_FILE],
  ["local_sensitive_file", LOCAL_FILE],
  ["archive_file", [/^(id|output_(md5|sha\d*|base64sha\d+|size))$/, /^source(_content)?$/]],
  ["cloudinit_config", [/^(id|rendered)$/, /^(part|boundary)$/]],
  ...["time_offset", "time_rotating", "time_static"].map(
    (type) => [type, [/^(?!triggers$)/, /^(?!triggers$)/]] as const,
  ),
]);

/** Whether an output gives away something of an argument, and so is secret if that is. */
export function tellsOf({ kind, name, token }: SchemaType, output: string, argument: string): boolean {
  // Pulumi makes a lookup's whole result secret when one argument is.
  if (kind === "lookup" || output === argument) return true;
  const [outputs, from] = (token === undefined || token.startsWith("ubx:") ? DERIVED.get(name) : undefined) ?? [];
  return outputs?.test(output) === true && from?.test(argument) === true;
}
