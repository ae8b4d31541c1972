import type { Value } from "@ubx/ir";
import { DEFAULT_MODE } from "../built-in/file-arguments.ts";

/**
 * Whether an imported attribute only repeats what its provider works out. AWS's provider lets a source set these, and a
 * unit that did would be tied to one account and region, and to the provider's present default tags.
 */
export function isDerived(type: string, name: string, value: Value, importId: string): boolean {
  if (type === "ubx_file") return name === "mode" && value === DEFAULT_MODE;
  if (!type.startsWith("aws_")) return false;
  // An id that ends in `@REGION` names an object outside the provider's region.
  return name === "arn" || name === "tags_all" || (name === "region" && !importId.endsWith(`@${String(value)}`));
}
