import type { StackSettings } from "@ubx/compiler";
import { InterruptedError, type Call, type Change } from "@ubx/plugin-sdk/engine";
import { faultText } from "@ubx/plugin-sdk/rules";
import { inAddressOrder, type Plan } from "../changes.ts";
import type { DeployContext, DeployEvent } from "../context.ts";
import { waitingOut } from "./lock-wait.ts";

/** Makes one run's calls to its engine. Every event of the run passes through it, on its way to the context. */
export class EngineCalls {
  readonly #settings: StackSettings;
  readonly #context: Required<DeployContext>;
  readonly #finished: Change[] = [];
  #warnings: string[] = [];

  constructor(settings: StackSettings, context: Required<DeployContext>) {
    this.#settings = settings;
    this.#context = context;
  }

  /** The changes that the engine has reported as done. */
  get finished(): Change[] {
    return inAddressOrder(this.#finished);
  }

  /** Each warning once, since the last `startWarnings`. */
  get warnings(): string[] {
    return [...new Set(this.#warnings)];
  }

  /** Forgets the warnings so far, and starts again from those that are `known`. */
  startWarnings(known: readonly string[]): void {
    this.#warnings = [...known];
  }

  readonly note = (message: string): void => this.report({ kind: "diagnostic", severity: "info", message });

  readonly report = (event: DeployEvent): void => {
    if (event.kind === "resource") {
      const { kind, status, ...change } = event;
      if (status === "done") this.#finished.push(change);
    }
    if (event.kind === "diagnostic" && event.severity === "warning") this.#warnings.push(faultText(event));
    this.#context.report(event, this.#settings);
  };

  /** Makes a call, and makes it again while another run holds the lock. */
  call<Result>(request: (call: Call) => Promise<Result>, plan?: Plan): Promise<Result> {
    return waitingOut(["locked"], this.#context, this.note, () => this.callOnce(request, plan));
  }

  /** Makes one call to the engine. `plan` is the one that it carries out, if any. */
  async callOnce<Result>(request: (call: Call) => Promise<Result>, plan?: Plan): Promise<Result> {
    const { interrupt, kill } = this.#context;
    if (interrupt.aborted) throw new InterruptedError();
    const announce = (): void => this.report({ kind: "stopping" });
    interrupt.addEventListener("abort", announce);
    try {
      if (plan) this.report({ kind: "expecting", changes: plan.changes.length });
      return await request({ interrupt, kill, report: this.report });
    } finally {
      interrupt.removeEventListener("abort", announce);
      this.report({ kind: "idle" });
    }
  }
}
