import type { Diagnostic } from "@ubx/diagnostics";

/** The character that stands for each kind of token. Punctuation of one character stands for itself. */
export const Kind = {
  name: "i",
  /** `provider::aws::arn_parse` */
  qualifiedName: "q",
  number: "n",
  /** A quoted string with no `${}` or `%{}`. */
  string: "s",
  /** One or more line ends. */
  newline: "\n",
  /** Text that could not be read. Its diagnostic is already reported. */
  invalid: "x",

  /** `"`, `"""`, or a heredoc's first line. */
  templateOpen: "T",
  templateClose: "Z",
  text: "t",
  /** Text in which `${` and `%{` mean nothing. */
  rawText: "r",
  /** `${`, with its `~` if it has one. A `}` closes it, with its own `~`. */
  valueOpen: "V",
  /** `%{`, closed in the same way. */
  directiveOpen: "D",

  for: "f",
  in: "m",
  if: "c",
  else: "e",
  endif: "d",
  endfor: "g",

  equal: "E",
  notEqual: "N",
  lessOrEqual: "L",
  greaterOrEqual: "G",
  and: "&",
  or: "|",
  coalesce: "Q",
  arrow: "A",
  ellipsis: "S",
} as const;

/** The kind that closes each kind of opener. */
export const closerOf: Readonly<Record<string, string | undefined>> = {
  "(": ")",
  "[": "]",
  "{": "}",
  [Kind.valueOpen]: "}",
  [Kind.directiveOpen]: "}",
  [Kind.templateOpen]: Kind.templateClose,
};

/** A stretch of the text, as offsets. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** Tokens as parallel lists: token `n` is `kinds[n]`, from `starts[n]` up to `ends[n]`. */
export interface TokenList {
  readonly kinds: string;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
}

export interface Tokens extends TokenList {
  /** For an opener, the index of its closer, and otherwise 0. A bracket that the text lacks is there, with no width. */
  readonly partners: Int32Array;
  readonly comments: readonly Range[];
  readonly diagnostics: readonly Diagnostic[];
  /** Some text was given up on, and it may have held whole blocks. */
  readonly incomplete: boolean;
}

export interface LexOptions {
  readonly path?: string;
  /** Added to the spans of diagnostics, for text that was cut out of a larger file. */
  readonly offset?: number;
  /** `hcl` has no `~` sigil and no `test` blocks; `template` is the content of a heredoc. The default is `iac`. */
  readonly dialect?: "iac" | "hcl" | "template";
  /** Whether `'...'` is a string. */
  readonly singleQuotes?: boolean;
}

/** Whether a token is a name. Keywords are not reserved, so each is one. */
export function isName(kind: string | undefined): boolean {
  return kind === Kind.name || (kind !== undefined && "fmcedg".includes(kind));
}

/** Whether an expression goes on over a line end that stands before or after this kind of token. */
export function joinsLines(kind: string | undefined): boolean {
  return kind === "?" || kind === ":" || kind === Kind.coalesce || kind === Kind.and || kind === Kind.or;
}

/** Whether a `[` or `{` holds a `for` expression. The word is not reserved, so a name must follow it. */
export function startsLoop(kinds: string, opener: number): boolean {
  const first = opener + (kinds[opener + 1] === Kind.newline ? 2 : 1);
  return kinds[first] === Kind.for && isName(kinds[first + (kinds[first + 1] === Kind.newline ? 2 : 1)]);
}
