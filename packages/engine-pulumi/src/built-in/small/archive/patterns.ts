// The patterns of `excludes`, as Go's doublestar library reads them.

const TOKEN = /(?<=^|[/{,])\*\*\/|\/\*\*(?=$|[,}])|(?<=^|[{,])\*\*(?=$|[,}])|\*+|\[[!^]?(?:\\.|[^\]\\])+\]|\\.|./gsu;

const WILDCARDS: ReadonlyMap<string, string> = new Map([
  ["**/", "(?:.*/)?"],
  ["/**", "(?:/.*)?"],
  ["?", "[^/]"],
]);

const literal = (character: string): string => `\\u{${character.codePointAt(0)?.toString(16)}}`;

function characterClass(token: string): string {
  const [, negation, members = ""] = /^\[([!^]?)(.+)\]$/su.exec(token) ?? [];
  const listed = members.replace(/\\?(.)/gsu, (whole, character: string) => (whole === "-" ? "-" : literal(character)));
  return `(?!/)[${negation ? "^" : ""}${listed}]`;
}

/** Nothing if the pattern is malformed. */
export function patternOf(pattern: string): RegExp | undefined {
  let [source, depth] = ["", 0];
  for (const { 0: token, index } of pattern.matchAll(TOKEN)) {
    if (token === "[" || token === "\\") return undefined;
    const isAlone = /^$|[{,]$/.test(pattern.slice(0, index)) && /^$|^[,}]/.test(pattern.slice(index + token.length));
    if (WILDCARDS.has(token)) source += WILDCARDS.get(token);
    else if (token.startsWith("*")) source += token === "**" && isAlone ? ".*" : "[^/]*";
    else if (token.startsWith("[")) source += characterClass(token);
    else if (token === "{") [source, depth] = [`${source}(?:`, depth + 1];
    else if (token === "}" && depth > 0) [source, depth] = [`${source})`, depth - 1];
    else source += token === "," && depth > 0 ? "|" : literal(token.replace(/^\\/, ""));
  }
  try {
    return new RegExp(`^(?:${source})$`, "su");
  } catch {
    return undefined;
  }
}
