import type { Plan } from "@ubx/deploy";
import type { StackMeta } from "@ubx/plugin-sdk/engine";
import { paletteFor } from "../terminal/palette.ts";
import { printable } from "../terminal/printable.ts";
import { planLines, planSummary } from "./plan-text.ts";

/** More backticks than any run within the text, so that nothing in it can end the code. */
function fenceFor(text: string, least: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), least));
}

export function code(text: string): string {
  const fence = fenceFor(text, 1);
  const padding = fence.length > 1 ? " " : "";
  return `${fence}${padding}${printable(text)}${padding}${fence}`;
}

/** For a pull request. Everything that a user wrote stands in code. */
export function planMarkdown(plan: Plan, { stackName, env }: Pick<StackMeta, "stackName" | "env">): string {
  const body = planLines(plan, paletteFor(false)).join("\n");
  const fence = fenceFor(body, 3);
  const summary = planSummary(plan);
  const sections = [
    `### ubx plan for ${code(stackName)}, environment ${code(env)}`,
    summary && `**${summary}**`,
    body && `${fence}diff\n${body}\n${fence}`,
  ];
  return `${sections.filter((section) => section !== "").join("\n\n")}\n`;
}
