// What a value is, before it has been worked out.
import type { Attribute } from "../frame/attribute.ts";
import type { Unit } from "../frame/unit.ts";
import { KINDS, type KindName, type Sort } from "./aws-kinds.ts";
import { wantOf } from "./aws-wants.ts";

export interface AwsValue {
  /** Absent where only the sort is known. */
  readonly kind?: KindName;
  readonly sort: Sort;
}

const NAMES = Object.keys(KINDS) as KindName[];

export const shortType = ({ type }: Unit): string => (type.terraform ?? "").replace(/^aws_/, "").replace(/^alb/, "lb");

const SORTS: readonly (readonly [RegExp, Sort])[] = [
  [/(^|_)arn$/, "arn"],
  [/^(url|repository_url|invoke_url|function_url|api_endpoint)$/, "url"],
  [/^(public_ip|private_ip)$/, "address"],
  [/^(dns_name|public_dns|private_dns|website_endpoint|bucket(_regional)?_domain_name)$/, "host"],
];

export function pendingOf({ reference }: Attribute): AwsValue | undefined {
  if (!reference || reference.rest.length > 0 || reference.unit.package !== "aws") return undefined;
  const { unit, attribute } = reference;
  const type = shortType(unit);
  const kind = NAMES.find((name) => KINDS[name].types.includes(type));
  if (kind) {
    const { id, name } = KINDS[kind];
    // The id of a lookup is not always that of the resource, and a service-linked role's is its ARN.
    const isUsual = (unit.type.kind === "resource" || id === "id") && type !== "iam_service_linked_role";
    if (attribute === "id") return isUsual ? { kind, sort: id } : undefined;
    if (attribute === name)
      return unit.type.kind === "resource" || name === "name" ? { kind, sort: "name" } : undefined;
    if (attribute === "arn" || attribute === "url") return { kind, sort: attribute };
    if (attribute === "key_id" && kind === "key") return { kind, sort: "id" };
    // An attribute that names another resource is what it would be as an argument.
    const { kinds: [other, second] = [], sorts = [] } = wantOf(type, [attribute]) ?? {};
    if (other && !second && sorts.join() === "id") return { kind: other, sort: "id" };
  }
  const sort = SORTS.find(([pattern]) => pattern.test(attribute))?.[1];
  // An argument that is named for an ARN may have been given a name.
  return sort && (sort !== "arn" || attribute === "arn" || !unit.has(attribute)) ? { sort } : undefined;
}

/** A written value tells only this much. */
export function writtenOf({ text = "" }: Attribute): AwsValue | undefined {
  if (text.startsWith("arn:")) return { sort: "arn" };
  const [, prefix] = /^([a-z]+)-([\da-f]{8}|[\da-f]{17})$/.exec(text) ?? [];
  const kind = prefix && NAMES.find((name) => KINDS[name].prefix === prefix);
  return kind ? { kind, sort: "id" } : undefined;
}
