import { isDigit, nameEnd, nameKind } from "./names.ts";
import type { Scanner } from "./scanner.ts";
import { refuseCharacter } from "./strange-characters.ts";
import { Kind } from "./tokens.ts";

const number = /\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const restOfLine = /[^\r\n]*/y;
const digits = /\d+/y;
const gluedToNumber = /(?:\w|\.\d)[\w./]*/y;

const pairs: Readonly<Record<string, string | undefined>> = {
  "==": Kind.equal,
  "!=": Kind.notEqual,
  "<=": Kind.lessOrEqual,
  ">=": Kind.greaterOrEqual,
  "&&": Kind.and,
  "||": Kind.or,
  "??": Kind.coalesce,
  "=>": Kind.arrow,
};

/** Moves past spaces and comments, to a token or the end of the text. */
export function skipSpace(scanner: Scanner): void {
  const { text } = scanner;
  for (let at = scanner.position; ;) {
    const code = text.charCodeAt(at);
    if (code === 32 || code === 9 || (code === 13 && isLineEnd(text, at))) {
      at++;
      continue;
    }
    const end = code === 35 || code === 47 ? commentEnd(scanner, at) : at;
    if (end === at) {
      scanner.position = at;
      return;
    }
    scanner.comments.push({ start: at, end });
    at = end;
  }
}

/** An editor shows a lone CR as a line end, so it must not pass for a space, nor hide code in a comment. */
function isLineEnd(text: string, carriageReturn: number): boolean {
  return "\r\n".includes(text.charAt(carriageReturn + 1));
}

function commentEnd(scanner: Scanner, start: number): number {
  const { text } = scanner;
  if (text[start] === "#" || text[start + 1] === "/") return scanner.matchEnd(restOfLine, start);
  const close = text[start + 1] === "*" ? text.indexOf("*/", start + 2) : -1;
  return close < 0 ? start : close + 2;
}

/** Reads one token that is not a string. */
export function scanToken(scanner: Scanner): void {
  const { text, position: start, tokens } = scanner;
  const character = text.charAt(start);
  switch (character) {
    case "\n":
      if (tokens.kind(tokens.length - 1) === Kind.newline) scanner.position++;
      else scanner.take(Kind.newline, start + 1);
      return;
    case "{":
    case "}":
    case "[":
    case "]":
    case "(":
    case ")":
    case ",":
    case ";":
    case ":":
    case "~":
    case "@":
    case "+":
    case "-":
    case "*":
    case "%":
      return scanner.take(character, start + 1);
    case ".":
      return text.startsWith("...", start) ? scanner.take(Kind.ellipsis, start + 3) : scanner.take(".", start + 1);
    case "/":
      return text[start + 1] === "*" ? refuseOpenComment(scanner) : scanner.take("/", start + 1);
    case "=":
    case "!":
    case "<":
    case ">":
    case "?":
    case "&":
    case "|":
      return scanOperator(scanner, character);
    default:
      return isDigit(text.charCodeAt(start)) ? scanNumber(scanner) : scanName(scanner);
  }
}

function scanOperator(scanner: Scanner, character: string): void {
  const { text, position: start } = scanner;
  const pair = text[start + 1] === " " ? undefined : pairs[text.slice(start, start + 2)];
  if (pair) scanner.take(pair, start + 2);
  else if (character !== "&" && character !== "|") scanner.take(character, start + 1);
  else scanner.refuse(start + 1, `\`${character}\` is not an operator`, `write \`${character}${character}\``);
}

function scanName(scanner: Scanner): void {
  const { text, position: start } = scanner;
  let end = nameEnd(text, start);
  if (end === start) return refuseCharacter(scanner);
  let kind = nameKind(text, start, end);
  while (text[end] === ":" && text[end + 1] === ":" && nameEnd(text, end + 2) > end + 2) {
    end = nameEnd(text, end + 2);
    kind = Kind.qualifiedName;
  }
  scanner.take(kind, end);
}

function scanNumber(scanner: Scanner): void {
  const { position: start, tokens } = scanner;
  // `list.0.1` holds two indexes, and no fraction.
  if (tokens.kind(tokens.length - 1) === ".") return scanner.take(Kind.number, scanner.matchEnd(digits, start));
  const end = scanner.matchEnd(number, start);
  const wordEnd = scanner.matchEnd(gluedToNumber, end);
  if (wordEnd === end) scanner.take(Kind.number, end);
  else scanner.refuse(wordEnd, "this is neither a number nor a name", "if it is text, put it in double quotes");
}

function refuseOpenComment(scanner: Scanner): void {
  const start = scanner.position;
  scanner.report({ start, end: start + 2, message: "this comment is never closed", help: "end it with `*/`" });
  scanner.take(Kind.invalid, scanner.text.length);
  scanner.incomplete = true;
}
