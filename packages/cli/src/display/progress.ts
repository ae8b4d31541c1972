import type { DeployEvent } from "@ubx/deploy";
import type { DiagnosticEvent, ResourceEvent } from "@ubx/plugin-sdk/engine";
import type { Output } from "../context.ts";
import { failureLines } from "../failure.ts";
import { printable } from "../terminal/printable.ts";
import { actions } from "./actions.ts";
import { withRefusedChanges } from "./refusal.ts";
import type { Frame, Screen } from "./screen.ts";

const MOST_RUNNING_SHOWN = 8;
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";

export function formatDuration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m${String(seconds % 60).padStart(2, "0")}s`;
}

function diagnosticText({ severity, message, address }: DiagnosticEvent, { paint }: Output): string {
  const label =
    severity === "info" ? paint("cyan", "note:") : paint(severity === "error" ? "red" : "yellow", `${severity}:`);
  const text = `${address ? `${address}: ` : ""}${message}`;
  return `${label} ${text.split(/\r?\n/).map(printable).join("\n  ")}`;
}

/**
 * Shows the progress of one stack. Each finished step is a line that stays. A terminal also shows what is running, and
 * elsewhere each start is a line.
 */
export class Display {
  doneCount = 0;
  readonly #screen: Screen;
  readonly #prefix: string;
  readonly #frame: Frame = (tick, room) => this.#liveLines(tick, room).map((line) => this.#prefix + line);
  readonly #running = new Map<string, { readonly event: ResourceEvent; readonly since: number }>();
  #phase: { readonly name: string; readonly since: number } | undefined;
  #expected: number | undefined;

  /** `prefix` starts each line, where several stacks share the screen. */
  constructor(screen: Screen, prefix = "") {
    this.#screen = screen;
    this.#prefix = prefix;
  }

  readonly report = (event: DeployEvent): void => {
    switch (event.kind) {
      case "diagnostic":
        return this.#print(diagnosticText(event, this.#screen.output));
      case "log":
        for (const line of event.text.split(/\r?\n/))
          this.#print(this.#screen.output.paint("dim", `| ${printable(line)}`));
        return;
      case "resource":
        return this.#step(event);
      case "phase":
        this.#phase = { name: printable(event.name), since: performance.now() };
        return this.#screen.isLive ? this.#screen.show(this.#frame) : this.#print(`${this.#phase.name}...`);
      case "expecting":
        this.#expected = event.changes;
        return;
      case "stopping":
        return this.say("info", "stopping: running steps will finish. Ctrl-C again stops at once");
      case "idle":
        return this.#rest();
      case "failed":
        return this.#print(failureLines(withRefusedChanges(event.error), this.#screen.output.paint).join("\n"));
    }
  };

  say(severity: DiagnosticEvent["severity"], message: string): void {
    this.report({ kind: "diagnostic", severity, message });
  }

  #rest(): void {
    this.#screen.hide(this.#frame);
    this.#running.clear();
    this.#phase = undefined;
    this.#expected = undefined;
  }

  #print(text: string): void {
    for (const line of text.split("\n")) this.#screen.print(this.#prefix + line);
  }

  #step(event: ResourceEvent): void {
    const { status, ...change } = event;
    const { symbol, style, doing, done } = actions[change.action];
    const { paint } = this.#screen.output;
    const address = printable(change.address);
    if (status === "started") {
      this.#running.set(change.address, { event, since: performance.now() });
      return this.#screen.isLive ? this.#screen.show(this.#frame) : this.#print(`  ${doing} ${address}`);
    }
    const took = performance.now() - (this.#running.get(change.address)?.since ?? Infinity);
    this.#running.delete(change.address);
    if (status === "done") this.doneCount++;
    const verdict =
      status === "done" ? paint(style, `${symbol} ${done}`) : paint("red", `! failed to ${change.action}`);
    this.#print(`${verdict} ${address}${took >= 1000 ? paint("dim", ` (${formatDuration(took)})`) : ""}`);
  }

  #liveLines(tick: number, room: number): string[] {
    const age = (since: number): string => formatDuration(performance.now() - since);
    const shown = [...this.#running.values()].slice(0, Math.min(MOST_RUNNING_SHOWN, Math.max(0, room - 2)));
    const hidden = this.#running.size - shown.length;
    const count = this.#expected ? ` ${this.doneCount}/${this.#expected}` : "";
    return [
      ...shown.map(
        ({ event, since }) => `  ${actions[event.action].doing} ${printable(event.address)} (${age(since)})`,
      ),
      ...(hidden > 0 && shown.length > 0 ? [`  and ${hidden} more`] : []),
      `${SPINNER.charAt(tick % SPINNER.length)} ${this.#phase?.name ?? "working"}${count}${this.#phase ? ` (${age(this.#phase.since)})` : ""}`,
    ];
  }
}
