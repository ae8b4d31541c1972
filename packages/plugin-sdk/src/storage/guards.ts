import { formatAddress, parseAddress, type Evaluation, type Instance, type Program, type Resource } from "@ubx/ir";
import { EngineError } from "../engine.ts";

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

/** The blocks that lead to an address, outermost first. The list ends early where the source has no such block. */
function blocksAlong({ resources, modules }: Program, address: string): Resource[] {
  const blocks: Resource[] = [];
  let scope = resources;
  for (const step of parseAddress(blockOf(address)) ?? []) {
    const block = scope.find((candidate) => candidate.address === formatAddress([step]));
    if (!block) break;
    blocks.push(block);
    scope = modules.find(({ id }) => id === block.module)?.resources ?? [];
  }
  return blocks;
}

/** What one block says of a guard: null if nothing, and undefined if that cannot be told. */
function settingOf(
  guard: Guard,
  block: Resource,
  evaluation: Evaluation,
  place: { readonly within: Instance | undefined; readonly isInStack: boolean },
): boolean | null | undefined {
  const written = block.lifecycle[guard];
  if (!written) return null;
  if (written.kind !== "literal" && !place.within && (block.for_clause || !place.isInStack)) return undefined;
  try {
    const value = evaluation.valueOf(written, place);
    return value === null || typeof value === "boolean" ? value : undefined;
  } catch {
    // It needs the missing input to get any further.
    return undefined;
  }
}

/**
 * `guardsOf`, for a destroy, which may be run without the program's inputs. A block's guard then holds although its
 * instances are not known. Where the guard itself depends on such an input, this throws.
 */
export function guardsForDestroy(program: Program, evaluation: Evaluation): Guards {
  const known = guardsOf(program, evaluation.instances);
  const unset = program.inputs.filter((one) => !one.sensitive && one.value === undefined && one.default === undefined);
  if (unset.length === 0 && !program.answers) return known;

  const instances = new Map(evaluation.instances.map((instance) => [instance.address, instance]));
  const unexpanded = new Set(evaluation.unexpanded);
  const targets = new Map(program.moves.map(({ from, to }) => [from, to]));
  const everyBlock = [program, ...program.modules].flatMap(({ resources }) => resources);

  function decide(guard: Guard, address: string): boolean | undefined {
    const path = parseAddress(address) ?? [];
    const blocks = blocksAlong(program, address);
    const isUnexpanded = path.some((step, index) =>
      unexpanded.has(formatAddress([...path.slice(0, index), { ...step, key: undefined }])),
    );
    if (blocks.length < path.length && !blocks.at(-1)?.npm) {
      // A move into a block whose instances are not known is missing from the program.
      const mayHaveIt = ({ kind, type, lifecycle }: Resource): boolean =>
        lifecycle[guard] !== undefined && (kind === "component" || type === path.at(-1)?.type);
      return unexpanded.size > 0 && everyBlock.some(mayHaveIt) ? undefined : known(guard, address);
    }
    if (!isUnexpanded && !instances.has(formatAddress(path.slice(0, blocks.length)))) return known(guard, address);
    const settings = blocks.map((block, index) => {
      const within = instances.get(formatAddress(path.slice(0, index + 1)));
      return settingOf(guard, block, evaluation, { within, isInStack: index === 0 });
    });
    return settings.some((setting) => setting !== null) && settings.findLast((setting) => setting !== null);
  }

  return (guard, address) => {
    const holds = decide(guard, targets.get(address) ?? address);
    // Only a plan has the answers that it depends on. The guard that was last applied is in state, and still holds.
    if (holds !== undefined || unset.length === 0) return holds ?? known(guard, address);
    throw new EngineError(
      `whether ${guard} holds for ${address} depends on an input that has no value`,
      `nothing was changed. Give the inputs that it needs, from among ${unset.map(({ name }) => name).join(", ")}`,
    );
  };
}
