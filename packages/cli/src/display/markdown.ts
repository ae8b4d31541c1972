import type { Plan } from "@ubx/deploy";
import type { Change } from "@ubx/plugin-sdk/engine";
import { paletteFor } from "../terminal/palette.ts";
import { counted, printable } from "../terminal/printable.ts";
import { planEntries, planSummary } from "./plan-text.ts";

/** More backticks than any run within the text, so that nothing in it can end the code. */
function fenceFor(text: string, least: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), least));
}

export function code(text: string): string {
  const fence = fenceFor(text, 1);
  const padding = fence.length > 1 ? " " : "";
  return `${fence}${padding}${printable(text)}${padding}${fence}`;
}

/** GitHub takes 65,536 characters in a comment. This counts bytes, and leaves room for a line that a workflow adds. */
const COMMENT_BYTES = 65_000;
/** For the fences, and the sentences that say what is left out. */
const FRAME_BYTES = 400;

const sizeOf = (lines: readonly string[]): number => lines.reduce((sum, line) => sum + Buffer.byteLength(line) + 1, 0);

function leading(lines: readonly string[], room: number): string[] {
  let size = 0;
  return lines.filter((line) => (size += sizeOf([line])) <= room);
}

function warningList(warnings: readonly string[], room: number): string {
  const items = leading(
    warnings.map((warning) => `- ${code(warning.replace(/\s*\n\s*/g, " "))}`),
    room,
  );
  const more = items.length < warnings.length ? [`- and ${warnings.length - items.length} more`] : [];
  return [`**${counted(warnings.length, "warning")}:**`, "", ...items, ...more].join("\n");
}

/** Every heading comes before any details. What room is left goes to the details of the first entries that fit. */
function entryList(entries: readonly (readonly string[])[], room: number): string[] {
  const headings = leading(
    entries.map(([heading = ""]) => heading),
    room,
  );
  let spare = room - sizeOf(headings);
  let shortened = 0;
  const lines = headings.flatMap((heading, at) => {
    const details = entries[at]?.slice(1) ?? [];
    if (sizeOf(details) > spare) {
      shortened++;
      return heading;
    }
    spare -= sizeOf(details);
    return [heading, ...details];
  });
  // GitHub colours a line by its first character.
  const body = lines
    .map((line) => line.replace(/^( {6}(?: {4})*)([+-]) /, "$2$1 ").replace(/^ ( {5}(?: {4})*~ )/, "!$1"))
    .join("\n");
  const fence = fenceFor(body, 3);
  const missing = [
    ...(headings.length < entries.length ? [`the last ${entries.length - headings.length} entries`] : []),
    ...(shortened > 0 ? [`the details of ${shortened} of those above`] : []),
  ];
  const note = `**This is not the whole plan.** To fit in a comment, it leaves out ${missing.join(" and ")}. The text format has them all.`;
  return [body && `${fence}diff\n${body}\n${fence}`, missing.length > 0 ? note : ""];
}

const danger = ({ action }: Change): number => ["forget", "replace", "delete"].indexOf(action);

export interface Subject {
  readonly stackName: string | undefined;
  readonly env: string;
}

/** For a pull request, in at most `room` bytes. Everything that a user wrote stands in code. */
export function planMarkdown(plan: Plan, { stackName, env }: Subject, room: number = COMMENT_BYTES): string {
  const entries = planEntries(
    { ...plan, changes: plan.changes.toSorted((a, b) => danger(b) - danger(a)) },
    paletteFor(false),
  );
  const summary = planSummary(plan);
  const render = (budget: number): string => {
    const head = [
      `### ubx plan for ${stackName === undefined ? "" : `${code(stackName)}, `}environment ${code(env)}`,
      summary && `**${summary}**`,
      plan.warnings?.length ? warningList(plan.warnings, budget / 4) : "",
    ];
    const sections = [...head, ...entryList(entries, budget - sizeOf(head) - FRAME_BYTES)];
    return `${sections.filter((section) => section !== "").join("\n\n")}\n`;
  };
  // The fences grow with the runs of backticks in the text, so one attempt may not be enough.
  for (let budget = Infinity; ; budget = Math.min(room, Math.floor(budget * 0.9))) {
    const text = render(budget);
    if (Buffer.byteLength(text) <= room || budget < FRAME_BYTES) return text;
  }
}

/** Each section is given the bytes that it may take. The short ones leave more to the long ones. */
export function withinOneComment(sections: readonly ((room: number) => string)[]): string {
  const parts = sections.map((render) => ({ render, text: render(COMMENT_BYTES) }));
  let spare = COMMENT_BYTES;
  for (const [at, part] of parts.toSorted((a, b) => a.text.length - b.text.length).entries()) {
    const share = Math.floor(spare / (parts.length - at)) - 1;
    if (Buffer.byteLength(part.text) > share) part.text = part.render(share);
    spare -= sizeOf([part.text]);
  }
  return parts.map(({ text }) => text).join("\n");
}
