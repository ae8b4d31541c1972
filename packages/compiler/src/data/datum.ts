import type { Span } from "@ubx/diagnostics";

/** Data as it was written, before a type says what its scalars mean: `007` is still three characters. */
export type Datum = Scalar | NullDatum | ListDatum | MapDatum;

export interface Scalar {
  readonly kind: "scalar";
  readonly text: string;
  /** It is text, even where no type says so. */
  readonly quoted: boolean;
  readonly span: Span;
}

export interface NullDatum {
  readonly kind: "null";
  readonly span: Span;
}

export interface ListDatum {
  readonly kind: "list";
  readonly items: readonly Datum[];
  readonly span: Span;
}

export interface Entry {
  readonly key: string;
  readonly keySpan: Span;
  readonly value: Datum;
}

export interface MapDatum {
  readonly kind: "map";
  /** Each key stands once. */
  readonly entries: readonly Entry[];
  readonly span: Span;
}

/** Text is not data. Neither the message nor the help quotes any of it, since it may be a secret. */
export class DataError extends Error {
  readonly span: Span;
  readonly help: string | undefined;

  constructor(span: Span, message: string, help?: string) {
    super(message);
    this.span = span;
    this.help = help;
  }
}

/** The data is past a stated limit. */
export class DataLimitError extends DataError {}

export function mapOf(entries: readonly Entry[], span: Span): MapDatum {
  const seen = new Set<string>();
  for (const { key, keySpan } of entries) {
    if (seen.has(key)) throw new DataError(keySpan, "this key is set twice");
    seen.add(key);
  }
  return { kind: "map", entries, span };
}
