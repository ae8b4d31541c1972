// Reads OpenTofu's CLI configuration, which is HCL or JSON, just far enough to find blocks and strings by name.

/** A name or a string, or all that stands between a pair of brackets or braces. */
export type Item = string | readonly Item[];

const TOKEN = /#.*|\/\/.*|\/\*[^]*?\*\/|"(?:[^"\\]|\\.)*"|[\w.-]+|[[\]{}]/g;
const COMMENT = /^[#/]/;

function unquoted(token: string): string {
  if (!token.startsWith('"')) return token;
  try {
    return String(JSON.parse(token));
  } catch {
    return token.slice(1, -1);
  }
}

/** It accepts any text, because OpenTofu itself reports a configuration that is wrong. */
export function parseSettings(text: string): readonly Item[] {
  const top: Item[] = [];
  const open = [top];
  for (const token of text.match(TOKEN) ?? []) {
    const current = open.at(-1) ?? top;
    if (token === "{" || token === "[") {
      const group: Item[] = [];
      current.push(group);
      open.push(group);
    } else if (token === "}" || token === "]") open.pop();
    else if (!COMMENT.test(token)) current.push(unquoted(token));
  }
  return top;
}

const isGroup = (item: Item): item is readonly Item[] => typeof item !== "string";

const valuesOf = (body: readonly Item[], name: string): Item[] => body.filter((_, index) => body[index - 1] === name);

/** JSON may put the blocks of one name in a list. */
export function blocksIn(body: readonly Item[], name: string): (readonly Item[])[] {
  return valuesOf(body, name)
    .filter(isGroup)
    .flatMap((group) => (group.length > 0 && group.every(isGroup) ? group : [group]));
}

/** The value of an attribute that is a string or a list of strings. */
export function stringsIn(body: readonly Item[], name: string): string[] {
  return valuesOf(body, name)
    .flat()
    .filter((item) => typeof item === "string");
}

/** The blocks of one keyword that have a label. In JSON, the labels are the keys of the keyword's object. */
export function labelledIn(body: readonly Item[], keyword: string): [label: string, body: readonly Item[]][] {
  const pairsIn = (items: readonly Item[]): [string, readonly Item[]][] =>
    items.flatMap((label, index) => {
      const group = items[index + 1];
      return !isGroup(label) && group !== undefined && isGroup(group) ? [[label, group]] : [];
    });
  const inHcl = body.flatMap((item, index) => (item === keyword ? pairsIn(body.slice(index + 1, index + 3)) : []));
  return [...inHcl, ...blocksIn(body, keyword).flatMap(pairsIn)];
}
