import type { CheckResult } from "@ubx/checker";
import {
  covers,
  evaluate,
  parseAddress,
  type Attributes,
  type Evaluation,
  type Instance,
  type SchemaSource,
  type World,
} from "@ubx/ir";
import { ANY, fieldOf } from "../values/parts.ts";
import { differences, type Difference } from "./differences.ts";
import type { Mocks } from "./mocks.ts";
import { schemaOf, worldOf } from "./subject.ts";
import type { Action } from "./test-case.ts";
import { withTriggers } from "./triggers.ts";

export interface Change {
  /** Where it is now, or for one that is deleted, where it was. */
  readonly instance: Instance;
  /** Absent if it depends on values that are not known. */
  readonly action: Action | undefined;
  readonly differences: readonly Difference[];
  /** Whether its `replace_triggered_by` replaces it, whatever the differences are. */
  readonly isTriggered?: boolean;
}

export interface Changes {
  readonly changes: readonly Change[];
  readonly earlier: Evaluation | undefined;
}

export const startsWith = (steps: readonly (string | number | null)[], path: Difference["path"]): boolean =>
  steps.every((step, index) => step === null || step === path[index]);

/**
 * Evaluates a version so that it can be compared with another. Text that is Pending and not mocked gets a stand-in
 * made of its address, so `vpc_id = ~unit.aws_vpc.main.id` is the same in both versions, and another reference is not.
 */
function withStandIns(
  checked: CheckResult,
  schemas: SchemaSource,
  mocks: Mocks,
  moves: ReadonlyMap<string, string>,
): Evaluation {
  const world: World = {
    ...worldOf(checked),
    secret: (...where) => JSON.stringify(where),
    stackOutput: (stack, name) => mocks.stackOutput(stack, name) ?? `@${stack}.${name}`,
  };
  return evaluate(checked.program, world, (instance): Attributes => {
    const { address, props, resource } = instance;
    const schema = schemaOf(schemas, instance);
    if (!schema) return mocks.attributesOf(instance);
    // A lookup's result follows from its arguments.
    const identity = resource.kind === "data" ? JSON.stringify([schema.name, props]) : (moves.get(address) ?? address);
    const texts = schemas.object(schema.outputs).fields.filter(({ type }) => type.kind === "string");
    const standIns = Object.fromEntries(texts.map(({ name }) => [name, fieldOf(props, name) ?? `${identity}.${name}`]));
    return { ...standIns, ...mocks.attributesOf(instance) };
  });
}

function compare(was: Instance, instance: Instance): Change {
  const ignored = instance.resource.lifecycle.ignore_changes;
  const ignores = (path: Difference["path"]): boolean =>
    ignored.some((steps) => steps.length === path.length && startsWith(steps, path));
  const found = differences(was.props, instance.props, ANY, { subset: false, ignores });
  const certain = found.filter(({ undecided }) => !undecided);
  if (certain.length > 0) return { instance, action: "update", differences: certain };
  return { instance, action: found.length === 0 ? "no-change" : undefined, differences: found };
}

/**
 * What an apply would do to each instance, with `moved` followed. Without `before`, nothing existed. The instances in
 * `renewed` get new ids, as they would from a replacement.
 */
export function changesBetween(
  before: CheckResult | undefined,
  after: CheckResult,
  schemas: SchemaSource,
  mocks: Mocks,
  renewed: ReadonlySet<string> = new Set(),
): Changes {
  const moves = new Map(after.program.moves.map(({ from, to }) => [from, to]));
  const earlier = before && withStandIns(before, schemas, mocks, moves);
  const left = new Map(
    earlier?.instances.map((instance) => [moves.get(instance.address) ?? instance.address, instance]),
  );
  const identities = new Map([...renewed].map((address) => [address, `new ${address}`]));
  const later = withStandIns(after, schemas, mocks, identities);
  const changes: Change[] = [];
  for (const instance of later.instances) {
    const was = left.get(instance.address);
    left.delete(instance.address);
    changes.push(
      was
        ? withTriggers(compare(was, instance), changes, later, renewed)
        : { instance, action: "create", differences: [] },
    );
  }
  const removed = after.program.removed.map(parseAddress);
  for (const instance of left.values()) {
    const isForgotten = removed.some((address) => address && covers(address, instance.path));
    changes.push({ instance, action: isForgotten ? "no-change" : "delete", differences: [] });
  }
  return { changes, earlier };
}
