import { asString } from "../arguments.ts";
import { define } from "../definition.ts";
import { EvaluationError } from "../errors.ts";
import { checkDepth, checkElements } from "../limits.ts";
import { readNumber } from "../numbers/parse.ts";
import type { Dynamic } from "../value.ts";

export function jsondecode(value: unknown): Dynamic {
  const json = asString(value, "jsondecode: the argument").replace(/^\ufeff/, "");
  const numbers = survey(json);
  const decoded = parse(json);
  for (const literal of numbers) readNumber(literal, "jsondecode");
  // A reviver is slow, so it runs only where there may be a negative zero to mend.
  return numbers.some((literal) => Object.is(Number(literal), -0))
    ? JSON.parse(json, (_, item: unknown) => (item === 0 ? 0 : item))
    : decoded;
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    // The parser's own message quotes the text.
    const message = "jsondecode: the text is not valid JSON";
    throw new EvaluationError(message, `${message}: ${String(error).replace(/^SyntaxError: /, "")}`);
  }
}

/** Refuses text that holds too much, before anything is built. Returns its numbers as they are written. */
function survey(json: string): string[] {
  const tokens = /["[\]{},]|-?\d[\d.eE+-]*/g;
  const numbers: string[] = [];
  let depth = 0;
  let elements = 0;
  for (let token = tokens.exec(json)?.[0]; token; token = tokens.exec(json)?.[0]) {
    if (token === '"') tokens.lastIndex = endOfString(json, tokens.lastIndex);
    else if (token === "[" || token === "{") checkDepth(++depth, "jsondecode: the result");
    else if (token === "]" || token === "}") depth--;
    else if (token === ",") elements++;
    else numbers.push(token);
    if ((token === "[" || token === "{") && !closesAt(json, tokens.lastIndex)) elements++;
    checkElements(Math.max(elements, numbers.length), "jsondecode: the result");
  }
  return numbers;
}

function endOfString(json: string, start: number): number {
  let at = start;
  while (at < json.length && json[at] !== '"') at += json[at] === "\\" ? 2 : 1;
  return at + 1;
}

function closesAt(json: string, offset: number): boolean {
  const closing = /\s*[\]}]/y;
  closing.lastIndex = offset;
  return closing.test(json);
}

export const jsonDecodingFunctions = {
  jsondecode: define(jsondecode, { text: "string" }, "any", { summary: "The value of JSON text." }),
};
