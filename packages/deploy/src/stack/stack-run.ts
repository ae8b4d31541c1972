import { randomBytes } from "node:crypto";
import { nearest } from "@ubx/diagnostics";
import type { Answers, Program } from "@ubx/ir";
import {
  EngineError,
  InterruptedError,
  type Adoption,
  type Call,
  type Change,
  type DeployOptions,
  type DestroyRequest,
  type Engine,
  type FoundObject,
  type PlanRequest,
  type StackMeta,
  type StackOutput,
  type StoredResource,
} from "@ubx/plugin-sdk/engine";
import { faultText, withDependencies, withDependentInstances, isCovered } from "@ubx/plugin-sdk/rules";
import { staysWithin } from "../approval.ts";
import { inAddressOrder, type Plan } from "../changes.ts";
import { withDefaults, type DeployContext, type DeployEvent } from "../context.ts";
import {
  requireSameAnswers,
  requireSamePlan,
  requireSameProgram,
  savedPlanOf,
  type SavedPlan,
} from "../saved-plan/saved-plan.ts";
import { readersOfDropped, readersOfStack } from "../workspace/readers.ts";
import { canonicalAddresses } from "./addresses.ts";
import { timeOfPlan, withAnswers, type Asking } from "./answers.ts";
import { checkActions } from "./check-actions.ts";
import { checkPlan, sourceWarnings } from "./check-plan.ts";
import { withEngine } from "./choose-engine.ts";
import { lastApplied, missingState, recordApplied, recordState } from "./last-applied.ts";
import { waitingOut } from "./lock-wait.ts";
import { stackMeta } from "./meta.ts";
import { withPlaces } from "./places.ts";
import { postponement, withoutPostponed, type Unknowns } from "./postponed.ts";
import { Probe } from "./probe.ts";
import { readObject, type Reading } from "./read-object.ts";
import { withReasons } from "./reasons.ts";
import { unrotated } from "./rotation.ts";
import { requireUntouched, targetsWithout, type Candidates, type Scope } from "./scope.ts";
import { stackState, trackState, type StackState } from "./stack-state.ts";
import { stateElsewhere } from "./state-elsewhere.ts";
import { sourceOf, type PreparedStack, type Stack } from "./stack.ts";
import { triggeredBy } from "./triggers.ts";

/** Without `refresh`, the stack's own setting decides. */
export type PlanOptions = Scope & Pick<PlanRequest, "replace" | "refresh" | "undeployedStacks" | "changingOutputs">;

/** A plan, with all that is needed to carry out that very plan. */
export interface Planned {
  readonly plan: Plan;
  readonly artifactUri: string;
  readonly options: DeployOptions;
  /** What has decided the instances, if the program has values that are known only at plan. */
  readonly answers?: Answers;
}

export interface PlannedDestroy {
  /** Absent if the engine cannot say beforehand. */
  readonly plan: Plan | undefined;
  readonly request: DestroyRequest;
}

const withReplacing = <Options extends DeployOptions>(options: Options, more: Iterable<string>): Options => ({
  ...options,
  replace: [...(options.replace ?? []), ...[...more].sort()],
});

const isLasting = ({ action }: Change): boolean => action !== "delete" && action !== "forget";

/** It goes on from the name of an environment that has no state. */
function nearNames(env: string, existing: readonly string[]): string {
  const near = nearest(env, existing) ?? existing.find((name) => name.startsWith(env) || env.startsWith(name));
  if (near !== undefined) return `. Did you mean --env ${near}?`;
  return existing.length > 0 ? `; there is state for ${existing.join(", ")}` : "";
}

/** One stack, and its running engine. Several may be at work in one process. */
export class StackRun<Of extends Stack = Stack> {
  readonly stack: Of;
  readonly meta: StackMeta;
  readonly #engine: Engine;
  readonly #context: Required<DeployContext>;
  readonly #finished: Change[] = [];
  /** The plan that the engine has made last, and not yet applied. */
  #current: Planned | undefined;
  /** The stack as that plan knew it. */
  #answered: PreparedStack | undefined;
  /** Those that have been reported since the last plan began. */
  #warnings: string[] = [];

  constructor(stack: Of, engine: Engine, context: Required<DeployContext>) {
    this.stack = stack;
    const { cwd, parallelism, verbose } = context;
    this.meta = {
      ...stackMeta(stack.settings, cwd),
      parallelism: parallelism || undefined,
      verbose: verbose || undefined,
    };
    this.#engine = engine;
    this.#context = context;
  }

  /** The changes that this run has made so far, even if it then failed. */
  get finished(): Change[] {
    return inAddressOrder(this.#finished);
  }

  /** Absent if the engine has no commands for state. */
  get state(): StackState | undefined {
    const { state } = this.#engine;
    return (
      state &&
      stackState(state, {
        stack: this.stack,
        meta: this.meta,
        call: (request) => this.#call(request),
        canonical: (addresses) => this.#canonical(addresses),
        targets: (scope) => this.#targets(scope),
        noticeMissingState: () => this.#noticeMissingState({ isFatal: false }),
      })
    );
  }

  /** Has the engine write what it would run, under `.ubx/`, and gives the artifact's URI. Nothing is deployed. */
  async compile(program: Program): Promise<string> {
    return (await this.#call((call) => this.#engine.compile({ meta: this.meta, program }, call))).artifactUri;
  }

  plan(this: StackRun<PreparedStack>, options: PlanOptions = {}): Promise<Planned> {
    return this.#plan(options);
  }

  /** Plans, and makes the record that `writeSavedPlan` writes and `planAgain` checks. */
  async planToSave(
    this: StackRun<PreparedStack>,
    options: PlanOptions = {},
  ): Promise<Planned & { readonly saved: SavedPlan; readonly uncomparedInputs: readonly string[] }> {
    if (!this.#engine.state)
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
    if (newEnvironment) this.#note(`this starts a new environment, "${env}"${nearNames(env, newEnvironment.existing)}`);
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
    return waitingOut(["locked", "state-changed"], this.#context, this.#note, async () => {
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
      const applied = await this.#callOnce((call) => this.#engine.apply(request, call), plan).catch(
        (error: unknown) => {
          if (this.#finished.some(isLasting)) recordState(this.stack.settings, true);
          throw withPlaces(error, this.#answered ?? this.stack, this.#context.cwd);
        },
      );
      if (plan.values?.length || plan.changes.some(isLasting)) recordState(this.stack.settings, true);
      else if (plan.changes.length > 0) await trackState(this.stack, this.state);
      return applied.outputs ?? [];
    });
  }

  /** Takes over the text of a Terraform state, for an environment that has no resources. No real object is changed. */
  async adopt(this: StackRun<PreparedStack>, terraformState: string): Promise<Adoption> {
    const adopt = this.#engine.state?.adopt?.bind(this.#engine.state);
    if (!adopt)
      throw new EngineError(
        `the engine "${this.stack.settings.engine}" cannot take over a Terraform state`,
        "set `engine: opentofu` in ubx.yaml, or give --engine opentofu to this and every later command. To stay on this engine, have `ubx convert --state FILE` write import blocks",
      );
    const stack = await this.#answer({}, timeOfPlan());
    const { program, secretInputs } = stack.checked;
    const request = { meta: this.meta, program, secretInputs: Object.fromEntries(secretInputs), state: terraformState };
    const adoption = await this.#call((call) => adopt(request, call)).catch((error: unknown) => {
      throw withPlaces(error, stack, this.#context.cwd);
    });
    recordState(this.stack.settings, true);
    return { ...adoption, adopted: inAddressOrder(adoption.adopted), remaining: inAddressOrder(adoption.remaining) };
  }

  /** Reads the existing object that the unit at `address` imports, and changes nothing. The unit's attributes do not count. */
  readObject(this: StackRun<PreparedStack>, address: string): Promise<FoundObject> {
    const call: Reading["call"] = (request) => this.#call((one) => request(this.#engine, one));
    return readObject(address, this, { call, report: this.#report, answer: () => this.#answer({}, timeOfPlan()) });
  }

  /** `together` are the labels of the workspace's stacks that are destroyed too, and so need no warning that they read this one. */
  async planDestroy(scope: Scope = {}, together: readonly string[] = []): Promise<PlannedDestroy> {
    const { program, evaluation: { instances = [] } = {} } = this.stack.checked ?? {};
    const spread: Candidates["spread"] = (isExcluded) => withDependencies(instances, instances.filter(isExcluded));
    const targets = await this.#targets(scope, { spread });
    if (!program)
      this.#note(
        "the source does not compile, so only the state is used. A guard that has not been applied does not hold, and `ubx validate` says why",
      );
    const artifactUri = lastApplied(this.stack.settings) ?? (program ? await this.compile(program) : "");
    const request = { meta: this.meta, artifactUri, targets, ...sourceOf(this.stack) };
    const { state } = this.#engine;
    const plan = state && (await this.#call((call) => state.planDestroy(request, call)));
    requireUntouched(this.#canonical(scope.exclude), plan?.changes ?? []);
    await checkActions(this.stack, plan, this.state, this.#report);
    if (plan?.newEnvironment) {
      const { env } = this.meta;
      const { existing } = plan.newEnvironment;
      await this.#noticeMissingState({ isFatal: true });
      if (existing.length > 0) this.#note(`environment "${env}" has no state${nearNames(env, existing)}`);
    } else if (targets.length === 0)
      (await readersOfStack(this.stack.settings, together, this.#context)).forEach(this.#report);
    return {
      plan: plan && { ...plan, changes: inAddressOrder(plan.changes) },
      request: { ...request, stateFingerprint: plan?.stateFingerprint },
    };
  }

  async destroy({ plan, request }: PlannedDestroy): Promise<void> {
    await this.#call((call) => this.#engine.destroy(request, call), plan);
    if (!plan?.newEnvironment) await trackState(this.stack, this.state);
  }

  /** With `isFatal`, it throws unless somebody else may simply have destroyed the environment. */
  async #noticeMissingState({ isFatal }: { readonly isFatal: boolean }): Promise<void> {
    const { problem, mayBeDestroyed } = missingState(this.stack.settings, this.meta) ?? {};
    if (problem && isFatal && !mayBeDestroyed) throw problem;
    if (problem)
      this.#report({ kind: "diagnostic", severity: "warning", message: `${problem.message}: ${problem.help}` });
    else
      (await stateElsewhere(this.stack.settings, this.meta, new Probe(this.#engine.state, this.#context))).forEach(
        this.#report,
      );
  }

  /** The stack with its real instances. */
  #answer(this: StackRun<PreparedStack>, unknowns: Unknowns, time: string): Promise<PreparedStack> {
    const { meta, stack } = this;
    const lookup = this.#engine.lookup?.bind(this.#engine);
    const request = { meta, secretInputs: sourceOf(stack).secretInputs, undeployedStacks: unknowns.undeployedStacks };
    const ask: Asking["ask"] =
      lookup && ((questions) => this.#call((call) => lookup({ ...request, ...questions }, call)));
    return withAnswers(stack, { ...unknowns, ask, time, variables: this.#context.variables }).catch(
      (error: unknown) => {
        throw withPlaces(error, stack, this.#context.cwd);
      },
    );
  }

  /** A plan is made again for as long as it triggers replacements that it does not yet have. */
  async #planWithTriggers(stack: PreparedStack, request: PlanRequest): Promise<Plan> {
    const { evaluation } = stack.checked;
    const triggered = new Map<string, string>();
    const explained = (changes: readonly Change[]): Change[] =>
      inAddressOrder(withReasons(changes, evaluation.instances, request.replace ?? [], triggered));
    const stored = async (address: string): Promise<StoredResource | undefined> =>
      (await this.state?.list([address]))?.[0];
    for (;;) {
      const plan = await this.#call((call) => this.#engine.plan(withReplacing(request, triggered.keys()), call)).catch(
        (error: unknown) => {
          if (error instanceof EngineError && error.refused.length > 0)
            throw new EngineError(error.message, error.help, { refused: explained(error.refused) });
          throw withPlaces(error, stack, this.#context.cwd);
        },
      );
      const before = triggered.size;
      for (const [address, trigger] of await triggeredBy({ evaluation, plan, stored })) {
        if (isCovered(address, request.program.removed)) continue;
        if (request.targets.length === 0 || isCovered(address, request.targets)) triggered.set(address, trigger);
        else {
          const message = `${trigger} changes, but the targets leave out this unit, which that should replace. A later plan will not replace it: add it to the targets`;
          this.#report({ kind: "diagnostic", severity: "warning", address, message });
        }
      }
      if (triggered.size === before) return { ...plan, changes: explained(plan.changes) };
    }
  }

  async #plan(
    this: StackRun<PreparedStack>,
    { targets, exclude, replace, refresh, undeployedStacks, changingOutputs }: PlanOptions,
    seal: Pick<PlanRequest, "sealSalt" | "savedSeal"> = {},
    time: string = timeOfPlan(),
  ): Promise<Planned> {
    this.#current = undefined;
    const unknowns = { undeployedStacks, changingOutputs };
    const stack = (this.#answered = await this.#answer(unknowns, time));
    const known = sourceWarnings(this.stack);
    this.#warnings = [...known];
    for (const message of sourceWarnings(stack))
      if (!known.includes(message)) this.#report({ kind: "diagnostic", severity: "warning", message });
    const { secretInputs, evaluation } = stack.checked;
    const postponed = postponement(stack.checked.program, unknowns);
    const { rest: program, blocks } = postponed;
    const declared = evaluation.instances;
    const spread: Candidates["spread"] = (isExcluded) => withDependentInstances(declared, declared.filter(isExcluded));
    const options = {
      meta: this.meta,
      targets: await this.#targets({ targets, exclude }, { declared, spread }),
      replace: this.#canonical(replace),
      // An engine without state has nothing to refresh, so the setting does not apply to it.
      refresh: refresh ?? (this.#engine.state && this.stack.settings.refresh) ?? false,
      secretInputs: Object.fromEntries(secretInputs),
    };
    if (!options.refresh) for (const warning of unrotated(evaluation)) this.#report(warning);
    const artifactUri = await this.compile(program);
    const plan = withoutPostponed(
      await this.#planWithTriggers(stack, { ...options, ...seal, ...unknowns, program }),
      postponed,
    );
    requireUntouched(this.#canonical(exclude), plan.changes);
    if (plan.newEnvironment) await this.#noticeMissingState({ isFatal: false });
    (await readersOfDropped(stack.settings, stack.checked.program, plan, this.#context)).forEach(this.#report);
    await checkActions(stack, plan, this.state, this.#report);
    const undecided = checkPlan(stack, plan, options.targets, this.#report);
    const warnings = this.#warnings.length > 0 ? [...new Set(this.#warnings)] : undefined;
    const whole = { ...plan, undecided, warnings, postponed: blocks.length > 0 ? blocks : undefined };
    const planned = { plan: whole, artifactUri, options, answers: program.answers };
    // A plan that takes other stacks' outputs as unknown is never carried out as it is.
    if (!undeployedStacks?.length && !changingOutputs?.length) this.#current = planned;
    return planned;
  }

  async #targets(scope: Scope, candidates: Omit<Candidates, "stored"> = {}): Promise<string[]> {
    const [targets, exclude] = [this.#canonical(scope.targets), this.#canonical(scope.exclude)];
    if (exclude.length === 0) return targets;
    const { state } = this;
    if (!state) throw new EngineError(`the engine "${this.stack.settings.engine}" does not support --exclude`);
    const stored = await state.list();
    return targetsWithout({ targets, exclude }, { ...candidates, stored: stored.map(({ address }) => address) });
  }

  #canonical(addresses: readonly string[] = []): string[] {
    const { directory } = this.stack.settings;
    return canonicalAddresses(addresses, { directory, variables: this.#context.variables });
  }

  readonly #note = (message: string): void => this.#report({ kind: "diagnostic", severity: "info", message });

  readonly #report = (event: DeployEvent): void => {
    if (event.kind === "resource") {
      const { kind, status, ...change } = event;
      if (status === "done") this.#finished.push(change);
    }
    if (event.kind === "diagnostic" && event.severity === "warning") this.#warnings.push(faultText(event));
    this.#context.report(event, this.stack.settings);
  };

  #call<Result>(request: (call: Call) => Promise<Result>, plan?: Plan): Promise<Result> {
    return waitingOut(["locked"], this.#context, this.#note, () => this.#callOnce(request, plan));
  }

  /** Makes one call to the engine. `plan` is the one that it carries out, if any. */
  async #callOnce<Result>(request: (call: Call) => Promise<Result>, plan?: Plan): Promise<Result> {
    const { interrupt, kill } = this.#context;
    if (interrupt.aborted) throw new InterruptedError();
    const announce = (): void => this.#report({ kind: "stopping" });
    interrupt.addEventListener("abort", announce);
    try {
      if (plan) this.#report({ kind: "expecting", changes: plan.changes.length });
      return await request({ interrupt, kill, report: this.#report });
    } finally {
      interrupt.removeEventListener("abort", announce);
      this.#report({ kind: "idle" });
    }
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
