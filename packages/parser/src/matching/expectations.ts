import { Kind } from "@ubx/lexer";
import type { Mismatch, StartRule } from "./shapes.ts";

export interface Explanation {
  readonly message: string;
  readonly help?: string;
}

/** What must follow a piece that is complete. */
const endings: Readonly<Record<StartRule, string>> = {
  statement: "the end of the line",
  entry: "`,` or the end of the line",
  argument: "`,` or `)`",
  item: "`,` or `]`",
  expression: "the end of the expression",
  link: "an operator",
  subscript: "`]`",
  listFor: "`if` or `]`",
  objectFor: "`if` or `}`",
  directive: "`}`",
};

/** Ohm lists all that could come next. These say it best, and the first that applies is used. */
const wordings: readonly (readonly [expected: string, words: string])[] = [
  ["a value", "a value"],
  ["`endfor`", "`if`, `else`, `endif`, `for` or `endfor`"],
  ["a name", "a name"],
  ["`in`", "`in`"],
  ["`=>`", "`=>`"],
  ['"="', "`=`"],
  ['":"', "`:`"],
  ['"{"', "`{`"],
];

/** Puts a failed match into words. `found` describes the token at which it failed, and `text` is that token. */
export function explain(rule: StartRule, shape: string, mismatch: Mismatch, found: string, text: string): Explanation {
  const { position, expected } = mismatch;
  let words = wordings.find(([item]) => expected.includes(item))?.[1] ?? endings[rule];
  if (rule === "statement" && position === 0) words = "an attribute or a block";
  if (rule === "statement" && position === 1) words = "`=` or `{`";
  if (rule === "entry" && position === 0) words = "a key";
  return { message: `expected ${words}, but found ${found}`, help: advice(rule, shape, position, text) };
}

const wordOperators = new Map([
  ["and", "&&"],
  ["or", "||"],
]);

function advice(rule: StartRule, shape: string, position: number, text: string): string | undefined {
  const [before, kind] = [shape[position - 1] ?? "", shape[position]];
  if (rule === "statement" && position === 0 && kind === Kind.string) return "an attribute's name takes no quotes";
  if (rule === "statement" && position === 1 && kind === ":") return "set an attribute with `=`";
  if (rule === "statement" && kind === ",") return "a line end or `;` ends an attribute, and no comma is needed";
  if (rule === "statement" && kind === Kind.templateOpen && !shape.includes("="))
    return "a label is plain text in quotes";
  if (rule === "entry" && kind === "{" && position === 1) return "inside an object, write `name = { ... }`";
  if (kind === "~") return "`~` stands right before a reference, as in `~unit.TYPE.NAME.id`";
  if (wordOperators.has(text)) return `write \`${wordOperators.get(text)}\``;
  if (kind === undefined && /[-+*/%<>LGEN]/.test(before))
    return "to go on in the next line, put the expression in parentheses";
  if (kind === "=" && position > 2 && shape[1] === "=") return "to compare two values, write `==`";
  return undefined;
}
