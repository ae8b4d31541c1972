import { isBlockKeyword } from "./block-kinds.ts";
import { isName, Kind, type TokenList } from "./tokens.ts";

/** For each opener, the index of its closer. There is no answer if the brackets do not pair up. */
export function pairBrackets(kinds: string): Int32Array | undefined {
  const partners = new Int32Array(kinds.length);
  const open: number[] = [];
  for (let index = 0; index < kinds.length; index++) {
    const kind = kinds.charAt(index);
    switch (kind) {
      case "(":
      case "[":
      case "{":
      case Kind.templateOpen:
      case Kind.valueOpen:
      case Kind.directiveOpen:
        open.push(index);
        break;
      case ")":
      case "]":
      case "}":
      case Kind.templateClose: {
        const opener = open.pop();
        if (opener === undefined) return undefined;
        if ((kinds[opener] === "(") !== (kind === ")") || (kinds[opener] === "[") !== (kind === "]")) return undefined;
        partners[opener] = index;
      }
    }
  }
  return open.length === 0 ? partners : undefined;
}

/** The width of the white space that starts the line on which a token is the first. */
export function indentOf(text: string, { starts }: TokenList, index: number): number {
  const line = text.lastIndexOf("\n", (starts[index] ?? 0) - 1) + 1;
  let width = 0;
  for (let at = line; text[at] === " " || text[at] === "\t"; at++) width += text[at] === "\t" ? 4 : 1;
  return width;
}

/**
 * The tokens at which top-level blocks start, judged by their look alone: a keyword, labels and a `{`, on a line that
 * is indented no further than the last such line.
 */
export function blockStarts(text: string, tokens: TokenList): number[] {
  const { kinds, starts, ends } = tokens;
  const found: number[] = [];
  let outer = { indent: Infinity, keyword: "" };
  for (const { index: match, 0: header } of kinds.matchAll(/(?:^|\n)is{0,3}\{/g)) {
    const index = isName(header[0]) ? match : match + 1;
    const keyword = text.slice(starts[index], ends[index]);
    const labelled = kinds[index + 1] === Kind.string;
    if (!isBlockKeyword(keyword) || labelled === (keyword === "moved" || keyword === "removed")) continue;
    const indent = indentOf(text, tokens, index);
    if (indent > outer.indent || (keyword === "output" && outer.keyword === "interface")) continue;
    outer = { indent, keyword };
    found.push(index);
  }
  return found;
}

/** Whether a top-level block lies inside another, as when one brace is missing and a later one is spare. */
export function swallowsBlock(text: string, tokens: TokenList, partners: Int32Array): boolean {
  const { kinds, starts, ends } = tokens;
  let close = -1;
  let outerKeyword = "";
  for (let brace = kinds.indexOf("{"); brace >= 0; brace = kinds.indexOf("{", brace + 1)) {
    const isNested = brace < close;
    if (!isNested) close = partners[brace] ?? 0;
    let first = brace - 1;
    while (kinds[first] === Kind.string) first--;
    if (first === brace - 1) continue;
    const keyword = text.slice(starts[first], ends[first]);
    if (!isNested) outerKeyword = keyword;
    else if (text[(starts[first] ?? 0) - 1] === "\n" && isBlockKeyword(keyword) && outerKeyword !== "interface")
      return true;
  }
  return false;
}
