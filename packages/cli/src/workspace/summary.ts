// The line that each stack has in a workspace command's summary, and the frame of its JSON.
import { EngineError, type Outcome, type Outcomes } from "@ubx/deploy";
import type { Output } from "../context.ts";
import { printJson } from "../display/json.ts";
import { UserError } from "../exit.ts";
import type { Palette, Style } from "../terminal/palette.ts";
import { printable } from "../terminal/printable.ts";

/** One environment of a workspace. */
export interface Heading {
  readonly name: string;
  readonly environment: string;
}

type NotDone = Exclude<Outcome<never>, { status: "done" }>;
type Json = Readonly<Record<string, unknown>>;

const styles: Readonly<Record<Outcome<never>["status"], Style>> = {
  done: "green",
  failed: "red",
  interrupted: "yellow",
  skipped: "yellow",
};

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
const helpOf = (error: unknown): string | undefined =>
  error instanceof UserError || error instanceof EngineError ? error.help : undefined;

export function reason(outcome: NotDone): string {
  if (outcome.status === "failed") return printable(messageOf(outcome.error).split("\n")[0] ?? "");
  if (outcome.status === "interrupted") return "";
  return outcome.blockedBy === undefined ? "not started" : `waits for ${outcome.blockedBy}`;
}

/** One line for each stack. */
export function table<Result>(
  { name, environment }: Heading,
  outcomes: Outcomes<Result>,
  paint: Palette,
  done: string,
  details: (label: string, outcome: Outcome<Result>) => readonly string[],
): string {
  const word = ({ status }: Outcome<Result>): string => (status === "done" ? done : status);
  const labelWidth = Math.max(...[...outcomes.keys()].map(({ length }) => length));
  const wordWidth = Math.max(...[...outcomes.values()].map((outcome) => word(outcome).length));
  const rows = [...outcomes].map(([label, outcome]) => {
    const parts = [...details(label, outcome), outcome.status === "done" ? "" : reason(outcome)];
    const status = paint(styles[outcome.status], word(outcome).padEnd(wordWidth));
    return `  ${printable(label).padEnd(labelWidth)}  ${status}  ${parts.filter((part) => part !== "").join("; ")}`.trimEnd();
  });
  return [paint("bold", `Workspace ${printable(name)}, environment ${printable(environment)}:`), ...rows].join("\n");
}

export function printAsJson<Result>(
  whole: Heading,
  outcomes: Outcomes<Result>,
  stdout: Output,
  details: (label: string) => Json | undefined,
): void {
  const stacks = [...outcomes].map(([name, outcome]) => ({
    name,
    status: outcome.status,
    blocked_by: outcome.status === "skipped" ? outcome.blockedBy : undefined,
    error: outcome.status === "failed" ? messageOf(outcome.error) : undefined,
    help: outcome.status === "failed" ? helpOf(outcome.error) : undefined,
    ...details(name),
  }));
  const success = [...outcomes.values()].every(({ status }) => status === "done");
  printJson(stdout, { success, workspace: whole.name, environment: whole.environment, stacks });
}
