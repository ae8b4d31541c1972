import { randomBytes } from "node:crypto";
import type { Program } from "@ubx/ir";
import {
  EngineError,
  type Adoption,
  type Call,
  type Change,
  type Engine,
  type FoundObject,
  type StackMeta,
  type StackOutput,
} from "@ubx/plugin-sdk/engine";
import { staysWithin } from "../approval.ts";
import { inAddressOrder, type Plan } from "../changes.ts";
import { withDefaults, type DeployContext } from "../context.ts";
import {
  requireSameAnswers,
  requireSamePlan,
  requireSameProgram,
  savedPlanOf,
  type SavedPlan,
} from "../saved-plan/saved-plan.ts";
import { timeOfPlan } from "./answers.ts";
import { withEngine } from "./choose-engine.ts";
import type { EngineCalls } from "./engine-calls.ts";
import { recordApplied, recordState } from "./last-applied.ts";
import { waitingOut } from "./lock-wait.ts";
import { makePlan, withReplacing, type Planned, type PlanOptions, type Seal } from "./make-plan.ts";
import { nearNames } from "./near-names.ts";
import { withPlaces } from "./places.ts";
import { planDestroy, type PlannedDestroy } from "./plan-destroy.ts";
import { readObject, type Reading } from "./read-object.ts";
import type { Scope } from "./scope.ts";
import { Session } from "./session.ts";
import { trackState, type StackState } from "./stack-state.ts";
import type { PreparedStack, Stack } from "./stack.ts";

const isLasting = ({ action }: Change): boolean => action !== "delete" && action !== "forget";

/** The operations on one stack, while its engine runs. Several may be at work in one process. */
export class StackRun<Of extends Stack = Stack> {
  readonly stack: Of;
  readonly meta: StackMeta;
  readonly #session: Session<Of>;
  readonly #calls: EngineCalls;
  /** The plan that the engine has made last, and not yet applied. */
  #current: Planned | undefined;
  /** The stack as that plan knew it. */
  #answered: PreparedStack | undefined;

  constructor(stack: Of, engine: Engine, context: Required<DeployContext>) {
    this.#session = new Session(stack, engine, context);
    this.#calls = this.#session.calls;
    this.stack = stack;
    this.meta = this.#session.meta;
  }

  /** The changes that this run has made so far, even if it then failed. */
  get finished(): Change[] {
    return this.#calls.finished;
  }

  /** Absent if the engine has no commands for state. */
  get state(): StackState | undefined {
    return this.#session.state;
  }

  /** Has the engine write what it would run, under `.ubx/`, and gives the artifact's URI. Nothing is deployed. */
  compile(program: Program): Promise<string> {
    return this.#session.compile(program);
  }

  plan(this: StackRun<PreparedStack>, options: PlanOptions = {}): Promise<Planned> {
    return this.#plan(options);
  }

  /** Plans, and makes the record that `writeSavedPlan` writes and `planAgain` checks. */
  async planToSave(
    this: StackRun<PreparedStack>,
    options: PlanOptions = {},
  ): Promise<Planned & { readonly saved: SavedPlan; readonly uncomparedInputs: readonly string[] }> {
    if (!this.#session.engine.state)
      throw new EngineError(`the engine "${this.stack.settings.engine}" does not support \`ubx plan --out\``);
    const sealSalt = randomBytes(16).toString("hex");
    const planned = await this.#plan(options, { sealSalt });
    // An engine that has no key makes no seal, because anyone could test guesses at a plain digest of a secret.
    const uncomparedInputs = planned.plan.secretsSeal === undefined ? [...this.stack.checked.secretInputs.keys()] : [];
    return { ...planned, saved: savedPlanOf(this.stack, planned, sealSalt), uncomparedInputs };
  }

  /** Makes a saved plan again, ready to apply. It throws a `StalePlanError` unless the two are the same. */
  async planAgain(this: StackRun<PreparedStack>, saved: SavedPlan): Promise<Planned> {
    requireSameProgram(saved, this.stack);
    const seal = { sealSalt: saved.seal_salt, savedSeal: saved.secrets_seal };
    const planned = await this.#plan(saved, seal, saved.answers?.time);
    requireSameAnswers(saved, planned.answers);
    requireSamePlan(saved, planned.plan);
    return planned;
  }

  /** If the plan starts an environment, this reports a note, in case its name was only mistyped. */
  noteNewEnvironment({ newEnvironment }: Plan): void {
    const { env } = this.meta;
    if (newEnvironment)
      this.#calls.note(`this starts a new environment, "${env}"${nearNames(env, newEnvironment.existing)}`);
  }

  /**
   * Carries out a plan, and gives the stack's outputs. It takes no step that the plan does not list. If the plan has to be
   * made again and then differs, as after a wait for another run, `review` may accept the new one. To refuse it, throw.
   */
  apply(
    this: StackRun<PreparedStack>,
    planned: Planned,
    review?: (plan: Plan) => void | Promise<void>,
  ): Promise<readonly StackOutput[]> {
    let approved = planned.plan;
    return waitingOut(["locked", "state-changed"], this.#session.context, this.#calls.note, async () => {
      // An engine remembers what its last plan has read. Any other plan is made again, and compared.
      const { plan, artifactUri, options } =
        planned === this.#current ? planned : await this.#plan(planned.options, {}, planned.answers?.time);
      this.#current = undefined;
      if (plan !== approved && !staysWithin(approved, plan)) {
        if (!review)
          throw new EngineError("the plan is no longer what was approved", "nothing was changed. Plan again");
        await review((approved = plan));
      }
      // It is recorded first, because a run that fails half-way has applied it too.
      recordApplied(this.stack.settings, artifactUri, this.stack.checked);
      const triggered = plan.changes.flatMap(({ address, triggeredBy }) => (triggeredBy === undefined ? [] : address));
      const request = { ...withReplacing(options, triggered), artifactUri, stateFingerprint: plan.stateFingerprint };
      const applied = await this.#calls
        .callOnce((call) => this.#session.engine.apply(request, call), plan)
        .catch((error: unknown) => {
          if (this.finished.some(isLasting)) recordState(this.stack.settings, true);
          throw withPlaces(error, this.#answered ?? this.stack, this.#session.context.cwd);
        });
      if (plan.values?.length || plan.changes.some(isLasting)) recordState(this.stack.settings, true);
      else if (plan.changes.length > 0) await trackState(this.stack, this.state);
      return applied.outputs ?? [];
    });
  }

  /** Takes over the text of a Terraform state, for an environment that has no resources. No real object is changed. */
  async adopt(this: StackRun<PreparedStack>, terraformState: string): Promise<Adoption> {
    const adopt = this.#session.engine.state?.adopt?.bind(this.#session.engine.state);
    if (!adopt)
      throw new EngineError(
        `the engine "${this.stack.settings.engine}" cannot take over a Terraform state`,
        "set `engine: opentofu` in ubx.yaml, or give --engine opentofu to this and every later command. To stay on this engine, have `ubx convert --state FILE` write import blocks",
      );
    const stack = await this.#session.answer({}, timeOfPlan());
    const { program, secretInputs } = stack.checked;
    const request = { meta: this.meta, program, secretInputs: Object.fromEntries(secretInputs), state: terraformState };
    const adoption = await this.#calls
      .call((call) => adopt(request, call))
      .catch((error: unknown) => {
        throw withPlaces(error, stack, this.#session.context.cwd);
      });
    recordState(this.stack.settings, true);
    return { ...adoption, adopted: inAddressOrder(adoption.adopted), remaining: inAddressOrder(adoption.remaining) };
  }

  /** Reads the existing object that the unit at `address` imports, and changes nothing. The unit's attributes do not count. */
  readObject(this: StackRun<PreparedStack>, address: string): Promise<FoundObject> {
    const call: Reading["call"] = (request) => this.#calls.call((one) => request(this.#session.engine, one));
    return readObject(address, this, {
      call,
      report: this.#calls.report,
      answer: () => this.#session.answer({}, timeOfPlan()),
    });
  }

  /** `together` are the labels of the workspace's stacks that are destroyed too, and so need no warning that they read this one. */
  planDestroy(scope: Scope = {}, together: readonly string[] = []): Promise<PlannedDestroy> {
    return planDestroy(this.#session, scope, together);
  }

  async destroy({ plan, request }: PlannedDestroy): Promise<void> {
    await this.#calls.call((call) => this.#session.engine.destroy(request, call), plan);
    if (!plan?.newEnvironment) await trackState(this.stack, this.state);
  }

  async #plan(this: StackRun<PreparedStack>, options: PlanOptions, seal?: Seal, time?: string): Promise<Planned> {
    const { undeployedStacks, changingOutputs } = options;
    this.#current = undefined;
    const { planned, answered } = await makePlan(this.#session, options, seal, time);
    this.#answered = answered;
    // A plan that takes other stacks' outputs as unknown is never carried out as it is.
    if (!undeployedStacks?.length && !changingOutputs?.length) this.#current = planned;
    return planned;
  }
}

/** Starts the stack's engine, does `work` with it, and stops it again. */
export function withStack<Of extends Stack, Result>(
  stack: Of,
  context: DeployContext,
  work: (run: StackRun<Of>) => Promise<Result>,
): Promise<Result> {
  const whole = withDefaults(context);
  const { interrupt, kill, report } = whole;
  const call: Call = { interrupt, kill, report: (event) => report(event, stack.settings) };
  return withEngine(stack, whole, call, (engine) => work(new StackRun(stack, engine, whole)));
}
