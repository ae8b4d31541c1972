// Which unit each of Terraform's objects belongs to.
import { parseAddress, type Move } from "@ubx/plugin-sdk";
import { openRegistry } from "@ubx/schema";
import type { DeclaredUnit } from "../configuration/resources.ts";
import type { Step, TerraformObject } from "./terraform-state.ts";

export interface Match {
  readonly object: TerraformObject;
  readonly unit: DeclaredUnit;
}

type Identity = (type: string, steps: readonly Step[]) => string;

const exactly: Identity = (type, steps) => JSON.stringify([type, ...steps.map(({ name, key }) => [name, key])]);

/** A `count` of one may have become a `when`. In Terraform too, a block that gains or loses its count keeps its first instance. */
const loosely: Identity = (type, steps) =>
  exactly(
    type,
    steps.map(({ name, key = 0 }) => ({ name, key })),
  );

/** A provider may have two names for one type, such as `aws_alb` and `aws_lb`, and ubx deploys only one of them. */
function deployedName(type: string): string {
  const registry = openRegistry();
  const { terraform = type, path: [packageName = ""] = [] } = registry.type("resource", type) ?? {};
  const isDeployed = (name: string): boolean => registry.type("resource", name)?.terraform === type;
  return terraform === type || registry.names("resource", packageName).some(isDeployed) ? type : terraform;
}

const terraformTypeOf = ({ tofuAddress }: DeclaredUnit): string => tofuAddress.replace(/\..*/, "");

/** No unit gets two objects. One at the unit's own address comes before one that a `moved` block leads to it. */
export function matchObjects(
  objects: readonly TerraformObject[],
  units: readonly DeclaredUnit[],
  moves: readonly Move[],
): { readonly matches: readonly Match[]; readonly leftOut: readonly TerraformObject[] } {
  const declared = new Map(units.map((unit) => [unit.address, unit]));
  const claims = [...units.map(({ address }) => ({ from: address, to: address })), ...moves];
  const [matches, unmatched] = [new Map<DeclaredUnit, Match>(), new Set(objects)];
  const match = (identity: Identity, typeOf: (type: string) => string): void => {
    const types = new Map([...new Set([...unmatched].map(({ type }) => type))].map((type) => [type, typeOf(type)]));
    const free = new Map([...unmatched].map((one) => [identity(types.get(one.type) ?? one.type, one.steps), one]));
    for (const { from, to } of claims) {
      const unit = declared.get(to);
      if (!unit || matches.has(unit)) continue;
      const object = free.get(identity(terraformTypeOf(unit), parseAddress(from) ?? []));
      if (object && unmatched.delete(object)) matches.set(unit, { object, unit });
    }
  };
  for (const typeOf of [(type: string) => type, deployedName])
    for (const identity of [exactly, loosely]) match(identity, typeOf);
  return { matches: [...matches.values()], leftOut: [...unmatched] };
}
