import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import type { Output } from "../context.ts";
import { printable } from "../terminal/printable.ts";

/** Finding the shortest diff takes time that grows with the square of its length. */
const MAX_CHANGED_LINES = 4000;

/** Prints a unified diff. Into a pipe it goes byte for byte, so that `patch` can apply it. */
export function printDiff(name: string, before: string, after: string, output: Output): void {
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY, maxEditLength: MAX_CHANGED_LINES };
  const patch = createTwoFilesPatch(name, name, before, after, undefined, undefined, options);
  if (patch === undefined) return output.line(`${printable(name)}: too many lines would change to show them`);
  if (!output.isTerminal) return output.write(patch);
  for (const line of patch.trimEnd().split(/\r?\n/)) {
    const shown = printable(line);
    output.line(
      line.startsWith("+") ? output.paint("green", shown) : line.startsWith("-") ? output.paint("red", shown) : shown,
    );
  }
}
