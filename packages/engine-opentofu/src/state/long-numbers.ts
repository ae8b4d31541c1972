// State holds numbers that a double would round, such as Google's 64-bit ids. An edit must write them back as they were.
import { randomUUID } from "node:crypto";

const MARK = randomUUID();

/** JSON in which each such number is a marked string. */
export function wrapLongNumbers(json: string): string {
  return json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g, (token) =>
    token.startsWith('"') || String(Number(token)) === token ? token : `"${MARK}${token}"`,
  );
}

export const unwrapLongNumbers = (json: string): string => json.replace(new RegExp(`"${MARK}([^"]+)"`, "g"), "$1");
