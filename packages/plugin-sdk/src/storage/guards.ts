import { formatAddress, parseAddress, type Instance, type Program } from "@ubx/ir";

export type Guard = "prevent_destroy" | "retain_on_delete";

/** Whether the source asks for a guard on what state holds at an address. */
export type Guards = (guard: Guard, address: string) => boolean;

const blockOf = (address: string): string =>
  formatAddress((parseAddress(address) ?? []).map((step) => ({ ...step, key: undefined })));

/**
 * A guard holds from the moment that it is written, before any apply has recorded it. So it reaches an instance that has
 * yet to move, and one that is leaving a block whose other instances all have it.
 */
export function guardsOf({ moves }: Program, instances: readonly Instance[]): Guards {
  const targets = new Map(moves.map(({ from, to }) => [from, to]));
  const byAddress = new Map(instances.map((instance) => [instance.address, instance]));
  const blocks: Record<Guard, Map<string, boolean>> = { prevent_destroy: new Map(), retain_on_delete: new Map() };
  const inBlock = (guard: Guard, address: string): boolean => {
    const whole = blocks[guard];
    if (whole.size === 0)
      for (const { address: own, lifecycle } of instances) {
        const block = blockOf(own);
        whole.set(block, lifecycle[guard] === true && whole.get(block) !== false);
      }
    return whole.get(blockOf(address)) === true;
  };
  return (guard, address) => {
    const instance = byAddress.get(targets.get(address) ?? address);
    return instance ? instance.lifecycle[guard] === true : inBlock(guard, address);
  };
}
