import { asString } from "../arguments.ts";
import { define } from "../definition.ts";
import { TextBuilder } from "../strings/builder.ts";
import { compilePattern } from "./program.ts";
import { groupText, matchesOf } from "./search.ts";

/** Text, or the numbers of groups, of which the first that took part is meant. */
type Piece = string | readonly number[];

/** `search` is a pattern if it stands between slashes. Then `$1`, `${name}` and `$$` have a meaning in `replacement`. */
export function replace(value: unknown, search: unknown, replacement: unknown): string {
  const text = asString(value, "replace: the text");
  const sought = asString(search, "replace: what to look for");
  const substitute = asString(replacement, "replace: the replacement");
  const result = new TextBuilder("replace: the result");
  if (sought.length > 1 && sought.startsWith("/") && sought.endsWith("/")) {
    replacePattern(text, sought.slice(1, -1), substitute, result);
  } else if (sought === "") {
    for (const character of text) result.add(substitute + character);
    result.add(substitute);
  } else {
    let copied = 0;
    for (let at = text.indexOf(sought); at >= 0; at = text.indexOf(sought, copied)) {
      result.add(text.slice(copied, at) + substitute);
      copied = at + sought.length;
    }
    result.add(text.slice(copied));
  }
  return result.toString();
}

function replacePattern(text: string, pattern: string, template: string, result: TextBuilder): void {
  const program = compilePattern(pattern, "replace");
  const pieces = piecesOf(template, program.names);
  let copied = 0;
  for (const match of matchesOf(program, text)) {
    result.add(text.slice(copied, match.start));
    for (const piece of pieces) {
      const texts = typeof piece === "string" ? [piece] : piece.map((group) => groupText(text, match, group));
      result.add(texts.find((candidate) => candidate !== null) ?? "");
    }
    copied = match.end;
  }
  result.add(text.slice(copied));
}

/** A name is as long as it can be, so `$1x` is the group "1x". A group that does not exist is empty. */
function piecesOf(template: string, names: readonly string[]): Piece[] {
  return template.split(/\$(\$|[\p{L}\p{Nd}_]+|\{[\p{L}\p{Nd}_]+\})/u).map((part, at) => {
    if (at % 2 === 0 || part === "$") return part;
    const name = part.replace(/[{}]/g, "");
    if (/^(0|[1-9]\d*)$/.test(name)) return [Number(name)];
    return names.flatMap((candidate, index) => (candidate === name ? [index + 1] : []));
  });
}

export const replaceFunctions = {
  replace: define(replace, { text: "string", search: "string", replacement: "string" }, "string", {
    summary: "Replaces each occurrence. A `search` between slashes is a pattern, and `$1` is then its first group.",
  }),
};
