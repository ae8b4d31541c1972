import type { Program } from "@ubx/ir";
import { EngineError, type Engine, type StackMeta } from "@ubx/plugin-sdk/engine";
import type { DeployContext } from "../context.ts";
import { canonicalAddresses } from "./addresses.ts";
import { withAnswers, type Asking } from "./answers.ts";
import { EngineCalls } from "./engine-calls.ts";
import { missingState } from "./last-applied.ts";
import { stackMeta } from "./meta.ts";
import { withPlaces } from "./places.ts";
import type { Unknowns } from "./postponed.ts";
import { Probe } from "./probe.ts";
import { targetsWithout, type Candidates, type Scope } from "./scope.ts";
import { stackState, type StackState } from "./stack-state.ts";
import { sourceOf, type PreparedStack, type Stack } from "./stack.ts";
import { stateElsewhere } from "./state-elsewhere.ts";

/** One stack and its running engine, with the questions that several operations ask of them. */
export class Session<Of extends Stack = Stack> {
  readonly stack: Of;
  readonly meta: StackMeta;
  readonly engine: Engine;
  readonly context: Required<DeployContext>;
  readonly calls: EngineCalls;

  constructor(stack: Of, engine: Engine, context: Required<DeployContext>) {
    this.stack = stack;
    const { cwd, parallelism, verbose } = context;
    this.meta = {
      ...stackMeta(stack.settings, cwd),
      parallelism: parallelism || undefined,
      verbose: verbose || undefined,
    };
    this.engine = engine;
    this.context = context;
    this.calls = new EngineCalls(stack.settings, context);
  }

  /** Absent if the engine has no commands for state. */
  get state(): StackState | undefined {
    const { state } = this.engine;
    return (
      state &&
      stackState(state, {
        stack: this.stack,
        meta: this.meta,
        call: (request) => this.calls.call(request),
        canonical: (addresses) => this.canonical(addresses),
        targets: (scope) => this.targets(scope),
        noticeMissingState: () => this.noticeMissingState({ isFatal: false }),
      })
    );
  }

  /** Gives the artifact's URI. */
  async compile(program: Program): Promise<string> {
    return (await this.calls.call((call) => this.engine.compile({ meta: this.meta, program }, call))).artifactUri;
  }

  /** With `isFatal`, it throws unless somebody else may simply have destroyed the environment. */
  async noticeMissingState({ isFatal }: { readonly isFatal: boolean }): Promise<void> {
    const { problem, mayBeDestroyed } = missingState(this.stack.settings, this.meta) ?? {};
    if (problem && isFatal && !mayBeDestroyed) throw problem;
    if (problem)
      this.calls.report({ kind: "diagnostic", severity: "warning", message: `${problem.message}: ${problem.help}` });
    else
      (await stateElsewhere(this.stack.settings, this.meta, new Probe(this.engine.state, this.context))).forEach(
        this.calls.report,
      );
  }

  /** The stack with its real instances. */
  answer(this: Session<PreparedStack>, unknowns: Unknowns, time: string): Promise<PreparedStack> {
    const { meta, stack } = this;
    const lookup = this.engine.lookup?.bind(this.engine);
    const request = { meta, secretInputs: sourceOf(stack).secretInputs, undeployedStacks: unknowns.undeployedStacks };
    const ask: Asking["ask"] =
      lookup && ((questions) => this.calls.call((call) => lookup({ ...request, ...questions }, call)));
    return withAnswers(stack, { ...unknowns, ask, time, variables: this.context.variables }).catch((error: unknown) => {
      throw withPlaces(error, stack, this.context.cwd);
    });
  }

  async targets(scope: Scope, candidates: Omit<Candidates, "stored"> = {}): Promise<string[]> {
    const [targets, exclude] = [this.canonical(scope.targets), this.canonical(scope.exclude)];
    if (exclude.length === 0) return targets;
    const { state } = this;
    if (!state) throw new EngineError(`the engine "${this.stack.settings.engine}" does not support --exclude`);
    const stored = await state.list();
    return targetsWithout({ targets, exclude }, { ...candidates, stored: stored.map(({ address }) => address) });
  }

  canonical(addresses: readonly string[] = []): string[] {
    const { directory } = this.stack.settings;
    return canonicalAddresses(addresses, { directory, variables: this.context.variables });
  }
}
