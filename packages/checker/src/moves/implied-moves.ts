// Terraform keeps the first object of a resource that gains or loses `count`. A module's releases rely on that.
import { isTerraformFile } from "@ubx/diagnostics";
import { formatAddress, type Address, type Instance } from "@ubx/ir";
import type { Statements } from "./statements.ts";

export function withKey(address: Address, key: string | number | undefined): Address {
  const last = address.at(-1);
  return last ? address.with(-1, { ...last, key }) : address;
}

/** `NAME` for `NAME[0]`, and the other way round. */
export const withOtherCount = (address: Address): Address =>
  withKey(address, address.at(-1)?.key === undefined ? 0 : undefined);

/** The instances that make such a move. As in Terraform, a resource that a statement names makes none. */
export function withImpliedMove(instances: readonly Instance[], { moves, removals }: Statements): Set<Instance> {
  const blockOf = (address: Address): string => formatAddress(withKey(address, undefined));
  const ends = [...moves.flatMap(({ from, to }) => [from, to]), ...removals.map(({ from }) => from)];
  const named = new Set(ends.map(blockOf));
  return new Set(
    instances.filter(
      ({ resource, path }) =>
        resource.kind === "unit" &&
        isTerraformFile(resource.location.file) &&
        (path.at(-1)?.key ?? 0) === 0 &&
        !named.has(blockOf(path)),
    ),
  );
}
