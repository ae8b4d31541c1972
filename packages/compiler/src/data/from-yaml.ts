import { limits, type SourceFile, type Span } from "@ubx/diagnostics";
import { valueLimits } from "@ubx/stdlib";
import { isAlias, isMap, isScalar, parseDocument, type ErrorCode, type ParsedNode, type YAMLMap } from "yaml";
import { DataError, mapOf, type Datum, type Entry } from "./datum.ts";

const QUOTE = "put quotes around text that holds any of : # { } [ ] & * ! | > % @";

/** The library's own messages may quote the text. */
const causes: Partial<Record<ErrorCode, readonly [message: string, help?: string]>> = {
  BAD_DQ_ESCAPE: ["a backslash starts no known escape", "use single quotes, in which a backslash is plain"],
  BAD_INDENT: ["the indent is wrong, or a bracket is not closed"],
  MISSING_CHAR: ["a quote, bracket, comma or colon is missing", QUOTE],
  MULTIPLE_DOCS: ["the file holds more than one YAML document"],
  RESOURCE_EXHAUSTION: [`the data is nested more than ${limits.nesting} levels deep`],
  TAB_AS_INDENT: ["YAML does not allow a tab as indent", "indent with spaces"],
  TAG_RESOLVE_FAILED: ["a value that starts with ! is a YAML tag", QUOTE],
};

/** Turns the library's nodes into data, with aliases and merge keys followed. */
class Converter {
  readonly #file: string;
  readonly #anchors = new Map<string, { readonly datum: Datum; readonly size: number }>();
  /** An alias counts for all that it stands for. */
  #size = 0;

  constructor(file: string) {
    this.#file = file;
  }

  convert(node: ParsedNode, depth: number): Datum {
    const span = { file: this.#file, start: node.range[0], end: node.range[1] };
    if (depth > limits.nesting) throw new DataError(span, `the data is nested more than ${limits.nesting} levels deep`);
    const before = this.#size++;
    const datum = this.#content(node, span, depth);
    if (this.#size > valueLimits.elements) throw new DataError(span, "the data holds more than 1,000,000 elements");
    if (node.anchor !== undefined) {
      if (datum.kind === "null") throw new DataError(span, "a value that starts with & is a YAML anchor", QUOTE);
      this.#anchors.set(node.anchor, { datum, size: this.#size - before });
    }
    return datum;
  }

  #content(node: ParsedNode, span: Span, depth: number): Datum {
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
    if (isMap(node)) return this.#map(node, span, depth);
    return { kind: "list", items: node.items.map((item) => this.convert(item, depth + 1)), span };
  }

  #map(node: YAMLMap.Parsed, span: Span, depth: number): Datum {
    const own: Entry[] = [];
    const merged: Entry[] = [];
    for (const pair of node.items) {
      const key = this.convert(pair.key, depth + 1);
      const value: Datum = pair.value ? this.convert(pair.value, depth + 1) : { kind: "null", span: key.span };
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

/** Reads YAML, and so JSON too. It throws a `DataError`. */
export function fromYaml({ path: file, text }: SourceFile): Datum {
  // The library's own search for repeated keys takes quadratic time.
  const document = parseDocument(text, {
    uniqueKeys: false,
    prettyErrors: false,
    schema: "core",
    resolveKnownTags: false,
  });
  const [problem] = [...document.errors, ...document.warnings];
  if (problem) {
    const [message, help] = causes[problem.code] ?? ["this is not valid YAML or JSON", QUOTE];
    throw new DataError({ file, start: problem.pos[0], end: problem.pos[1] }, message, help);
  }
  if (!document.contents) return { kind: "null", span: { file, start: 0, end: 0 } };
  return new Converter(file).convert(document.contents, 0);
}
