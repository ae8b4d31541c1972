import { joinSpans, limits, type Span } from "@ubx/diagnostics";
import { Kind } from "@ubx/lexer";
import type { Expression, TemplatePart } from "../ast/expressions.ts";
import { child } from "../matching/shapes.ts";
import { buildLoop } from "./collections.ts";
import { buildExpression, readExpression } from "./expressions.ts";
import type { Match, Reader } from "./reader.ts";
import { styleOf, templateTexts } from "./template-text.ts";

/** Reads a string that is more than one token. */
export function readTemplate(reader: Reader, opener: number, span: Span): Expression {
  const style = styleOf(reader, opener);
  const texts = templateTexts(reader, opener, style);
  if (reader.closer(opener) === opener + 1 || reader.closer(opener) === opener + 2) {
    return { kind: "StringLiteral", span, value: texts.get(opener + 1) ?? "", style };
  }
  const parts = new PartReader(reader, opener, texts).all();
  return parts ? { kind: "Interpolation", span, parts, style } : { kind: "InvalidExpr", span };
}

/** Parts up to the end of the string, or up to an `else`, `endif` or `endfor`. */
interface Run {
  readonly parts: readonly TemplatePart[];
  readonly ending?: { readonly word: string; readonly span: Span };
}

/** Pairs the directives of one string. Each method gives nothing once a mistake has been reported. */
class PartReader {
  readonly #reader: Reader;
  readonly #texts: ReadonlyMap<number, string>;
  readonly #end: number;
  #next: number;

  constructor(reader: Reader, opener: number, texts: ReadonlyMap<number, string>) {
    this.#reader = reader;
    this.#texts = texts;
    this.#end = reader.closer(opener);
    this.#next = opener + 1;
  }

  all(): readonly TemplatePart[] | undefined {
    const run = this.#run();
    if (!run?.ending) return run?.parts;
    const { word, span } = run.ending;
    this.#reader.report(
      "syntax",
      span,
      `this \`%{ ${word} }\` has no \`%{ ${word === "endfor" ? "for" : "if"} }\` before it`,
    );
    return undefined;
  }

  #run(): Run | undefined {
    const reader = this.#reader;
    const parts: TemplatePart[] = [];
    while (this.#next < this.#end) {
      const token = this.#next;
      const last = reader.closer(token) || token;
      const span = reader.span(token, last);
      const kind = reader.tokens.kinds[token];
      this.#next = last + 1;
      if (kind === Kind.valueOpen) {
        parts.push({ kind: "TemplateValue", span, value: readExpression(reader, token + 1, last) });
      } else if (kind === Kind.directiveOpen) {
        const match = reader.match("directive", reader.cut(token + 1, last, "none"));
        if (!match) return undefined;
        if (match.tree.rule !== "filter" && match.tree.rule !== "loop")
          return { parts, ending: { word: match.tree.rule, span } };
        if (reader.depth >= limits.nesting) return void reader.tooDeep(span);
        reader.depth++;
        const part = match.tree.rule === "loop" ? this.#for(match, span) : this.#if(match, span);
        reader.depth--;
        if (!part) return undefined;
        parts.push(part);
      } else {
        const value = this.#texts.get(token);
        if (value) parts.push({ kind: "TemplateText", span, value });
      }
    }
    return { parts };
  }

  #if({ piece, tree }: Match, opening: Span): TemplatePart | undefined {
    const condition = buildExpression(this.#reader, piece, child(tree, 1));
    const first = this.#run();
    const last = first?.ending?.word === "else" ? this.#run() : first;
    const span = last && this.#close("if", opening, last);
    if (!first || !span) return undefined;
    return { kind: "TemplateIf", span, condition, whenTrue: first.parts, whenFalse: last === first ? [] : last.parts };
  }

  #for({ piece, tree }: Match, opening: Span): TemplatePart | undefined {
    const loop = buildLoop(this.#reader, piece, tree);
    const body = this.#run();
    const span = body && this.#close("for", opening, body);
    return span && { kind: "TemplateFor", span, ...loop, body: body.parts };
  }

  /** The span of a whole directive, if it ends as it should. */
  #close(word: string, opening: Span, { ending }: Run): Span | undefined {
    if (ending?.word === `end${word}`) return joinSpans(opening, ending.span);
    if (ending)
      this.#reader.report("syntax", ending.span, `expected \`%{ end${word} }\`, but found \`%{ ${ending.word} }\``);
    else
      this.#reader.report("syntax", opening, `this \`%{ ${word} }\` is never closed`, {
        help: `end it with \`%{ end${word} }\``,
      });
    return undefined;
  }
}
