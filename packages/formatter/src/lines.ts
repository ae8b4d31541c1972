import { joinsLines, Kind, startsLoop, type Range, type Tokens } from "@ubx/lexer";
import { isSpaced, roleOf, type Role } from "./spacing.ts";

/** A line, in the three cells that are aligned with those of its neighbours. */
export interface Line {
  indent: number;
  blankBefore: boolean;
  /** What stands before the `=` of an attribute or an entry that ends on this line. */
  key?: string;
  code: string;
  /** A comment after the code. */
  comment?: string;
}

interface OpenBracket {
  readonly isLoop: boolean;
  /** The indent of the line that holds the opener. */
  readonly indent: number;
  /** Whether a line end ends an item here, so that a line which goes on needs more indent to show it. */
  readonly byLine: boolean;
}

/** The author's lines, with the standard indent and spacing. Strings and comments are copied as they are. */
export function splitLines(text: string, tokens: Tokens): Line[] {
  return new LineSplitter(text, tokens).run();
}

class LineSplitter {
  readonly #text: string;
  readonly #tokens: Tokens;
  readonly #lines: Line[] = [];
  readonly #outside: OpenBracket[] = [];
  #bracket: OpenBracket = { indent: -1, byLine: true, isLoop: false };
  #line: Line = { indent: 0, blankBefore: false, code: "" };
  /** How many brackets were open where the line began. */
  #lineDepth = 0;
  #lineHasTokens = false;
  /** Where the last token or comment ended. */
  #position = 0;
  #nextComment = 0;
  #role: Role | undefined;
  #kind = "";
  #afterComment = false;

  constructor(text: string, tokens: Tokens) {
    this.#text = text;
    this.#tokens = tokens;
  }

  run(): Line[] {
    const { kinds, starts, ends, partners } = this.#tokens;
    for (let index = 0; index < kinds.length; index++) {
      const kind = kinds.charAt(index);
      if (kind === Kind.newline) continue;
      const last = kind === Kind.templateOpen ? (partners[index] ?? index) : index;
      const start = starts[index] ?? 0;
      this.#commentsBefore(start);
      this.#token(index, kind, start, ends[last] ?? 0);
      index = last;
    }
    this.#commentsBefore(this.#text.length);
    this.#endLine();
    return this.#lines;
  }

  #commentsBefore(offset: number): void {
    const { comments } = this.#tokens;
    for (let next = comments[this.#nextComment]; next && next.start < offset; next = comments[++this.#nextComment]) {
      // A comment inside a string's `${}` was copied with the string.
      if (next.start >= this.#position) this.#comment(next);
    }
  }

  #comment({ start, end }: Range): void {
    this.#moveTo(start);
    const line = this.#line;
    const written = this.#text.slice(start, end);
    if (line.code !== "" && !written.startsWith("/*")) line.comment = written;
    else line.code += line.code === "" ? written : ` ${written}`;
    this.#position = end;
    this.#afterComment = true;
  }

  #token(index: number, kind: string, start: number, end: number): void {
    const { kinds } = this.#tokens;
    this.#moveTo(start);
    const line = this.#line;
    const bracket = this.#bracket;
    const goesOn = joinsLines(kind) || joinsLines(this.#kind);
    if (!this.#lineHasTokens && bracket.byLine && !goesOn) this.#role = undefined;
    const role = roleOf(kind, this.#role, bracket.isLoop);
    const closes = role === "close" || role === "close-brace";
    if (!this.#lineHasTokens) {
      line.indent += closes ? -1 : bracket.byLine && goesOn ? 1 : 0;
      if (closes && line.code === "") line.blankBefore = false;
    }

    // Without its space, `1 .0` would become a fraction.
    const wouldFuse =
      kind === "." && this.#kind === Kind.number && kinds[index + 1] === Kind.number && start > this.#position;
    const written = this.#text.slice(start, end);
    if (
      kind === "=" &&
      line.key === undefined &&
      this.#outside.length === this.#lineDepth &&
      line.indent > bracket.indent
    ) {
      line.key = line.code;
      line.code = written;
    } else if (line.code !== "" && (this.#afterComment || wouldFuse || isSpaced(this.#role, role)))
      line.code += ` ${written}`;
    else line.code += written;

    if (closes) this.#bracket = this.#outside.pop() ?? bracket;
    else if (role === "open" || role === "open-brace") {
      const isLoop = kind !== "(" && startsLoop(kinds, index);
      this.#outside.push(bracket);
      this.#bracket = { indent: line.indent, byLine: kind === "{" && !isLoop, isLoop };
    }
    this.#position = end;
    this.#role = role;
    this.#kind = kind;
    this.#lineHasTokens = true;
    this.#afterComment = false;
  }

  /** Starts a new line if the author did so before `offset`. */
  #moveTo(offset: number): void {
    let lineEnds = 0;
    for (let at = this.#position; at < offset; at++) if (this.#text.charCodeAt(at) === 10) lineEnds++;
    if (lineEnds === 0) return;
    const depth = this.#outside.length;
    const afterBlock = this.#lineHasTokens && depth === 0 && this.#kind === "}";
    const afterOpener = this.#lineHasTokens && (this.#role === "open" || this.#role === "open-brace");
    this.#endLine();
    const blankBefore = this.#lines.length > 0 && (afterBlock || (lineEnds > 1 && !afterOpener));
    this.#line = { indent: this.#bracket.indent + 1, blankBefore, code: "" };
    this.#lineDepth = depth;
    this.#lineHasTokens = false;
  }

  #endLine(): void {
    const line = this.#line;
    if (line.key !== undefined && this.#outside.length > this.#lineDepth) {
      line.code = `${line.key} ${line.code}`;
      line.key = undefined;
    }
    if (line.code !== "") this.#lines.push(line);
  }
}
