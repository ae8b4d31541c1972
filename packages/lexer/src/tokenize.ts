import { limits } from "@ubx/diagnostics";
import { repairBrackets } from "./bracket-repair.ts";
import { pairBrackets, swallowsBlock } from "./brackets.ts";
import { scanToken, skipSpace } from "./code.ts";
import { Scanner } from "./scanner.ts";
import { misdecoded, unreadable } from "./strange-characters.ts";
import { scanBareTemplate, scanOuterString, startsString } from "./strings.ts";
import { Kind, type LexOptions, type Tokens } from "./tokens.ts";

/** Up to here the parser refuses only the part that is too deep. Past it, the open brackets alone would fill memory. */
const HOPELESS_DEPTH = 100_000;

/** Splits text into tokens. It never throws, and the brackets of the result always pair up. */
export function tokenize(text: string, options: LexOptions = {}): Tokens {
  const refusal = unreadable(text);
  const scanner = new Scanner(refusal ? "" : text, options);
  const problem = refusal ?? misdecoded(text);
  if (problem) scanner.report(problem);
  if (refusal) giveUp(scanner);
  else if (options.dialect === "template") scanBareTemplate(scanner);
  else scanCode(scanner);

  let tokens = scanner.tokens.finish();
  let partners = pairBrackets(tokens.kinds);
  if (!partners || (options.dialect !== "hcl" && swallowsBlock(text, tokens, partners))) {
    tokens = repairBrackets(scanner, tokens);
    partners = pairBrackets(tokens.kinds);
    if (!partners) throw new Error("brackets do not pair up after their repair");
  }
  const { comments, diagnostics, incomplete } = scanner;
  return { ...tokens, partners, comments, diagnostics, incomplete };
}

function scanCode(scanner: Scanner): void {
  const { text, tokens, braces } = scanner;
  let depth = 0;
  for (skipSpace(scanner); scanner.position < text.length; skipSpace(scanner)) {
    if (scanner.isFull()) return giveUp(scanner);
    const character = text[scanner.position];
    if (character === "[" || character === "(" || character === "{") depth++;
    else if (character === "]" || character === ")" || character === "}") depth = Math.max(0, depth - 1);
    if (depth > HOPELESS_DEPTH) return refuseDepth(scanner);
    if (character === "{") braces.push(tokens.length);
    else if (character === "}") braces.pop();
    if (startsString(scanner)) scanOuterString(scanner);
    else scanToken(scanner);
  }
}

function refuseDepth(scanner: Scanner): void {
  const message = `this is nested more than ${limits.nesting} levels deep`;
  scanner.report({ start: scanner.position, end: scanner.position + 1, message, code: "limit-exceeded" });
  scanner.tokens.length = 0;
  giveUp(scanner);
}

function giveUp(scanner: Scanner): void {
  scanner.take(Kind.invalid, scanner.text.length);
  scanner.incomplete = true;
}
