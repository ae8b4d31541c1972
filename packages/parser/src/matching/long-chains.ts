import { tokenAt, type Piece } from "./pieces.ts";
import { matchShape } from "./shapes.ts";

/** A piece in which each long run of `operator operand` is the one token `K`. */
export interface FoldedPiece extends Piece {
  /** The links of each run, by the place of its `K`. */
  readonly runs?: ReadonlyMap<number, readonly Piece[]>;
}

/** No link is longer, unless it is past the limits on steps and nesting. */
const MAX_LINK = 1000;

/** Ohm needs kilobytes for each token, so a chain of many operators is given to it one link at a time. */
export function foldChains(piece: Piece): FoldedPiece {
  const runs = new Map<number, Piece[]>();
  const tokens: number[] = [];
  let shape = "";
  let afterLink = false;
  for (const { index, 0: part } of piece.shape.matchAll(/[-Q|&EN<L>G+*/%!]*(?:\.\*|[^-Q|&EN<L>G+*/%]){0,2000}/g)) {
    const own = piece.tokens.slice(index, index + part.length);
    const isLink = part.length < MAX_LINK && !part.includes("?") && matchShape("link", part).rule !== undefined;
    // The first link of a run stays, since its `-` may be a prefix.
    if (isLink && afterLink) {
      if (!shape.endsWith("K")) {
        runs.set(shape.length, []);
        shape += "K";
        tokens.push(tokenAt(piece, index));
      }
      runs.get(shape.length - 1)?.push({ shape: part, tokens: own, end: tokenAt(piece, index + part.length) });
    } else {
      shape += part;
      for (const token of own) tokens.push(token);
    }
    afterLink = isLink;
  }
  return { shape, tokens, end: piece.end, runs };
}
