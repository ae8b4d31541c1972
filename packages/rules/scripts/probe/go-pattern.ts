// Go's regular expressions, in JavaScript's dialect.
import { runInNewContext } from "node:vm";
import { compilePattern } from "../../src/limits/breach.ts";

const SPACE = String.raw`\t\n\f\r `;
const POSIX: Readonly<Record<string, string>> = {
  alnum: "0-9A-Za-z",
  alpha: "A-Za-z",
  ascii: String.raw`\x00-\x7f`,
  blank: String.raw`\t `,
  digit: "0-9",
  graph: "!-~",
  lower: "a-z",
  print: " -~",
  punct: String.raw`!-/:-@\[-${"`"}{-~`,
  space: String.raw`\v${SPACE}`,
  upper: "A-Z",
  word: String.raw`\w`,
  xdigit: "0-9A-Fa-f",
};
const ESCAPE = String.raw`\\(?:[pPx]\{[^}]*\}|[pP]\w|x..|.)`;
const TOKEN = new RegExp(
  String.raw`${ESCAPE}|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\(\?P?<\w+>|\{\d+(?:,\d*)?\}|.`,
  "gsu",
);
const CLASS_ITEM = String.raw`${ESCAPE}|[^]`;
const CLASS_TOKEN = new RegExp(
  String.raw`\[:(\w+):\]|(\\[dswDSW]|\\[pP](?:\{[^}]*\}|\w))|(${CLASS_ITEM})(?:-(${CLASS_ITEM}))?`,
  "gu",
);

function escape(token: string): string {
  if (/^\\[pP]\w$/.test(token)) return `${token.slice(0, 2)}{${token[2]}}`;
  if (token.startsWith(String.raw`\x{`)) return `\\u${token.slice(2)}`;
  return /^\\[^a-zA-Z\d^$\\.*+?()[\]{}|/]$/.test(token) ? token.slice(1) : token;
}

function characterClass(token: string): string {
  const opening = token.startsWith("[^") ? "[^" : "[";
  const literal = (item: string): string => escape(item).replace(/^[-\]]$/, "\\$&");
  const body = token
    .slice(opening.length, -1)
    .replace(CLASS_TOKEN, (all, posix?: string, set?: string, from: string = "", to?: string) => {
      if (posix) return POSIX[posix] ?? `\\${all}`;
      // JavaScript's `\s` has more in it than Go's, so its `\S` has less.
      if (set) return set === "\\s" ? SPACE : set === "\\S" ? String.raw`\0-\x08\v\x0e-\x1f!-\u{10ffff}` : escape(set);
      return to ? `${literal(from)}-${literal(to)}` : literal(from);
    });
  return `${opening}${body.replace(/\\-$/, "-")}]`;
}

const OUTSIDE_CLASSES = new Map([
  ["\\A", "^"],
  ["\\z", "$"],
  ["\\s", `[${SPACE}]`],
  ["\\S", `[^${SPACE}]`],
  [".", String.raw`[^\n]`],
  ["{", "\\{"],
  ["}", "\\}"],
  ["]", "\\]"],
]);

function translateToken(token: string): string {
  if (token.length > 1 && token.startsWith("[")) return characterClass(token);
  return OUTSIDE_CLASSES.get(token) ?? (token.startsWith("(?") ? "(?:" : escape(token));
}

/** Undefined where JavaScript has no way to say it, such as a flag in the middle. */
export function fromGo(source: string): string | undefined {
  const [, anchor = "", flag = "", rest = ""] = /^(\^?)(\(\?i\))?(.*)$/s.exec(source) ?? [];
  const pattern = flag + anchor + rest.replace(TOKEN, translateToken);
  try {
    compilePattern(pattern);
    return pattern;
  } catch {
    return undefined;
  }
}

const REPEATED = ["a", "A", "0", "-", "_", ".", "/", " ", ":", "a-", "a.", "a/", "a ", "a:", "a,", "aa.", "aa-", "aa/"];
/** A linear match takes microseconds, and an exponential one years, so the exact figure does not matter. */
const PATIENCE_MS = 3000;

/** Whether a text that almost matches makes JavaScript backtrack without end, as Go never does. */
export function backtracks(pattern: string, examples: readonly string[]): boolean {
  if (!/\)[*+{]/.test(pattern)) return false;
  const starts = new Set(examples.flatMap((text) => Array.from({ length: 40 }, (_, end) => text.slice(0, end * 2))));
  const texts = ["", ...starts].flatMap((start) => REPEATED.map((part) => `${start}${part.repeat(60)}\n\0`));
  try {
    const scope = { texts, pattern: compilePattern(pattern) };
    runInNewContext("for (const text of texts) pattern.test(text)", scope, { timeout: PATIENCE_MS });
    return false;
  } catch {
    return true;
  }
}
