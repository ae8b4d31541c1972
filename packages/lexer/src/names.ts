import { Kind } from "./tokens.ts";

const HYPHEN = 45;

export function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

function isAsciiLetter(code: number): boolean {
  return (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || code === 95;
}

/** Compiled on first use: Unicode classes cost a millisecond, and most files never need them. */
let anyScript: RegExp | undefined;

function endInAnyScript(text: string, start: number): number {
  // U+FFFD is reported once for the file, and must not break the name that holds it as well.
  anyScript ??= new RegExp(String.raw`[\p{ID_Start}_\uFFFD][\p{ID_Continue}\uFFFD-]*`, "uy");
  anyScript.lastIndex = start;
  return anyScript.test(text) ? anyScript.lastIndex : start;
}

/** Where the name at `start` ends, which is `start` if there is none. */
export function nameEnd(text: string, start: number): number {
  let end = start;
  let code = text.charCodeAt(end);
  if (isAsciiLetter(code)) {
    do code = text.charCodeAt(++end);
    while (isAsciiLetter(code) || isDigit(code) || code === HYPHEN);
  }
  if (code > 127) end = endInAnyScript(text, start);
  while (end > start && text.charCodeAt(end - 1) === HYPHEN) end--;
  return end;
}

/** Whether the text can be written as a bare name: letters of any script, digits, `_` and inner `-`. */
export function isIdentifier(text: string): boolean {
  return text !== "" && nameEnd(text, 0) === text.length;
}

/** The kind of the name between two offsets. */
export function nameKind(text: string, start: number, end: number): string {
  switch (end - start) {
    case 2:
      return text.startsWith("in", start) ? Kind.in : text.startsWith("if", start) ? Kind.if : Kind.name;
    case 3:
      return text.startsWith("for", start) ? Kind.for : Kind.name;
    case 4:
      return text.startsWith("else", start) ? Kind.else : Kind.name;
    case 5:
      return text.startsWith("endif", start) ? Kind.endif : Kind.name;
    case 6:
      return text.startsWith("endfor", start) ? Kind.endfor : Kind.name;
    default:
      return Kind.name;
  }
}
