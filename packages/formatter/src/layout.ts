import type { Line } from "./lines.ts";

/** Joins lines into text, with the `=` and the comments of neighbouring lines aligned. */
export function layOut(lines: readonly Line[], lineEnd: string): string {
  const keyWidths = columnWidths(lines, ({ key }) => key);
  const codes = lines.map(({ key, code }, index) =>
    key === undefined ? code : `${pad(key, keyWidths[index])} ${code}`,
  );
  const codeWidths = columnWidths(lines, ({ comment }, index) => (comment === undefined ? undefined : codes[index]));
  return lines
    .map(({ indent, blankBefore, comment }, index) => {
      const code = codes[index] ?? "";
      const content = comment === undefined ? code : `${pad(code, codeWidths[index])} ${comment}`;
      return (blankBefore ? lineEnd : "") + "  ".repeat(indent) + content + lineEnd;
    })
    .join("");
}

/** Wider cells are not aligned with, so that one long line cannot pad thousands of others. */
const MAX_CELL = 100;

/** For each line, the width of the widest cell in its run: the lines next to it that have the cell and the same indent. */
function columnWidths(lines: readonly Line[], cellOf: (line: Line, index: number) => string | undefined): Int32Array {
  const widths = new Int32Array(lines.length);
  let first = 0;
  let widest = 0;
  const endRun = (end: number, next: number) => {
    if (widest > 0) widths.fill(widest, first, end);
    first = next;
    widest = 0;
  };
  lines.forEach((line, index) => {
    const cell = cellOf(line, index);
    if (cell === undefined || cell.length > MAX_CELL || cell.includes("\n")) return endRun(index, index + 1);
    if (line.blankBefore || line.indent !== lines[first]?.indent) endRun(index, index);
    widest = Math.max(widest, widthOf(cell));
  });
  endRun(lines.length, 0);
  return widths;
}

/** In characters, of which a combining accent is none. */
function widthOf(text: string): number {
  return /[\u0300-\uffff]/.test(text) ? [...text.replace(/\p{Mn}/gu, "")].length : text.length;
}

function pad(text: string, width = 0): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}
