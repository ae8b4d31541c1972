import { builders } from "prettier/doc";
import { commentLines } from "./quote.ts";
import { type Doc, print, type Syntax, typeDoc } from "./syntax.ts";

const { hardline, indent, join } = builders;

export function constant(name: string, value: Syntax, annotation?: string): Doc {
  return ["const ", name, annotation === undefined ? "" : [": ", typeDoc(annotation)], " = ", value.doc, ";"];
}

export function statement(value: Syntax): Doc {
  return [value.leadingBrace ? ["(", value.doc, ")"] : value.doc, ";"];
}

export function lines(docs: readonly Doc[]): Doc {
  return join(hardline, [...docs]);
}

export function block(head: Doc, body: readonly Doc[]): Doc {
  return body.length === 0 ? [head, " {}"] : [head, " {", indent([hardline, lines(body)]), hardline, "}"];
}

export function described(description: string | undefined, doc: Doc): Doc {
  return lines([...commentLines(description ?? ""), doc]);
}

/** Statements with an empty line between groups, and around each one that takes several lines. */
export function paragraphs(groups: readonly (readonly Doc[])[], depth = 0): Doc[] {
  const result: Doc[] = [];
  for (const statements of groups) {
    let apart = true;
    for (const doc of statements) {
      const tall = print(doc, 120 - 4 * depth).includes("\n");
      if (result.length > 0 && (apart || tall)) result.push("");
      result.push(doc);
      apart = tall;
    }
  }
  return result;
}
