import { isName, joinsLines, Kind, type Tokens } from "@ubx/lexer";

/** A statement, or an item between brackets: the unit of matching, and of recovery from a mistake. */
export interface Piece {
  /** The kinds of its tokens, without line ends or anything between brackets. */
  readonly shape: string;
  /** The token for each character of the shape. */
  readonly tokens: readonly number[];
  /** The token after it: a separator, a closer, or one past the last. */
  readonly end: number;
}

/** What ends a piece: nothing, a `,`, a line end or `;`, or any of the three. */
export type Separators = "none" | "items" | "statements" | "entries";

/** The piece that starts at `from`, and ends at a separator or at `to`. */
export function cutPiece({ kinds, partners }: Tokens, from: number, to: number, separators: Separators): Piece {
  const byLine = separators === "statements" || separators === "entries";
  const byComma = separators === "items" || separators === "entries";
  const tokens: number[] = [];
  let shape = "";
  let index = from;
  for (; index < to; index++) {
    const kind = kinds.charAt(index);
    if (kind === Kind.newline) {
      if (byLine && shape !== "" && !continues(kinds, index)) break;
      continue;
    }
    if ((kind === "," && byComma) || (kind === ";" && byLine)) break;
    shape += kind;
    tokens.push(index);
    const closer = partners[index];
    if (closer) {
      shape += kinds.charAt(closer);
      tokens.push((index = closer));
    }
  }
  return { shape, tokens, end: index };
}

/** Whether an expression goes on over a line end. It never takes in the next attribute, even if it is unfinished. */
function continues(kinds: string, newline: number): boolean {
  if (joinsLines(kinds[newline + 1])) return true;
  return joinsLines(kinds[newline - 1]) && !(isName(kinds[newline + 1]) && kinds[newline + 2] === "=");
}

/** The token at a place in a piece's shape. */
export function tokenAt(piece: Piece, position: number): number {
  return piece.tokens[position] ?? piece.end;
}

/** Whether a piece that follows a broken one is most likely the rest of it, since it does not start like its own. */
export function isRemainder({ shape }: Piece): boolean {
  return !/^.[=:]|^i[sn]$|^is*\{\}/.test(shape);
}
