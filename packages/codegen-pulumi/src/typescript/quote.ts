// Every piece of a user's text enters the generated code through this file.

/** What an editor would hide, reorder or change. */
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

const SHORT: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

function escapeCharacter(character: string): string {
  const digits = (character.codePointAt(0) ?? 0).toString(16);
  return SHORT[character] ?? (digits.length > 4 ? `\\u{${digits}}` : `\\u${digits.padStart(4, "0")}`);
}

/** The text as it stands between two delimiters. With `lines`, a line break stays one. */
export function escape(text: string, delimiter: '"' | "'" | "`", lines = false): string {
  const special = delimiter === "`" ? /[\\`]|\$(?=\{)/g : delimiter === '"' ? /[\\"]/g : /[\\']/g;
  return text
    .replace(special, "\\$&")
    .replace(INVISIBLE, (character) => (lines && character === "\n" ? character : escapeCharacter(character)));
}

export function quote(text: string): string {
  const delimiter = text.includes('"') && !text.includes("'") ? "'" : '"';
  return delimiter + escape(text, delimiter) + delimiter;
}

/** Letters that Unicode added lately are left out, because a compiler may not know them yet. */
const IDENTIFIER =
  /^(?!\d)(?:[\w$]|(?=\p{L})[\u00c0-\u024f\u0391-\u03c9\u0400-\u04ff\u3041-\u3096\u30a1-\u30fa\u4e00-\u9fa5\uac00-\ud7a3])+$/u;

export function isIdentifier(text: string): boolean {
  return IDENTIFIER.test(text);
}

/** A key of an object literal. Written plainly or in quotes, `__proto__` would set the prototype. */
export function propertyKey(name: string): string {
  if (name === "__proto__") return `[${quote(name)}]`;
  return isIdentifier(name) ? name : quote(name);
}

/** The text of a documentation comment. Nothing in it ends the comment, or reads as a directive to a compiler. */
export function commentText(text: string): string {
  return text
    .trim()
    .split(/\r\n|[\n\r]/)
    .map((line) =>
      line
        .trimEnd()
        .replace(INVISIBLE, escapeCharacter)
        .replaceAll("*/", "*\\/")
        .replace(/@(?=ts-|jsx|__)/g, "\\@"),
    )
    .join("\n");
}
