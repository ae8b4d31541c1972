import type { EnvironmentEntry } from "@ubx/deploy/internal";
import type { CommandContext } from "../context.ts";
import { printable } from "../terminal/printable.ts";
import { printJson } from "./json.ts";
import { Display } from "./progress.ts";
import { Screen } from "./screen.ts";

type States = EnvironmentEntry["states"];

const stacksOf = (states: States): string[] => [...new Set(states.map(({ stack }) => stack))];

function sorted({ states }: EnvironmentEntry): Readonly<Record<"deployed" | "astray" | "unread", States>> {
  const read = states.filter(({ problem }) => problem === undefined);
  return {
    deployed: read.filter(({ isAstray }) => !isAstray),
    astray: read.filter(({ isAstray }) => isAstray),
    unread: states.filter(({ problem }) => problem !== undefined),
  };
}

function warningsOf(entry: EnvironmentEntry): string[] {
  const { astray, unread } = sorted(entry);
  const subject = `environment "${entry.name}"`;
  return [
    ...astray.map(
      ({ stack, backend }) => `${subject} of stack "${stack}" has state in ${backend}, which is not its backend`,
    ),
    ...new Set(unread.map(({ backend, problem }) => `${subject} could not be read in ${backend}: ${problem}`)),
    ...(entry.backend === undefined
      ? [`${subject} has state and is not declared, so no command can reach it. Declare it to keep it or to destroy it`]
      : []),
  ];
}

function cells(entry: EnvironmentEntry): string[] {
  const { name, declaredAs, backend, states } = entry;
  const { deployed, unread } = sorted(entry);
  const stacks = [...stacksOf(deployed), ...stacksOf(unread).map((stack) => `${stack}?`)];
  const declared = declaredAs === undefined ? "no" : declaredAs === name ? "yes" : `as ${declaredAs}`;
  return [name, declared, backend ?? states[0]?.backend ?? "", stacks.join(", ") || "-"].map(printable);
}

function entryJson(entry: EnvironmentEntry): Record<string, unknown> {
  const { deployed, astray, unread } = sorted(entry);
  return {
    name: entry.name,
    declared: entry.declaredAs !== undefined,
    pattern: entry.declaredAs?.includes("*") ? entry.declaredAs : undefined,
    backend: entry.backend ?? entry.states[0]?.backend,
    stacks: stacksOf(deployed),
    elsewhere: astray.map(({ stack, backend }) => ({ stack, backend })),
    unread: unread.map(({ stack, backend, problem }) => ({ stack, backend, error: problem })),
  };
}

export function printEnvironments(
  entries: readonly EnvironmentEntry[],
  format: "text" | "json",
  context: CommandContext,
): void {
  const { stdout, stderr } = context;
  const display = new Display(new Screen(context));
  for (const warning of entries.flatMap(warningsOf)) display.say("warning", warning);
  if (format === "json") return printJson(stdout, { environments: entries.map(entryJson) });
  if (entries.length === 0) return stderr.line("No environment is declared, and none has state.");
  const rows = [["NAME", "DECLARED", "BACKEND", "DEPLOYED STACKS"], ...entries.map(cells)];
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const row of rows)
    stdout.line(
      row
        .map((cell, column) => cell.padEnd(width(column)))
        .join("  ")
        .trimEnd(),
    );
}
