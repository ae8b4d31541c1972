import type { Diagnostic } from "@ubx/diagnostics";
import { Kind, tokenize } from "@ubx/lexer";
import { parse } from "@ubx/parser";
import { layOut } from "./layout.ts";
import { splitLines } from "./lines.ts";

export interface Formatted {
  /** The text as it was given, if there are diagnostics. */
  readonly text: string;
  /** The mistakes that kept the text from being formatted. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Formats an `.iac` file. Only white space outside strings and comments changes, and no line is split or joined. */
export function format(text: string, path?: string): Formatted {
  const diagnostics = parse(text, path).diagnostics.filter(
    ({ code }) => code === "syntax" || code === "limit-exceeded",
  );
  if (diagnostics.length > 0) return { text, diagnostics };
  const tokens = tokenize(text);
  const firstLineEnd = tokens.starts[tokens.kinds.indexOf(Kind.newline)] ?? 0;
  const lineEnd = text[firstLineEnd - 1] === "\r" ? "\r\n" : "\n";
  const mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
  return { text: mark + layOut(splitLines(text, tokens), lineEnd), diagnostics };
}
