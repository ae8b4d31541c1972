import {
  containsUnknown,
  evaluate,
  expand,
  findSecret,
  type Attributes,
  type Instance,
  type PartialValue,
  type Program,
  type Value,
  type World,
} from "@ubx/ir";
import {
  EngineError,
  InterruptedError,
  type Call,
  type DeployOptions,
  type ShownValue,
  type StackOutput,
} from "./engine.ts";
import { PlanView } from "./plan-view.ts";
import { requireEvaluated } from "./rules/refusals.ts";
import { isCovered, withDependencies } from "./rules/targets.ts";
import { secretInputsFrom } from "./secrets/variables.ts";

/** A `PlanRequest` is one. Without `secret` or `stackOutput`, a program that needs them is refused. */
export interface WalkOptions
  extends Partial<Pick<DeployOptions, "targets" | "secretInputs">>, Pick<World, "secret" | "stackOutput"> {
  readonly program: Program;
}

/** A unit, a lookup or a TypeScript component, whose turn has come. */
export interface Step extends Instance {
  /** There are no targets, or one covers it or something that needs it. */
  readonly targeted: boolean;
  /** Its props as plain values. If one is not known, the walk ends with an `EngineError` that says why. */
  values(): Readonly<Record<string, Value>>;
  /** One prop, as a plan may show it: what comes from `timestamp`, `uuid` or `bcrypt` is unknown. Undefined if it is not set. */
  shown(key: string): ShownValue | undefined;
}

/** It gives what is known of the step's attributes, which later steps and the outputs may read. */
export type Visitor = (step: Step) => Attributes | undefined | Promise<Attributes | undefined>;

/** Leaves a visitor that needs a value which is not known. The cause shows only at the end of the evaluation. */
class NotKnown extends EngineError {}

const isKnown = (value: PartialValue): value is Value => !containsUnknown(value);

/** Whether a target covers an address. With no targets, everything is targeted. */
export function isTargeted(address: string, targets: readonly string[]): boolean {
  return targets.length === 0 || isCovered(address, targets);
}

/** The addresses that the targets cover, and those of all that they depend on. */
function reachedBy(targets: readonly string[], instances: readonly Instance[]): Set<string> {
  const chosen = instances.filter(({ address }) => isCovered(address, targets));
  return new Set([...withDependencies(instances, chosen)].map(({ address }) => address));
}

function worldOf({ program, secretInputs, secret, stackOutput }: WalkOptions): World {
  const secrets = new Map(Object.entries(secretInputs ?? secretInputsFrom(process.env, program.inputs)));
  const refuse = (what: string): never => {
    throw new EngineError(`this engine cannot read ${what}`);
  };
  return {
    secretInput: (input) => (secrets.has(input.name) ? secrets.get(input.name) : input.default),
    secret: secret ?? ((backend) => refuse(`secret("${backend}", ...)`)),
    stackOutput: stackOutput ?? ((stack, name) => refuse(`@${stack}.${name}, an output of another stack`)),
    conditionFailed({ address, message }) {
      throw new EngineError(`${address}: ${message}`);
    },
  };
}

function stepOf(instance: Instance, planned: Attributes, targeted: boolean): Step {
  const { address, props, resource } = instance;
  return {
    ...instance,
    targeted,
    values() {
      const pairs = Object.entries(props).map(([key, value]): [string, Value] => {
        if (!isKnown(value)) throw new NotKnown(`${address}: "${key}" needs a value that is not known`);
        return [key, value];
      });
      return Object.fromEntries(pairs);
    },
    shown(key) {
      const prop = resource.props.find((candidate) => candidate.key === key);
      const value = Object.hasOwn(props, key) ? props[key] : undefined;
      if (!prop || value === undefined) return undefined;
      if (findSecret(prop.value.type)) return { kind: "secret" };
      return isKnown(value) && isKnown(planned[key] ?? null) ? { kind: "known", value } : { kind: "unknown" };
    },
  };
}

/**
 * Visits a program's instances one by one, in dependency order, and gives the outputs that are known by the end.
 * What can be seen to fail is refused before the first visit, and after an interrupt no further one starts.
 */
export async function walk(
  options: WalkOptions,
  call: Pick<Call, "interrupt">,
  visit: Visitor,
): Promise<StackOutput[]> {
  const { program, targets = [] } = options;
  const world = worldOf(options);
  const rehearsal = evaluate(program, world);
  requireEvaluated(rehearsal);
  const reached = targets.length > 0 ? reachedBy(targets, rehearsal.instances) : undefined;

  const plan = new PlanView(program, world);
  const steps = expand(program, plan.applying);
  let notKnown: NotKnown | undefined;
  let next = steps.next();
  while (!next.done) {
    if (call.interrupt.aborted) throw new InterruptedError();
    const instance = next.value;
    let attributes: Attributes | undefined;
    try {
      if (!notKnown && instance.resource.module === undefined)
        attributes = await visit(stepOf(instance, plan.propsOf(instance), reached?.has(instance.address) ?? true));
    } catch (error) {
      if (!(error instanceof NotKnown)) throw error;
      notKnown = error;
    }
    plan.visited(attributes);
    next = steps.next(attributes);
  }
  requireEvaluated(next.value);
  if (notKnown) throw notKnown;

  const { outputs } = next.value;
  return program.outputs.flatMap(({ name, sensitive }) => {
    const value = outputs.get(name);
    return value !== undefined && isKnown(value) ? [{ name, secret: sensitive, value }] : [];
  });
}
