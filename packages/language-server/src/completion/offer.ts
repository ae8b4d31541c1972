import type { Range } from "@ubx/lexer";
import type { CompletionItem } from "vscode-languageserver";

/** A completion, before it is given its place in the text. */
export interface Offer extends Pick<
  CompletionItem,
  "label" | "kind" | "detail" | "documentation" | "filterText" | "data"
> {
  /** By default the label. */
  readonly text?: string;
  /** For an editor that takes snippets. */
  readonly snippet?: string;
  /** The lower comes first. Among equals, the order of the list holds. */
  readonly rank?: number;
  readonly deprecated?: boolean;
  /** Where a `~` has to be added as well. */
  readonly sigilAt?: number;
  /** The next step has offers of its own, so the editor should ask again. */
  readonly leadsOn?: boolean;
}

export interface Offers {
  readonly offers: readonly Offer[];
  /** What they replace. By default the word under the cursor. */
  readonly range?: Range;
  /** There are more, which further letters will bring. */
  readonly incomplete?: boolean;
}

export const NOTHING: Offers = { offers: [] };

export const escapeSnippet = (text: string): string => text.replace(/[\\$}]/g, "\\$&");

/** Offers texts: the inside of the string that the cursor is in, or else whole strings. */
export function asTexts(offers: readonly Offer[], quoted: (Range & { readonly closed: boolean }) | undefined): Offers {
  const spelt = offers.map((offer) => {
    const whole = JSON.stringify(offer.label).replace(/[$%]\{/g, (mark) => mark.charAt(0) + mark);
    return { ...offer, text: quoted ? whole.slice(1, quoted.closed ? -1 : undefined) : whole };
  });
  return { offers: spelt, range: quoted };
}
