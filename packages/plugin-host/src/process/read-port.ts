import type { Readable } from "node:stream";

/** No line of a port is longer, so no more of an unfinished line is kept. */
const LONGEST_LINE = 32;

/** The first line that is a port and nothing else. It may come in pieces, with CRLF, or after log lines. */
export function readPort(output: Readable): Promise<number> {
  return new Promise((resolve) => {
    let unfinished = "";
    output.on("data", function read(text: string) {
      const lines = (unfinished + text).split("\n");
      unfinished = (lines.pop() ?? "").slice(0, LONGEST_LINE + 1);
      const port = lines
        .filter((line) => line.length <= LONGEST_LINE && /^\s*\d+\s*$/.test(line))
        .map(Number)
        .find((number) => number > 0 && number < 65_536);
      if (port === undefined) return;
      output.off("data", read);
      resolve(port);
    });
  });
}
