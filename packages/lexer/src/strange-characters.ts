import { limits } from "@ubx/diagnostics";
import type { Problem, Scanner } from "./scanner.ts";

const saveAsUtf8 = "save the file as UTF-8";
const saveLineEnds = "save the file with LF or CRLF line ends";

/** Why none of the text can be read, if that is so. */
export function unreadable(text: string): Problem | undefined {
  const at = (start: number) => ({ start, end: start + 1 });
  if (isTooLarge(text)) {
    const message = `the file is larger than ${limits.fileBytes / 2 ** 20} MiB`;
    return { ...at(0), code: "limit-exceeded", message, help: "split it into several files" };
  }
  if (text.includes("\0")) {
    const message = "the file holds NUL bytes, so it is not UTF-8 text: it may be UTF-16, or binary";
    return { ...at(text.indexOf("\0")), message, help: saveAsUtf8 };
  }
  if (!text.includes("\n") && /\r./.test(text)) {
    const message = "the lines of this file end in a lone CR";
    return { ...at(text.indexOf("\r")), message, help: saveLineEnds };
  }
  return undefined;
}

function isTooLarge(text: string): boolean {
  if (text.length * 3 <= limits.fileBytes) return false;
  return text.length > limits.fileBytes || new TextEncoder().encode(text).length > limits.fileBytes;
}

/** Decoding leaves U+FFFD for each byte that is not UTF-8. In a string, that would be deployed in silence. */
export function misdecoded(text: string): Problem | undefined {
  const start = text.indexOf("\uFFFD");
  if (start < 0) return undefined;
  const help = `${saveAsUtf8}; if the character U+FFFD is meant, write \\uFFFD`;
  return { start, end: start + 1, message: "the file is not valid UTF-8 here", help };
}

const singleQuoted = /'[^'\n]*'|'[^\r\n]*/y;
const backquoted = /`[^`\n]*`|`[^\r\n]*/y;
const curlyQuoted = /[“”„«][^“”»"\n]*[“”»"]|[‘’][^‘’'\n]*[‘’']|[“”„«‘’][^\r\n]*/y;
const oddSpace = /(?:[^\S \t\r\n]|[\u200B\u2060])+/y;
const bareInterpolation = /\$\{[^}\n]*\}/y;

/** Reports the character at the position, which starts no token, and moves past what belongs with it. */
export function refuseCharacter(scanner: Scanner): void {
  const { text, position: start } = scanner;
  const code = text.codePointAt(start) ?? 0;
  const codeName = `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;

  if (code === 13) return scanner.refuse(start + 1, "this line ends in a lone CR", saveLineEnds);

  const spaceEnd = scanner.matchEnd(oddSpace, start);
  if (spaceEnd > start) {
    const message = `this is ${code === 0xa0 ? "a non-breaking space" : "an invisible character"} (${codeName})`;
    scanner.report({ start, end: spaceEnd, message, help: "replace it with a plain space" });
    scanner.position = spaceEnd;
    return;
  }

  const quotes = 'write text in straight double quotes: "..."';
  for (const [pattern, message, help] of [
    [singleQuoted, "single quotes do not make a string", quotes],
    [backquoted, "backticks do not make a string", quotes],
    [curlyQuoted, "curly (smart) quotes do not make a string", quotes],
    [bareInterpolation, "`${...}` only works inside a string", "write the expression without `${` and `}`"],
  ] as const) {
    const end = scanner.matchEnd(pattern, start);
    if (end > start) return scanner.refuse(end, message, help);
  }

  const character = String.fromCodePoint(code);
  const shown = code > 32 && code < 127 ? `\`${character}\`` : codeName;
  scanner.refuse(start + character.length, `the character ${shown} has no meaning here`);
}
