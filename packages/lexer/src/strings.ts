import { limits } from "@ubx/diagnostics";
import { scanToken, skipSpace } from "./code.ts";
import { blockKeywords } from "./block-kinds.ts";
import { nameEnd } from "./names.ts";
import type { Problem, Scanner } from "./scanner.ts";
import { closerOf, isName, Kind } from "./tokens.ts";

/** What ends a string's content: a quote, three quotes, or (as "") the end of the scanner's text. */
type Delimiter = '"' | "'" | '"""' | "";

const plainString = /"[^"\\$%\n]*"(?!")/y;
const escape =
  /\\(?:[nrt"\\]|u(?![dD][89a-fA-F])[\da-fA-F]{4}|U00(?!00[dD][89a-fA-F])(?:0[\da-fA-F]|10)[\da-fA-F]{4})/y;
/** A few lines with no quote, then one that ends in its only quote: the rest of a string that was wrapped. */
const restOfWrappedString = /(?:\r?\n[^"\r\n]*){0,10}\r?\n[^"=\r\n]*"(?=,?[ \t]*\r?\n)/y;
const restOfLine = /[ \t]*\r?\n/y;

/** Whether a string of any style starts at the position. */
export function startsString({ text, position, options }: Scanner): boolean {
  const code = text.charCodeAt(position);
  return code === 34 || (code === 60 && text[position + 1] === "<") || (code === 39 && options.singleQuotes === true);
}

/** Reads a string that is inside no other. One that is broken becomes a single invalid token. */
export function scanOuterString(scanner: Scanner): void {
  const { text, position: start } = scanner;
  const plainEnd = scanner.matchEnd(plainString, start);
  if (plainEnd > start) return scanner.take(Kind.string, plainEnd);
  recovering(
    scanner,
    () => scanString(scanner, isTestSource(scanner)),
    () => {
      if (text[start] === "<") return findHeredoc(scanner, start)?.end ?? nextBlock(scanner, start);
      if (!text.startsWith('"""', start)) return scanner.matchEnd(restOfWrappedString, scanner.lineEnd(start));
      const close = text.indexOf('"""', start + 3);
      return close < 0 ? nextBlock(scanner, start) : close + 3;
    },
  );
}

/** Reads the whole text as the content of a heredoc. */
export function scanBareTemplate(scanner: Scanner): void {
  const scan = () => {
    scanner.take(Kind.templateOpen, scanner.position);
    const problem = scanContent(scanner, "", false);
    scanner.take(Kind.templateClose, scanner.position);
    return problem;
  };
  recovering(scanner, scan, () => scanner.text.length);
}

/** If `scan` finds a problem, all that it read is taken back, since it may have mistaken code for text. */
function recovering(scanner: Scanner, scan: () => Problem | undefined, resumeAt: () => number): void {
  const { position, tokens, comments, diagnostics, incomplete } = scanner;
  const counts = [tokens.length, comments.length, diagnostics.length] as const;
  const problem = scan();
  if (!problem) return;
  [tokens.length, comments.length, diagnostics.length] = counts;
  scanner.position = position;
  scanner.incomplete = incomplete;
  scanner.report(problem);
  scanner.take(Kind.invalid, resumeAt());
}

/** The line end before the next top-level block, or else the end of the text. */
function nextBlock({ text }: Scanner, from: number): number {
  const header = new RegExp(String.raw`\n(?:${blockKeywords.join("|")}) (?:"[^"\n]*" +)*\{`, "g");
  header.lastIndex = from;
  return header.exec(text)?.index ?? text.length;
}

/** Whether the string at the position is the `source` of a `test` block, or of its `before`. */
function isTestSource(scanner: Scanner): boolean {
  const { tokens, braces, options } = scanner;
  if (options.dialect === "hcl" || tokens.kind(tokens.length - 1) !== "=") return false;
  if (scanner.tokenText(tokens.length - 2) !== "source") return false;
  const inBefore = scanner.tokenText((braces.at(-1) ?? 0) - 1) === "before";
  const brace = braces.at(inBefore ? -2 : -1) ?? 0;
  const label = tokens.kind(brace - 1);
  return scanner.tokenText(brace - 2) === "test" && (label === Kind.string || isName(label));
}

function scanString(scanner: Scanner, raw: boolean): Problem | undefined {
  const { text, position: start, tokens } = scanner;
  if (text[start] === "<") return scanHeredoc(scanner, raw);
  const delimiter = text[start] === "'" ? "'" : text.startsWith('"""', start) ? '"""' : '"';
  const first = tokens.length;
  scanner.take(Kind.templateOpen, start + delimiter.length);
  const problem = scanContent(scanner, delimiter, raw);
  if (problem) return problem;
  if (!text.startsWith(delimiter, scanner.position)) return unclosedString(scanner, start, delimiter);
  scanner.take(Kind.templateClose, scanner.position + delimiter.length);
  if (delimiter !== '"""' && !raw && tokens.length - first <= 3) {
    tokens.length = first;
    tokens.push(Kind.string, start, scanner.position);
  }
  return undefined;
}

function unclosedString(scanner: Scanner, start: number, delimiter: Delimiter): Problem {
  const end = scanner.lineEnd(start);
  const help = /[“”]/.test(scanner.text.slice(start, end))
    ? 'a curly (smart) quote does not close it: write a straight `"`'
    : delimiter === '"""'
      ? 'end it with `"""`'
      : `end it with \`${delimiter}\` on the same line; for several lines, use a heredoc`;
  return { start, end, message: "this string is never closed", help };
}

interface Heredoc {
  readonly contentStart: number;
  readonly contentEnd: number;
  readonly end: number;
}

function markerAt(text: string, start: number): { readonly marker: string; readonly end: number } {
  const from = start + (text[start + 2] === "-" ? 3 : 2);
  const end = nameEnd(text, from);
  return { marker: text.slice(from, end), end };
}

function findHeredoc(scanner: Scanner, start: number): Heredoc | undefined {
  const { text } = scanner;
  const { marker, end: markerEnd } = markerAt(text, start);
  const contentStart = scanner.matchEnd(restOfLine, markerEnd);
  if (marker === "" || contentStart === markerEnd) return undefined;
  for (let found = text.indexOf(marker, contentStart); found >= 0;) {
    const [line, end] = [text.lastIndexOf("\n", found) + 1, scanner.lineEnd(found)];
    if (text.slice(line, end).trim() === marker) return { contentStart, contentEnd: line, end };
    found = text.indexOf(marker, end);
  }
  return undefined;
}

function scanHeredoc(scanner: Scanner, raw: boolean): Problem | undefined {
  const { text, position: start } = scanner;
  const heredoc = findHeredoc(scanner, start);
  if (!heredoc) return brokenHeredoc(scanner, start);
  scanner.take(Kind.templateOpen, heredoc.contentStart);
  scanner.text = text.slice(0, heredoc.contentEnd);
  const problem = scanContent(scanner, "", raw);
  scanner.text = text;
  scanner.take(Kind.templateClose, heredoc.end);
  return problem;
}

function brokenHeredoc(scanner: Scanner, start: number): Problem {
  const { marker, end } = markerAt(scanner.text, start);
  if (marker === "" || scanner.text.slice(end, scanner.lineEnd(end)).trim() !== "") {
    const help = "write `<<EOT` or `<<-EOT`, and start the text on the next line";
    return { start, end, message: "a heredoc starts with `<<`, a name and the end of the line", help };
  }
  return {
    start,
    end,
    message: "this heredoc is never closed",
    help: `end it with \`${marker}\` on a line of its own`,
  };
}

/** Reads text, `${}` and `%{}`, up to the delimiter, or up to where a quoted string's line ends. */
function scanContent(scanner: Scanner, delimiter: Delimiter, raw: boolean): Problem | undefined {
  const { text } = scanner;
  const quoted = delimiter.length === 1;
  const takeText = (end: number) => {
    if (end > scanner.position) scanner.take(raw ? Kind.rawText : Kind.text, end);
  };
  let at = scanner.position;
  let badEscapeSeen = false;
  while (at < text.length) {
    const character = text[at];
    if (quoted && (character === delimiter || character === "\n")) break;
    if (character === '"' && delimiter === '"""' && text.startsWith('"""', at) && text[at + 3] !== '"') break;
    if (quoted && character === "\\" && text[at + 1] !== "\n") {
      if (!badEscapeSeen && text[at + 1] !== delimiter && scanner.matchEnd(escape, at) === at) {
        scanner.report(badEscape(at));
        badEscapeSeen = true;
      }
      at += 2;
    } else if (raw || (character !== "$" && character !== "%")) {
      at++;
    } else if (text[at + 1] !== "{") {
      at += text[at + 1] === character && text[at + 2] === "{" ? 3 : 1;
    } else {
      takeText(at);
      const problem = scanEmbedded(scanner);
      if (problem) return problem;
      at = scanner.position;
    }
  }
  takeText(Math.min(at, text.length));
  return undefined;
}

function badEscape(start: number): Problem {
  const help =
    'write \\\\ for a backslash; the escapes are \\n \\r \\t \\" \\uXXXX \\UXXXXXXXX, and $${ for a literal ${';
  return { start, end: start + 2, message: "this is not a valid escape", help };
}

/** In `${~unit.a.b.id}` the `~` is the reference's sigil. Before anything but a reference, it strips space. */
function isSigil({ text, options }: Scanner, tilde: number): boolean {
  if (options.dialect === "hcl") return false;
  const end = nameEnd(text, tilde + 1);
  return text[tilde + 1] === "@" || (end > tilde + 1 && text[end] !== "(");
}

/** Reads `${ ... }` or `%{ ... }`. */
function scanEmbedded(scanner: Scanner): Problem | undefined {
  const { text, position: start } = scanner;
  if (scanner.depth === limits.nesting) {
    const message = `strings are nested more than ${limits.nesting} levels deep`;
    return { start, end: start + 2, code: "limit-exceeded", message, help: "move the inner part into a local" };
  }
  const isValue = text[start] === "$";
  const strips = text[start + 2] === "~" && !(isValue && isSigil(scanner, start + 2));
  scanner.take(isValue ? Kind.valueOpen : Kind.directiveOpen, start + (strips ? 3 : 2));
  scanner.depth++;
  const problem = scanEmbeddedCode(scanner, start);
  scanner.depth--;
  return problem;
}

function scanEmbeddedCode(scanner: Scanner, start: number): Problem | undefined {
  const { text, tokens } = scanner;
  const opener = text.slice(start, start + 2);
  const help = `close it with \`}\`, or write \`${opener[0]}${opener}\` for a literal \`${opener}\``;
  const unclosed = { start, end: start + 2, message: `this \`${opener}\` is never closed`, help };
  const open: number[] = [];
  let onFirstLine = true;
  for (skipSpace(scanner); scanner.position < text.length && !scanner.isFull(); skipSpace(scanner)) {
    const at = scanner.position;
    if (open.length === 0 && (text[at] === "}" || text.startsWith("~}", at))) {
      scanner.take("}", text[at] === "}" ? at + 1 : at + 2);
      return undefined;
    }
    if (startsString(scanner)) {
      const problem = scanString(scanner, false);
      if (problem) return problem.code ? problem : unclosed;
      continue;
    }
    scanToken(scanner);
    const kind = tokens.kind(tokens.length - 1);
    const inner = open.at(-1);
    if (kind === "(" || kind === "[" || kind === "{") open.push(tokens.length - 1);
    else if (kind === ")" || kind === "]" || kind === "}") {
      if (inner === undefined) return { start: at, end: at + 1, message: `this \`${kind}\` closes nothing` };
      if (closerOf[tokens.kind(inner)] !== kind) {
        const message = `this \`${tokens.kind(inner)}\` is never closed`;
        return { start: tokens.start(inner), end: tokens.end(inner), message };
      }
      open.pop();
    } else if (kind === Kind.newline) onFirstLine = false;
    // This is the next attribute, so there is no need to look further.
    else if (kind === "=" && inner === undefined && !onFirstLine) return unclosed;
  }
  return unclosed;
}
