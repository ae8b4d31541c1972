// Questions about a state that no run is working on: another stack's, or one in another backend or environment.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import type { StackSettings } from "@ubx/compiler";
import { EngineError, InterruptedError, type Call, type StateService } from "@ubx/plugin-sdk/engine";
import { stateFolder } from "@ubx/plugin-sdk/storage";
import type { DeployContext } from "../context.ts";
import { withEngine } from "./choose-engine.ts";
import { stackMeta } from "./meta.ts";

/** It only reads, reports no progress, and gives an engine's refusal as a value. */
export class Probe {
  readonly #state: StateService | undefined;
  readonly #call: Call;
  readonly #cwd: string;

  constructor(state: StateService | undefined, { interrupt, kill, cwd }: Required<DeployContext>) {
    this.#state = state;
    this.#call = { interrupt, kill, report: () => undefined };
    this.#cwd = cwd;
  }

  /** A state that its key does not open still counts, if the backend lists it. */
  async isDeployed(settings: StackSettings): Promise<boolean | EngineError> {
    const found = await this.#ask(settings, false, async (state, meta) => {
      return (await state.outputs({ meta, showSecrets: false }, this.#call)) !== undefined;
    });
    if (typeof found === "boolean") return found;
    return (await this.environments(settings)).includes(settings.environment) || found;
  }

  /** The names under which the backend files this project, as far as the engine can list them. Some may be empty. */
  async environments(settings: StackSettings): Promise<readonly string[]> {
    // An engine names the environments that exist when it is asked about one that does not.
    const plan = await this.#planDestroy({ ...settings, environment: `none-${randomUUID()}` });
    return plan?.newEnvironment?.existing ?? [];
  }

  /** The projects that a deployed stack reads in its own environment, if its state tells. */
  async stacksRead(settings: StackSettings): Promise<readonly string[] | undefined> {
    const plan = await this.#planDestroy(settings);
    return plan?.newEnvironment ? undefined : plan?.stacksRead;
  }

  async #planDestroy(settings: StackSettings) {
    const plan = await this.#ask(settings, undefined, (state, meta) =>
      state.planDestroy({ meta, artifactUri: "", targets: [] }, this.#call),
    );
    return plan instanceof EngineError ? undefined : plan;
  }

  async #ask<Result, Empty>(
    settings: StackSettings,
    ifEmpty: Empty,
    question: (state: StateService, meta: ReturnType<typeof stackMeta>) => Promise<Result>,
  ): Promise<Result | Empty | EngineError> {
    if (this.#call.interrupt.aborted) throw new InterruptedError();
    if (!this.#state) return new EngineError(`the engine "${settings.engine}" has no commands for state`);
    const meta = stackMeta(settings, this.#cwd);
    const folder = stateFolder(meta);
    if (folder !== undefined && !existsSync(folder)) return ifEmpty;
    return question(this.#state, meta).catch((error: unknown) => {
      if (error instanceof EngineError && !(error instanceof InterruptedError)) return error;
      throw error;
    });
  }
}

/** Starts the engine that these settings name, for questions about any stack that uses the same. */
function withProbe<Result>(
  settings: StackSettings,
  context: Required<DeployContext>,
  work: (probe: Probe) => Promise<Result>,
): Promise<Result> {
  const call: Call = { interrupt: context.interrupt, kill: context.kill, report: () => undefined };
  return withEngine({ settings }, context, call, (engine) => work(new Probe(engine.state, context)));
}

const AT_ONCE = 4;

/** Asks one question about each item, a few at a time, with one start of each engine. The answers keep the items' order. */
export async function probeEach<Item extends { readonly settings: StackSettings }, Answer>(
  items: readonly Item[],
  context: Required<DeployContext>,
  question: (probe: Probe, item: Item) => Promise<Answer>,
): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const [engine, settings] of new Map(items.map(({ settings }) => [settings.engine, settings]))) {
    const queue = [...items.entries()].filter(([, item]) => item.settings.engine === engine).values();
    await withProbe(settings, context, async (probe) => {
      const worker = async (): Promise<void> => {
        for (const [at, item] of queue) answers[at] = await question(probe, item);
      };
      await Promise.all(Array.from({ length: AT_ONCE }, worker));
    });
  }
  return answers;
}
