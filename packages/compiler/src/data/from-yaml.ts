import { limits, type SourceFile, type Span } from "@ubx/diagnostics";
import { valueLimits } from "@ubx/stdlib";
import {
  Composer,
  isAlias,
  isMap,
  isScalar,
  Lexer,
  Parser,
  type CST,
  type ErrorCode,
  type ParsedNode,
  type YAMLError,
  type YAMLMap,
} from "yaml";
import { DataError, DataLimitError, mapOf, type Datum, type Entry } from "./datum.ts";

/** The library keeps hundreds of bytes for each token, so memory would end long before the limit on elements. */
const MOST_TOKENS = 1_000_000;

const QUOTE = "put quotes around text that holds any of : # { } [ ] & * ! | > % @";

/** The library's own messages may quote the text. */
const causes: Partial<Record<ErrorCode, readonly [message: string, help?: string]>> = {
  BAD_DQ_ESCAPE: [
    "this backslash is not part of a known escape sequence",
    "use single quotes, in which a backslash is an ordinary character",
  ],
  BAD_INDENT: ["the indent is wrong, or a bracket is not closed"],
  MISSING_CHAR: ["a quote, bracket, comma or colon is missing", QUOTE],
  TAB_AS_INDENT: ["YAML does not allow a tab as indent", "indent with spaces"],
  TAG_RESOLVE_FAILED: ["a value that starts with ! is a YAML tag", QUOTE],
};

/** What pasting from a web page or another format leaves on a line. */
const slips: readonly (readonly [pattern: RegExp, message: string, help: string])[] = [
  [/\u00a0/, "this line holds a non-breaking space (U+00A0)", "replace it with a plain space"],
  [/^\uFEFF?```/, "this line is a Markdown fence", "remove it"],
  [/^\s*\/[/*]/, "a comment cannot start with / here", "start it with #"],
];

function describeProblem(source: SourceFile, { code, pos: [start, end] }: YAMLError): DataError {
  const line = source.line(source.position(start).line);
  const slip = slips.find(([pattern]) => pattern.test(line));
  const [message, help] = slip ? [slip[1], slip[2]] : (causes[code] ?? ["this is not valid YAML or JSON", QUOTE]);
  return new DataError({ file: source.path, start, end: Math.min(end, source.text.length) }, message, help);
}

/** Turns the library's nodes into data, with aliases and merge keys followed. */
class Converter {
  readonly #file: string;
  readonly #anchors = new Map<string, { readonly datum: Datum; readonly size: number }>();
  /** An alias counts for all that it stands for. */
  #size = 0;

  constructor(file: string) {
    this.#file = file;
  }

  convert(node: ParsedNode): Datum {
    const span = { file: this.#file, start: node.range[0], end: node.range[1] };
    const before = this.#size++;
    const datum = this.#content(node, span);
    if (this.#size > valueLimits.elements)
      throw new DataLimitError(span, "the data holds more than 1,000,000 elements");
    if (node.anchor !== undefined) {
      if (datum.kind === "null") throw new DataError(span, "a value that starts with & is a YAML anchor", QUOTE);
      this.#anchors.set(node.anchor, { datum, size: this.#size - before });
    }
    return datum;
  }

  #content(node: ParsedNode, span: Span): Datum {
    if (isAlias(node)) {
      const anchor = this.#anchors.get(node.source);
      if (!anchor)
        throw new DataError(span, "a value that starts with * is a YAML alias, and this has no anchor", QUOTE);
      this.#size += anchor.size;
      return anchor.datum;
    }
    if (isScalar(node)) {
      if (node.value === null) return { kind: "null", span };
      const quoted = node.type !== "PLAIN" || node.tag === "tag:yaml.org,2002:str";
      return { kind: "scalar", text: node.source, quoted, span };
    }
    if (isMap(node)) return this.#map(node, span);
    return { kind: "list", items: node.items.map((item) => this.convert(item)), span };
  }

  #map(node: YAMLMap.Parsed, span: Span): Datum {
    const own: Entry[] = [];
    const merged: Entry[] = [];
    for (const pair of node.items) {
      const key = this.convert(pair.key);
      const value: Datum = pair.value ? this.convert(pair.value) : { kind: "null", span: key.span };
      if (key.kind !== "scalar") throw new DataError(key.span, "a key must be text", QUOTE);
      if (key.text !== "<<" || key.quoted) {
        own.push({ key: key.text, keySpan: key.span, value });
        continue;
      }
      for (const base of value.kind === "list" ? value.items : [value]) {
        if (base.kind !== "map") throw new DataError(key.span, "<< takes a map, or a list of maps");
        for (const entry of base.entries) merged.push(entry);
      }
    }
    const taken = new Set(own.map(({ key }) => key));
    return mapOf([...own, ...merged.filter(({ key }) => !taken.has(key) && taken.add(key))], span);
  }
}

/** The library builds nodes by recursion, so depth is checked before that, while its parser still keeps a stack. */
function* shallowTokens({ path: file, text }: SourceFile): Generator<CST.Token> {
  const parser = new Parser();
  const refusal = (message: string): DataError =>
    new DataLimitError({ file, start: parser.offset, end: parser.offset }, message);
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (++count > MOST_TOKENS) throw refusal("the file has more than 1,000,000 tokens");
    yield* parser.next(lexeme);
    // Beside the collections, the stack holds the document and one scalar.
    if (parser.stack.length > limits.nesting + 2)
      throw refusal(`the data is nested more than ${limits.nesting} levels deep`);
  }
  yield* parser.end();
}

/** Reads YAML, and so JSON too. It throws a `DataError`. */
export function fromYaml(source: SourceFile): Datum {
  const file = source.path;
  // The library takes a lone CR for text, so a first comment would swallow the whole file.
  const loneCr = source.text.search(/\r(?!\n|$)/);
  if (loneCr >= 0)
    throw new DataError(
      { file, start: loneCr, end: loneCr },
      "this line ends in a lone CR",
      "save the file with LF or CRLF line ends",
    );
  // The library's own search for repeated keys takes quadratic time.
  const composer = new Composer({ uniqueKeys: false, schema: "core", resolveKnownTags: false });
  const [document, second] = composer.compose(shallowTokens(source));
  if (second)
    throw new DataError(
      { file, start: second.range[0], end: second.range[0] },
      "the file holds more than one YAML document",
    );
  const [problem] = document ? [...document.errors, ...document.warnings] : [];
  if (problem) throw describeProblem(source, problem);
  if (!document?.contents) return { kind: "null", span: { file, start: 0, end: 0 } };
  return new Converter(file).convert(document.contents);
}
