import { limits, type Code } from "@ubx/diagnostics";
import { blockStarts, indentOf, pairBrackets } from "./brackets.ts";
import type { Scanner } from "./scanner.ts";
import { TokenBuffer } from "./token-buffer.ts";
import { closerOf, Kind, type TokenList } from "./tokens.ts";

const openerOf: Readonly<Record<string, string | undefined>> = { ")": "(", "]": "[", "}": "{" };

interface Open {
  readonly index: number;
  readonly closer: string;
  /** The indent of the line that holds the opener. */
  readonly indent: number;
}

/**
 * Makes brackets pair up, and reports each one that did not. Each top-level block is mended by itself: counting says
 * which kind of bracket is missing or spare, and the indent says where.
 */
export function repairBrackets(scanner: Scanner, tokens: TokenList): TokenList {
  const output = new TokenBuffer(tokens.kinds.length);
  let from = 0;
  for (const to of [...blockStarts(scanner.text, tokens), tokens.kinds.length]) {
    new Repair(scanner, tokens, output, from, to).run();
    from = to;
  }
  return output.finish();
}

class Repair {
  readonly #scanner: Scanner;
  readonly #tokens: TokenList;
  readonly #output: TokenBuffer;
  readonly #from: number;
  readonly #to: number;
  readonly #open: Open[] = [];
  /** For each closer, how many more there are than openers. */
  readonly #spare = new Map<string, number>();
  /** For the first token of a line, the closer that ends the further-indented lines below it. */
  readonly #closedBy = new Map<number, string>();
  #line = { first: 0, indent: 0 };

  constructor(scanner: Scanner, tokens: TokenList, output: TokenBuffer, from: number, to: number) {
    this.#scanner = scanner;
    this.#tokens = tokens;
    this.#output = output;
    this.#from = from;
    this.#to = to;
  }

  run(): void {
    const { kinds } = this.#tokens;
    if (pairBrackets(kinds.slice(this.#from, this.#to))) return this.#copy(this.#from, this.#to);
    this.#survey();
    this.#startLine(this.#from);
    for (let index = this.#from; index < this.#to; index = this.#next(index)) {
      const kind = kinds.charAt(index);
      if (kind === Kind.newline) this.#endLine(index);
      else if (openerOf[kind]) this.#close(index, kind);
      else {
        const closer = kind === Kind.templateOpen ? undefined : closerOf[kind];
        if (closer) this.#open.push({ index, closer, indent: this.#line.indent });
        this.#copy(index, this.#next(index));
      }
    }
    this.#abandonWhile(() => true);
  }

  /** The token after this one, or after the whole of a string, whose own brackets always pair up. */
  #next(index: number): number {
    let depth = 0;
    do {
      const kind = this.#tokens.kinds[index++];
      depth += kind === Kind.templateOpen ? 1 : kind === Kind.templateClose ? -1 : 0;
    } while (depth > 0);
    return index;
  }

  #survey(): void {
    const { kinds } = this.#tokens;
    const above: { first: number; indent: number }[] = [];
    for (let index = this.#from; index < this.#to; index = this.#next(index)) {
      const kind = kinds.charAt(index);
      const closer = kind === Kind.templateOpen ? undefined : closerOf[kind];
      if (closer) this.#count(closer, -1);
      else if (openerOf[kind]) this.#count(kind, 1);
      if (index > this.#from && kinds[index - 1] !== Kind.newline) continue;
      const indent = indentOf(this.#scanner.text, this.#tokens, index);
      let indented = false;
      for (let line = above.at(-1); line && line.indent >= indent; line = above.at(-1)) {
        if (indented && line.indent === indent && openerOf[kind]) this.#closedBy.set(line.first, kind);
        indented = true;
        above.pop();
      }
      above.push({ first: index, indent });
    }
  }

  #count(closer: string, change: number): void {
    this.#spare.set(closer, this.#spareOf(closer) + change);
  }

  #spareOf(closer: string): number {
    return this.#spare.get(closer) ?? 0;
  }

  #startLine(first: number): void {
    this.#line = { first, indent: indentOf(this.#scanner.text, this.#tokens, first) };
  }

  #endLine(newline: number): void {
    this.#supplyOpener(newline);
    if (newline + 1 < this.#to) {
      this.#startLine(newline + 1);
      const { indent } = this.#line;
      const first = this.#tokens.kinds[newline + 1];
      const isLeft = (open: Open) => indent < open.indent || (indent === open.indent && !openerOf[first ?? ""]);
      this.#abandonWhile((open) => this.#spareOf(open.closer) < 0 && isLeft(open) && !this.#isFlush(open));
    } else this.#abandonWhile(() => true);
    this.#copy(newline, newline + 1);
  }

  /** Whether a block's body is written without indent, so that the indent says nothing of where it ends. */
  #isFlush(open: Open): boolean {
    return open === this.#open[0] && open.closer === "}" && this.#line.indent === open.indent;
  }

  /** A line that opens nothing, above indented lines and a spare closer, has lost its opener. */
  #supplyOpener(newline: number): void {
    const { first, indent } = this.#line;
    const closer = this.#closedBy.get(first);
    if (!closer || this.#spareOf(closer) <= 0 || (this.#open.at(-1)?.index ?? -1) >= first) return;
    // A line such as `}` that closes the bracket around it is followed by a spare closer, and lacks nothing.
    if (openerOf[this.#tokens.kinds.charAt(first)]) return;
    const opener = openerOf[closer] ?? "";
    this.#report(newline - 1, `a \`${opener}\` is missing from this line`);
    this.#supply(opener);
    this.#open.push({ index: newline - 1, closer, indent });
    this.#count(closer, -1);
  }

  #close(index: number, kind: string): void {
    const isSpare = this.#spareOf(kind) > 0;
    if (!isSpare) this.#abandonWhile((open) => open.closer !== kind);
    const open = this.#open.at(-1);
    if (open && open.closer !== kind && this.#spareOf(open.closer) < 0) {
      this.#report(index, `expected \`${open.closer}\`, but found \`${kind}\``);
      this.#count(kind, -1);
      this.#count(open.closer, 1);
      this.#supply(open.closer);
      this.#open.pop();
    } else if (open?.closer !== kind || (isSpare && this.#isMisplaced(index, open))) {
      this.#report(index, `this \`${kind}\` closes nothing`, "remove it, or add the bracket that it should close");
      this.#count(kind, -1);
      this.#output.push(Kind.invalid, this.#tokens.starts[index] ?? 0, this.#tokens.ends[index] ?? 0);
    } else {
      this.#open.pop();
      this.#copy(index, index + 1);
    }
  }

  /** Whether the indent speaks against a closer: its line is indented too far, or the body goes on below it. */
  #isMisplaced(index: number, open: Open): boolean {
    if (open.index < this.#line.first && this.#line.indent > open.indent) return true;
    if (index + 2 >= this.#to || this.#tokens.kinds[index + 1] !== Kind.newline) return false;
    return indentOf(this.#scanner.text, this.#tokens, index + 2) > open.indent;
  }

  /** Closes brackets that the text leaves open. Those that end at one place are one mistake. */
  #abandonWhile(isAbandoned: (open: Open) => boolean): void {
    // Text that could not be read may hold the closer.
    let explained = this.#output.kind(this.#output.length - 1) === Kind.invalid;
    for (let open = this.#open.at(-1); open && isAbandoned(open); open = this.#open.at(-1)) {
      if (!explained) this.#reportUnclosed(open);
      explained = true;
      this.#supply(open.closer);
      this.#count(open.closer, 1);
      this.#open.pop();
    }
  }

  #supply(kind: string): void {
    const at = this.#output.end(this.#output.length - 1);
    this.#output.push(kind, at, at);
  }

  #copy(from: number, to: number): void {
    const { kinds, starts, ends } = this.#tokens;
    for (let index = from; index < to; index++)
      this.#output.push(kinds.charAt(index), starts[index] ?? 0, ends[index] ?? 0);
  }

  #reportUnclosed({ index, closer }: Open): void {
    if (this.#open.length > limits.nesting + 1) {
      this.#report(index, `this is nested more than ${limits.nesting} levels deep`, undefined, "limit-exceeded");
    } else this.#report(index, `this \`${openerOf[closer]}\` is never closed`, `add the \`${closer}\` that ends it`);
  }

  #report(index: number, message: string, help?: string, code?: Code): void {
    const { starts, ends } = this.#tokens;
    this.#scanner.report({ start: starts[index] ?? 0, end: ends[index] ?? 0, message, help, code });
  }
}
