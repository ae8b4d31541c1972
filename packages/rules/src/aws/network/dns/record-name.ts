import type { Unit } from "../../../frame/unit.ts";

const plain = (name: string | undefined): string | undefined => name?.toLowerCase().replace(/\.$/, "");

export const zoneOf = (record: Unit): Unit | undefined =>
  record.get("zone_id").target("aws_route53_zone", "data.aws_route53_zone");

export const apexOf = (record: Unit): string | undefined => plain(zoneOf(record)?.get("name").followed.text);

/** The provider adds the zone's name to a name that lacks it. */
export function fullNameOf(record: Unit): string | undefined {
  const [name, apex] = [plain(record.get("name").followed.text), apexOf(record)];
  if (name === undefined || apex === undefined || name === apex || name.endsWith(`.${apex}`)) return name;
  return name === "" ? apex : `${name}.${apex}`;
}
