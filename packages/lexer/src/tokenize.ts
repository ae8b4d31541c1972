import { repairBrackets } from "./bracket-repair.ts";
import { pairBrackets, swallowsBlock } from "./brackets.ts";
import { scanToken, skipSpace } from "./code.ts";
import { Scanner } from "./scanner.ts";
import { misdecoded, unreadable } from "./strange-characters.ts";
import { scanBareTemplate, scanOuterString, startsString } from "./strings.ts";
import { Kind, type LexOptions, type Tokens } from "./tokens.ts";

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
  for (skipSpace(scanner); scanner.position < text.length; skipSpace(scanner)) {
    if (scanner.isFull()) return giveUp(scanner);
    const character = text[scanner.position];
    if (character === "{") braces.push(tokens.length);
    else if (character === "}") braces.pop();
    if (startsString(scanner)) scanOuterString(scanner);
    else scanToken(scanner);
  }
}

function giveUp(scanner: Scanner): void {
  scanner.take(Kind.invalid, scanner.text.length);
  scanner.incomplete = true;
}
